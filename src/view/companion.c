#include "companion.h"

// In ticks.
enum {
    FLIGHT_TICKS = 40,
    STAY_TICKS = 20,
};

// In px.
#define BEHIND 30.0F
#define ABOVE 24.0F // the hero's feet
#define FLIGHT_ACROSS 300.0F
#define FLIGHT_DOWN 300.0F
#define SLACK 40.0F // the farthest that he trails from his place
#define BOB 2.0F
#define SIDE 16

#define EASE 0.09F
#define FASTEST 8.0F   // px a tick: any more is a respawn or a warp
#define FORESIGHT 9.0F // ticks of the hero's speed that he allows for
#define BOB_RATE 0.07F // radians a tick

static float trail(float value, float goal)
{
    return float_clamp(value + (goal - value) * EASE, goal - SLACK, goal + SLACK);
}

void companion_tick(Companion *companion, const Performer *wanted, const Hero *hero)
{
    if (!wanted && companion->nearness == 0) {
        return;
    }
    bool is_new = companion->nearness == 0;
    Point hero_feet = point_from_vec(box_feet(hero->body.box));
    float pace = is_new ? 0 : float_clamp(hero_feet.x - companion->hero_x, -FASTEST, FASTEST);
    Point goal = point_moved(hero_feet, pace * FORESIGHT - (float)hero->facing * BEHIND, -ABOVE);
    companion->hero_x = hero_feet.x;
    companion->performer = wanted ? wanted : companion->performer;
    companion->stay = wanted ? STAY_TICKS : int_max(companion->stay - 1, 0);
    companion->nearness = int_approach(companion->nearness, companion->stay ? FLIGHT_TICKS : 0, 1);
    if (is_new || companion->nearness == FLIGHT_TICKS) {
        companion->facing = hero->facing;
    }
    companion->perch =
        is_new ? goal
               : (Point){trail(companion->perch.x, goal.x), trail(companion->perch.y, goal.y)};

    // He swoops in from behind, and climbs away ahead.
    float away = 1 - (float)companion->nearness / FLIGHT_TICKS;
    float side = (float)(companion->stay ? -companion->facing : companion->facing);
    Point feet = point_moved(companion->perch, side * away * away * FLIGHT_ACROSS,
                             BOB * sinf((float)companion->ticks++ * BOB_RATE) -
                                 away * away * away * FLIGHT_DOWN);
    companion->previous = is_new ? feet : companion->feet;
    companion->feet = feet;
}

bool companion_is_here(const Companion *companion)
{
    return companion->nearness >= FLIGHT_TICKS * 2 / 3;
}

Box companion_box(const Companion *companion)
{
    return box_on_feet(vec_from_point(companion->perch), PIXELS(SIDE), PIXELS(SIDE));
}

void companion_draw(const Companion *companion, const Company *company, const Drawing *drawing,
                    bool is_talking)
{
    if (companion->nearness == 0) {
        return;
    }
    Point feet = lens_point(drawing->lens,
                            point_between(companion->previous, companion->feet, drawing->blend));
    clip_draw(drawing->canvas,
              company_clip(company, companion->performer, is_talking ? "fly_talk" : "fly"),
              companion->ticks, feet, (SpriteStyle){.paint.flipped = companion->facing < 0});
}
