#include "squall/game/landing.h"

#include "squall/game/voyage_files.h"
#include "squall/sim/crew.h"
#include "squall/sim/stakes.h"

// In ticks.
enum {
    VICTORY_TIME = 80,
    DEFEAT_TIME = 24, // less than it takes the level to start over
};

// A run that does not fit, as after an update, costs him only the way that he had come.
static bool take_up_run(Session *session)
{
    char path[FILE_PATH_SIZE];
    Error error;
    if (session_resume(session, voyage_files_run(session->paths, path), &error)) {
        return true;
    }
    messages_print_as(session->messages, LINE_WARNING, error.text);
    messages_notify(session->messages, "Your place was lost, so the island begins again");
    return false;
}

bool landing_begin(VoyageLanding *landing, Profile *profile, Session *session)
{
    *landing = (VoyageLanding){.is_active = true, .before = profile->voyage};
    session->is_only_attempt = true;
    session->keeps_runs = false; // until it is over, or he could practise against his own ghost
    return profile->voyage.has_run && take_up_run(session);
}

// Returns whether that changed the log.
static bool note_how_it_was_played(VoyageLog *log, const Session *session)
{
    int crew = session->world->progress.crew;
    bool is_news = (!log->is_unfair && !session_is_fair(session)) || crew > log->crew;
    log->is_unfair |= !session_is_fair(session);
    log->crew = int_max(log->crew, crew);
    return is_news;
}

static void keep_place(Profile *profile, Session *session)
{
    VoyageLog *log = &profile->voyage;
    char path[FILE_PATH_SIZE];
    Error error;
    if (!session_save_run(session, voyage_files_run(session->paths, path), &error)) {
        messages_report(session->messages, &error);
    } else if (note_how_it_was_played(log, session) || !log->has_run) {
        log->has_run = true;
        voyage_keep(profile);
    }
}

// A crew sails on with the best that any of them has left.
static Outing outing_of(const Session *session)
{
    const World *world = session->world;
    Prizes prizes = records_prizes(session->level, "");
    Outing outing = {.run = records_judge(world, prizes),
                     .par = prizes.par,
                     .was_hurt = world->progress.wounds > 0};
    for (const Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        if (hero_is_aboard(hero)) {
            outing.left.hearts = int_max(outing.left.hearts, hero->hearts);
            outing.left.shots = int_max(outing.left.shots, hero->shots);
        }
    }
    return outing;
}

static void settle(VoyageLanding *landing, Profile *profile, Session *session)
{
    VoyageLog *log = &profile->voyage;
    note_how_it_was_played(log, session);
    landing->outing = outing_of(session);
    if (session->world->won) {
        landing->takings = voyage_win_island(log, landing->outing);
    } else {
        voyage_lose(log);
    }
    voyage_keep(profile);
    landing->is_over = true;
    landing->ticks_left = session->world->won ? VICTORY_TIME : DEFEAT_TIME;
    session->ignores_restart_key = true;
    session->keeps_runs = true;
}

static bool is_worth_keeping(const Events *events)
{
    for (int i = 0; i < events->count; i++) {
        EventType type = events->items[i].type;
        if (type == EVENT_HURT || type == EVENT_DEATH || type == EVENT_RESPAWN ||
            type == EVENT_CHECKPOINT) {
            return true;
        }
    }
    return false;
}

bool landing_follow(VoyageLanding *landing, Profile *profile, Session *session)
{
    landing->ticks_left -= landing->ticks_left > 0;
    if (landing->is_over) {
        return landing->ticks_left == 0;
    }
    if (session->world->won || stakes_are_lost(session->world, session->level)) {
        settle(landing, profile, session);
    } else if (is_worth_keeping(&session->run.events)) {
        keep_place(profile, session);
    }
    return false;
}

void landing_leave(VoyageLanding *landing, Profile *profile, Session *session)
{
    if (landing->is_active && !landing->is_over && session->world->tick > 0) {
        keep_place(profile, session);
    }
}
