// What session_frame.c asks of session.c, which looks after a session's level and its runs.
#pragma once

#include "squall/session/session.h"

// Saves the run, if there is anything in it that is not yet saved.
void session_keep_run(Session *session);

void session_reload_or_report(Session *session);

// Rules act as a level is loaded, so a change of them is a reload.
void session_follow_rules(Session *session);
