#include "squall/view/framing.h"

#include "squall/sim/crew.h"
#include "squall/sim/view_zone.h"

// In px.
#define HERO_MARGIN 40.0F // that always shows round a hero's centre
#define WATCHER_MARGIN 12.0F
#define CREW_APPROACH 192.0F // over which a watcher comes to count for a crew
#define WARNING 96.0F        // it makes room for a watcher this much before it has to

enum {
    STICKINESS = PIXELS(16) // by which he must leave a zone, so that its edge does not flicker
};

#define EASING_LAG 9.0F // ticks by which the camera trails its goal

// Of the way, each tick.
#define EASE 0.03F   // of what is left of it
#define CREEP 0.004F // besides, so that it arrives
#define RELEASE_RATE 0.02F
#define GLIDE 0.05F
#define AT_REST 0.02F // px

static const Elbowroom usual = {CAMERA_SHOWS_ACROSS, CAMERA_SHOWS_ACROSS, CAMERA_SHOWS_DOWN,
                                .down = CAMERA_SHOWS_DOWN};

static bool is_occupied(const Framing *framing, const World *world, Pursuit pursuit, int index)
{
    Box zone = framing->level->placements[index].box;
    bool is_inside =
        box_contains(zone, box_centre(pursuit.hero->body.box)) ||
        (index == framing->zone &&
         box_contains(box_grown(zone, STICKINESS, STICKINESS), vec_from_point(pursuit.steady)));
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *mate = &world->heroes[i];
        is_inside |= world_has_crew(world) && hero_is_in_play(mate) &&
                     box_contains(zone, box_centre(mate->body.box));
    }
    return is_inside && view_zone_is_on(world, framing->level, index);
}

// Of those that overlap, the smallest is the most particular.
static int choose_zone(const Framing *framing, const World *world, Pursuit pursuit)
{
    IndexList zones = view_zones_in(framing->level);
    int best = NOBODY;
    int64_t least = INT64_MAX;
    for (int i = 0; i < zones.count; i++) {
        Box box = framing->level->placements[zones.items[i]].box;
        int64_t size = (int64_t)box.w * box.h - (zones.items[i] == framing->zone);
        if (size < least && is_occupied(framing, world, pursuit, zones.items[i])) {
            best = zones.items[i];
            least = size;
        }
    }
    return best;
}

// What fits is centred. Along what does not, the view follows him, and stops at the ends.
static float frame_span(float goal, Fixed start, Fixed length, float view)
{
    float from = pixels_from_fixed(start);
    float spare = pixels_from_fixed(length) - view;
    return from + view / 2 +
           (spare <= 0 ? spare / 2 : float_clamp(goal - from - view / 2, 0, spare));
}

static Point frame_zone(const Framing *framing, Pursuit pursuit)
{
    Box zone = framing->level->placements[framing->zone].box;
    return (Point){frame_span(pursuit.goal.x, zone.x, zone.w, pursuit.view.x),
                   frame_span(pursuit.goal.y, zone.y, zone.h, pursuit.view.y)};
}

// Makes room for a box, if it is within `warning` of what usually shows round `from`.
static void make_room(Elbowroom *room, Point from, Box box, float margin, float warning)
{
    Point away = point_moved(point_from_vec(box_centre(box)), -from.x, -from.y);
    Point half = point_from_vec((Vec){box.w / 2, box.h / 2});
    if (fabsf(away.x) - half.x > usual.left + warning ||
        fabsf(away.y) - half.y > usual.up + warning) {
        return;
    }
    room->left = float_clamp(half.x + margin - away.x, room->left, usual.left);
    room->right = float_clamp(half.x + margin + away.x, room->right, usual.right);
    room->up = float_clamp(half.y + margin - away.y, room->up, usual.up);
    room->down = float_clamp(half.y + margin + away.y, room->down, usual.down);
}

static Box clipped(Box box, Box limit)
{
    Vec corner = {int_clamp(box.x, limit.x, box_right(limit)),
                  int_clamp(box.y, limit.y, box_bottom(limit))};
    return (Box){corner.x, corner.y,
                 int_clamp(box_right(box), limit.x, box_right(limit)) - corner.x,
                 int_clamp(box_bottom(box), limit.y, box_bottom(limit)) - corner.y};
}

static Fixed part_way(Fixed from, Fixed to, float share)
{
    return from + (Fixed)((float)(to - from) * float_clamp(share, 0, 1));
}

static Box box_between(Box from, Box to, float share)
{
    return (Box){part_way(from.x, to.x, share), part_way(from.y, to.y, share),
                 part_way(from.w, to.w, share), part_way(from.h, to.h, share)};
}

// A crew's usual room is its exposure. What must show of that is the heroes and the watchers. The
// exposure may sweep along faster than the camera eases, so a watcher counts more as it nears him.
static Box measure_crews_room(const World *world, Box exposure, float warning, float slack)
{
    Box room = {0};
    crew_find_bounds(world, &room);
    room = clipped(box_grown(room, PIXELS((int)HERO_MARGIN), PIXELS((int)HERO_MARGIN)), exposure);
    for (int index = 0; slack < 1 && index < world->actor_count; index++) {
        const Actor *actor = &world->actors[index];
        if (kind_has(actor->kind, TRAIT_WATCHER) && !actor->gone) {
            Box watcher = box_grown(actor->body.box, PIXELS((int)WATCHER_MARGIN),
                                    PIXELS((int)WATCHER_MARGIN));
            Vec centre = box_centre(watcher);
            Box nearest = clipped((Box){centre.x, centre.y, 0, 0}, exposure);
            float gap = pixels_from_fixed(vec_length(vec_subtract(centre, box_centre(nearest))));
            room = box_between(room, box_joined(room, clipped(watcher, exposure)),
                               1 - (gap - WATCHER_MARGIN - warning) / CREW_APPROACH);
        }
    }
    return box_between(room, exposure, slack);
}

// With a `slack` of 1 it is the usual room, and with 0 only what must show.
static Elbowroom measure_room(const World *world, Point from, float warning, float slack)
{
    Box exposure;
    if (world_has_crew(world) && crew_find_exposure(world, &exposure)) {
        return (Elbowroom){.crew = measure_crews_room(world, exposure, warning, slack)};
    }
    float across = HERO_MARGIN + (usual.left - HERO_MARGIN) * slack;
    float down = HERO_MARGIN + (usual.up - HERO_MARGIN) * slack;
    Elbowroom room = {across, across, down, .down = down};
    for (int index = 0; slack < 1 && index < world->actor_count; index++) {
        const Actor *actor = &world->actors[index];
        if (kind_has(actor->kind, TRAIT_WATCHER) && !actor->gone && !actor_is_down(actor)) {
            make_room(&room, from, actor->body.box, WATCHER_MARGIN, warning);
        }
    }
    return room;
}

static void measure_rooms(Framing *framing, const World *world, Pursuit pursuit)
{
    Vec feet = box_feet(pursuit.hero->body.box);
    Point centre = point_from_vec((Vec){feet.x, feet.y - HERO_HEIGHT / 2});
    framing->needed = measure_room(world, centre, 0, framing->release);
    framing->wanted =
        measure_room(world, (Point){centre.x, pursuit.steady.y}, WARNING, 1 - framing->progress);
    Point ahead = point_from_vec(pursuit.hero->body.velocity);
    float lag = EASING_LAG * (1 - framing->release);
    framing->wanted.left += fmaxf(-ahead.x, 0) * lag;
    framing->wanted.right += fmaxf(ahead.x, 0) * lag;
}

void framing_cut(Framing *framing, const World *world, const Level *level, Pursuit pursuit)
{
    *framing = (Framing){.level = level, .zone = NOBODY};
    framing->zone = choose_zone(framing, world, pursuit);
    if (framing->zone != NOBODY) {
        framing->progress = 1;
        framing->centre = frame_zone(framing, pursuit);
    }
    framing->release = 1 - framing->progress;
    measure_rooms(framing, world, pursuit);
}

void framing_tick(Framing *framing, const World *world, Pursuit pursuit)
{
    int zone = choose_zone(framing, world, pursuit);
    if (zone != NOBODY) {
        // Only the step between two zones is glided over, so that it keeps up with him.
        Point last = framing->zone != NOBODY
                         ? point_moved(frame_zone(framing, pursuit), framing->lag.x, framing->lag.y)
                         : framing->centre;
        framing->zone = zone;
        Point wanted = frame_zone(framing, pursuit);
        Point lag =
            point_between((Point){last.x - wanted.x, last.y - wanted.y}, (Point){0, 0}, GLIDE);
        bool is_there = framing->progress == 0 || fabsf(lag.x) + fabsf(lag.y) < AT_REST;
        framing->lag = is_there ? (Point){0, 0} : lag;
        framing->centre = point_moved(wanted, framing->lag.x, framing->lag.y);
    }
    framing->zone = zone;
    float step =
        zone != NOBODY ? (1 - framing->progress) * EASE + CREEP : -framing->progress * EASE - CREEP;
    framing->progress = float_clamp(framing->progress + step, 0, 1);
    framing->release = framing->progress > 0 ? 0 : fminf(framing->release + RELEASE_RATE, 1);
    measure_rooms(framing, world, pursuit);
}

Point framing_goal(const Framing *framing, Point goal)
{
    return framing->progress == 1 ? framing->centre
                                  : point_between(goal, framing->centre, framing->progress);
}
