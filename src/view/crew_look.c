#include "squall/view/crew_look.h"

#include <math.h>
#include <string.h>

#include "squall/base/text.h"
#include "squall/sim/crew.h"
#include "squall/view/palette.h"

// In px.
#define MARK_RISE 31.0F // over his feet
#define MARK_PITCH 11.0F
#define GULL_HEIGHT 19.0F // of a gull over its grip
#define SCRUFF_HEIGHT 22.0F

// In px, for each tick since the gull let go, and for the square of that.
#define DEPARTURE_ACROSS 2.0F
#define DEPARTURE_CLIMB 0.22F

Color crew_color(int number)
{
    const Color colors[MAX_HEROES] = {COLOR_SKY, COLOR_GOLD, COLOR_LEAF, COLOR_ORCHID};
    return colors[number];
}

void crew_draw_mark(Canvas *canvas, const Art *art, int number, Point foot)
{
    clip_draw(canvas, sprites_find(art->sprites, phrase_format("ui/mark%d", number + 1).text), 0,
              foot, (SpriteStyle){0});
}

static Point feet_of(const Drawing *drawing, const Hero *hero)
{
    return quad_feet(drawing_box(drawing, hero_id(hero)));
}

// Two marks that overlap each give way by half. `way` is 1 if the other belongs on the right.
static void part(Point *one, Point *other, float way)
{
    float closeness = MARK_PITCH - way * (other->x - one->x);
    if (closeness > 0 && fabsf(other->y - one->y) < MARK_PITCH) {
        one->x -= way * closeness / 2;
        other->x += way * closeness / 2;
    }
}

void crew_draw_marks(const Drawing *drawing)
{
    const World *world = drawing->scene->world;
    Point places[MAX_HEROES] = {{0, 0}};
    int numbers[MAX_HEROES];
    int count = 0;
    for (const Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        if (hero_is_aboard(hero) && hero->mode != HERO_DEAD) {
            float rise =
                MARK_RISE + (hero->mode == HERO_CARRIED ? GULL_HEIGHT - MARK_PITCH / 2 : 0);
            numbers[count] = hero->number;
            places[count++] = point_moved(feet_of(drawing, hero), 0, -rise);
        }
    }
    Point heads[MAX_HEROES];
    memcpy(heads, places, sizeof heads);
    for (int round = 0; round < 2 * count; round++) {
        for (int i = 0; i < count; i++) {
            for (int j = i + 1; j < count; j++) {
                part(&places[i], &places[j], heads[j].x >= heads[i].x ? 1 : -1);
            }
        }
    }
    for (int i = count - 1; i >= 0; i--) {
        crew_draw_mark(drawing->canvas, drawing->art, numbers[i], places[i]);
    }
}

void crew_draw_gull(const Drawing *drawing, const Hero *hero, const HeroLook *look)
{
    const Sprites *sprites = drawing->art->sprites;
    int clock = drawing->scene->world->clock + 5 * hero->number;
    if (hero->mode == HERO_CARRIED) {
        clip_draw(drawing->canvas, sprites_find(sprites, "ferry/carry"), clock,
                  point_moved(feet_of(drawing, hero), 0, -SCRUFF_HEIGHT),
                  (SpriteStyle){.paint.flipped = hero->facing < 0});
    } else if (look->with_gull.is_recent) {
        float age = (float)look->with_gull.age + drawing->blend;
        Point place =
            point_moved(lens_vec(drawing->lens, look->with_gull.position), age * DEPARTURE_ACROSS,
                        -SCRUFF_HEIGHT - age * age * DEPARTURE_CLIMB);
        clip_draw(drawing->canvas, sprites_find(sprites, "ferry/fly"), clock, place,
                  (SpriteStyle){.paint.fade = fmaxf(3 * age / RECOLLECTION_TICKS - 2, 0)});
    }
}

const Hero *crew_leader(const World *world)
{
    const Hero *last_down = crew_first(world);
    for (const Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        if (crew_follows(world, hero)) {
            return hero;
        }
        if (hero->mode == HERO_DEAD && hero->dying >= last_down->dying) {
            last_down = hero;
        }
    }
    return last_down;
}

Hero crew_stand_in(const World *world)
{
    Hero all = *crew_leader(world);
    Box bounds = {0};
    if (!crew_find_bounds(world, &bounds)) {
        return all;
    }
    Vec velocities = {0, 0};
    int count = 0;
    for (const Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        if (crew_follows(world, hero)) {
            count++;
            velocities = vec_add(velocities, hero->body.velocity);
            all.body.grounded &= hero->body.grounded;
            all.flung |= hero->flung || hero->sliding || hero_is_roped(hero);
        }
    }
    if (count > 1) {
        all.body.box = box_on_feet(vec_add(box_centre(bounds), (Vec){0, HERO_HEIGHT / 2}),
                                   HERO_WIDTH, HERO_HEIGHT);
        all.body.velocity = vec_scale(velocities, 1, count);
        all.rope = 0;
    }
    return all;
}
