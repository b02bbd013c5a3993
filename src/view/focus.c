#include "focus.h"

#include <math.h>

#include "squall/view/crew_look.h"

void focus_follow(ViewFocus *focus, const Pose *ghost)
{
    if (ghost) {
        Vec last = focus->follows_ghost ? box_feet(focus->ghost.body.box) : ghost->feet;
        Body body = {.box = box_on_feet(ghost->feet, HERO_WIDTH, HERO_HEIGHT),
                     .velocity = vec_subtract(ghost->feet, last),
                     .grounded =
                         ghost->animation != ANIMATION_JUMP && ghost->animation != ANIMATION_FALL};
        focus->ghost = (Hero){.body = body, .facing = ghost->facing};
    }
    focus->follows_ghost = ghost != NULL;
}

const Hero *focus_hero(const ViewFocus *focus, const World *world)
{
    return focus->follows_ghost ? &focus->ghost : crew_leader(world);
}

Hero focus_for_camera(const ViewFocus *focus, const World *world)
{
    return focus->follows_ghost ? focus->ghost : crew_stand_in(world);
}

Viewers focus_viewers(const ViewFocus *focus, const World *world)
{
    Viewers viewers = {0};
    for (int i = 0; i < world->hero_count && !focus->follows_ghost; i++) {
        const Hero *hero = &world->heroes[i];
        viewers.at[i] = hero_is_in_play(hero) || hero->mode == HERO_DEAD ? hero : NULL;
    }
    viewers.at[focus_hero(focus, world)->number] = focus_hero(focus, world);
    return viewers;
}

Point focus_position(const ViewFocus *focus, const Drawing *drawing)
{
    const Hero *hero = focus_hero(focus, drawing->scene->world);
    const Body *body = &hero->body;
    if (focus->follows_ghost) {
        Point lag = drawing_lag(drawing, point_from_vec(body->velocity));
        return point_moved(point_from_vec((Vec){body->box.x, body->box.y}), lag.x, lag.y);
    }
    return point_moved(drawing_position(drawing, hero_id(hero)), 0,
                       pixels_from_fixed(body->box.h - HERO_HEIGHT));
}

Point focus_centre(const ViewFocus *focus, const Drawing *drawing)
{
    Point half = point_from_vec((Vec){HERO_WIDTH / 2, HERO_HEIGHT / 2});
    Point centre =
        lens_point(drawing->lens, point_moved(focus_position(focus, drawing), half.x, half.y));
    return (Point){
        canvas_snap(drawing->canvas, centre.x),
        fminf(canvas_snap(drawing->canvas, centre.y), (float)canvas_bounds(drawing->canvas).h)};
}

int focus_all_centres(const ViewFocus *focus, const Drawing *drawing, Point centres[MAX_HEROES])
{
    const World *world = drawing->scene->world;
    centres[0] = focus_centre(focus, drawing);
    int count = 1;
    for (const Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        if (!focus->follows_ghost && hero != focus_hero(focus, world) && hero_is_in_play(hero)) {
            centres[count++] = point_moved(quad_feet(drawing_box(drawing, hero_id(hero))), 0,
                                           -lens_length(drawing->lens, HERO_HEIGHT / 2));
        }
    }
    return count;
}
