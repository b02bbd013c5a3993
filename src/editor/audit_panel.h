// Shows an audit: its progress and findings in the sidebar, and its marks over the level.
#pragma once

#include "audit_job.h"

// How tall the panel would like to be, at a width.
int audit_panel_height(const AuditJob *job, const Workspace *work, int width);

// `first` is the finding that is scrolled to.
void audit_panel_run(AuditJob *job, Workspace *work, Rect room, int *first);

// The part of the viewport that the legend leaves clear.
Rect audit_panel_clear_view(const AuditJob *job, const Workspace *work);

// The marks, and while the panel is open what they mean.
void audit_panel_draw_marks(const AuditJob *job, const Workspace *work, Canvas *canvas);
