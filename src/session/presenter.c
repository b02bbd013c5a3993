#include "squall/session/presenter.h"

enum {
    STICK_RETICLE_DISTANCE = PIXELS(56)
};

void presenter_free(Presenter *presenter)
{
    level_view_destroy(presenter->view);
    presenter->view = NULL;
}

void presenter_show_level(Presenter *presenter, const Map *map, const Level *level,
                          Warnings *warnings)
{
    level_view_destroy(presenter->view);
    presenter->view = level_view_create(presenter->art, map, level, warnings);
    sounds_enter_level(presenter->sounds, level_view_theme(presenter->view), warnings);
}

static Vec level_point(const Presenter *presenter, Point on_canvas)
{
    return vec_from_point(lens_to_level(level_view_lens(presenter->view), on_canvas));
}

// NULL if there is none to draw.
static const Pose *find_pose(const Replay *replay, int number, int tick, Pose *pose)
{
    return replay && replay_hero_pose_at(replay, number, tick, pose) ? pose : NULL;
}

static void follow_ghost(Presenter *presenter, const Run *run)
{
    Pose pose;
    bool follows =
        run->mode == RUN_GHOST_ONLY && replay_pose_at(&run->replay, run->world->tick, &pose);
    level_view_follow(presenter->view, follows ? &pose : NULL);
}

void presenter_cut(Presenter *presenter, const Run *run)
{
    follow_ghost(presenter, run);
    level_view_reset(presenter->view, run->world);
}

void presenter_glide(Presenter *presenter, const Run *run)
{
    follow_ghost(presenter, run);
    level_view_tick(presenter->view, run->world, NULL);
}

static void follow_options(Presenter *presenter)
{
    ViewOptions *options = level_view_options(presenter->view);
    *options = *presenter->options;
    options->footer = presenter->footer;
    options->no_peeking = presenter->no_peeking;
    options->no_margins = presenter->is_afloat;
    if (presenter->never_waits && options->dialogue == DIALOGUE_ALL) {
        options->dialogue = DIALOGUE_BUBBLES;
    }
}

static void voice_dialogue(const Presenter *presenter)
{
    Blip blip;
    if (dialogue_blip(level_view_dialogue(presenter->view), &blip)) {
        audio_play(presenter->sounds->audio, blip.sound,
                   (Voice){.gain = 1, .pitch = float_clamp(blip.pitch, 0.5F, 2)});
    }
}

void presenter_hold(Presenter *presenter, const Run *run)
{
    level_view_hold(presenter->view, run->world);
    voice_dialogue(presenter);
}

void presenter_tick(Presenter *presenter, const Run *run)
{
    follow_options(presenter);
    follow_ghost(presenter, run);
    level_view_tick(presenter->view, run->world, &run->events);
    voice_dialogue(presenter);

    Rect canvas = canvas_bounds(display_canvas(presenter->display));
    Vec listener = level_point(presenter, point_at(canvas.w / 2, canvas.h / 2));
    sounds_follow_mood(presenter->sounds, run->world, run->level, &run->events);
    sounds_play_events(presenter->sounds, &run->events, listener);
    sounds_follow_world(presenter->sounds, run->world, listener);
    sounds_follow_theme(presenter->sounds, level_view_theme(presenter->view),
                        level_view_is_stormy(presenter->view, run->world));
    if (level_view_thunders(presenter->view)) {
        sounds_play_cue(presenter->sounds, CUE_THUNDER);
    }
}

static Point pointer_on_canvas(const Presenter *presenter, const Controls *controls)
{
    return display_to_view(presenter->display, controls->pointer_x, controls->pointer_y);
}

Vec presenter_pointer(const Presenter *presenter, const Controls *controls)
{
    return level_point(presenter, pointer_on_canvas(presenter, controls));
}

// Where a player is aiming, on the canvas. NULL if that is not to be shown.
static const Point *find_reticle(const Presenter *presenter, const Controls *controls,
                                 const Hero *hero, Point *reticle)
{
    int degrees = 0;
    if (controls_stick_aim(controls, hero->number, &degrees)) {
        Vec spot = vec_add(hero_muzzle(hero), vec_from_angle(degrees, STICK_RETICLE_DISTANCE));
        *reticle = lens_vec(level_view_lens(presenter->view), spot);
        return reticle;
    }
    *reticle = pointer_on_canvas(presenter, controls);
    return controls_pointer_aims(controls, hero->number) ? reticle : NULL;
}

void presenter_draw(Presenter *presenter, const Run *run, Canvas *canvas, float blend,
                    const Controls *controls)
{
    const Replay *path = run->mode == RUN_GHOST_ONLY ? &run->replay : presenter->ghost;
    const World *world = run->world;
    Moment moment = {.world = world, .previous = run->previous, .blend = blend};
    Pose poses[MAX_HEROES][2];
    Point reticles[MAX_HEROES];
    for (int i = 0; i < MAX_HEROES; i++) {
        moment.ghosts[i] = find_pose(path, i, world->tick, &poses[i][0]);
        moment.previous_ghosts[i] = find_pose(path, i, run->previous->tick, &poses[i][1]);
        if (controls && i < world->hero_count && hero_is_aboard(&world->heroes[i])) {
            moment.reticles[i] = find_reticle(presenter, controls, &world->heroes[i], &reticles[i]);
        }
    }
    follow_options(presenter);
    level_view_draw(presenter->view, canvas, moment);
}
