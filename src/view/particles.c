#include "particles.h"

#include <math.h>

#include "squall/view/draw.h"

enum {
    VIEW_MARGIN = PIXELS(64),
    SOFT_LANDING = 140, // px/s: slower raises no dust
    FADE_TICKS = 10,
    TRAIL_TICKS = 3,
};

// What an event throws out, whoever it happens to.
typedef struct {
    EventType event;
    Color color; // of specks, which are what a burst with no effect throws
    Burst burst;
} UsualBurst;

typedef struct {
    int ticks;
    Burst burst;
    Color color;
} HeroTrail;

// clang-format off
#define PUFF(event, effect) {event, {0}, {effect, 1, SCATTER_AROUND, 0, 0, 0}}
#define SPRAY(event, effect, count, scatter, speed) {event, {0}, {effect, count, scatter, speed, 0, 0}}
#define DEBRIS(event, effect, count, speed, gravity, life) \
    {event, {0}, {effect, count, SCATTER_UP, speed, gravity, life}}
#define SPECKS(event, count, scatter, speed, gravity, color) \
    {event, color, {NULL, count, scatter, speed, gravity, 26}}
#define GOLD {255, 197, 61, 255}
#define WATER {178, 245, 224, 255}
#define CRYSTAL {246, 187, 245, 255}
#define SCARLET {230, 75, 69, 255}

static const UsualBurst usual_bursts[] = {
    SPRAY(EVENT_WALL_JUMP, "dust", 3, SCATTER_AGAINST_VALUE, 60),
    PUFF(EVENT_LAND, "land_dust"),
    SPRAY(EVENT_SLIDE, "wall_dust", 1, SCATTER_AGAINST_VALUE, 18),
    SPRAY(EVENT_PUSH, "dust", 1, SCATTER_AGAINST_VALUE, 30),
    PUFF(EVENT_HOOK, "spark"),
    SPRAY(EVENT_BOTTLED, "sparkle", 4, SCATTER_AROUND, 110),
    DEBRIS(EVENT_UNCORK, "cork", 1, 260, 600, 44),
    SPRAY(EVENT_UNCORK, "mist", 3, SCATTER_UP, 260),
    PUFF(EVENT_EMPTY, "wall_dust"),
    PUFF(EVENT_SHATTER, "splash"),
    DEBRIS(EVENT_SHATTER, "shard", 8, 190, 640, 34),
    SPRAY(EVENT_SHATTER, "mist", 4, SCATTER_UP, 280),
    SPECKS(EVENT_SHATTER, 12, SCATTER_AROUND, 170, 500, WATER),
    PUFF(EVENT_HURT, "spark"),
    SPECKS(EVENT_HURT, 8, SCATTER_AROUND, 132, 360, SCARLET),
    SPRAY(EVENT_DEATH, "spark", 7, SCATTER_AROUND, 192),
    SPECKS(EVENT_DEATH, 14, SCATTER_AROUND, 180, 360, SCARLET),
    SPRAY(EVENT_RESPAWN, "sparkle", 6, SCATTER_UP, 120),
    SPRAY(EVENT_JOIN, "sparkle", 6, SCATTER_AROUND, 120),
    SPRAY(EVENT_LEAVE, "smoke", 6, SCATTER_AROUND, 78),
    SPRAY(EVENT_BOOST, "sparkle", 3, SCATTER_AROUND, 90),
    SPRAY(EVENT_FETCH, "dust", 4, SCATTER_AROUND, 70),
    PUFF(EVENT_RESCUE, "land_dust"),
    SPRAY(EVENT_WIN, "sparkle", 12, SCATTER_AROUND, 180),
    {EVENT_WIN, GOLD, {NULL, 48, SCATTER_UP, 276, 432, 70}},
    PUFF(EVENT_COIN, "sparkle"),
    SPECKS(EVENT_COIN, 6, SCATTER_UP, 108, 360, GOLD),
    SPRAY(EVENT_GEM, "sparkle", 9, SCATTER_AROUND, 156),
    SPECKS(EVENT_GEM, 18, SCATTER_AROUND, 156, 144, CRYSTAL),
    SPRAY(EVENT_HEART, "sparkle", 4, SCATTER_AROUND, 96),
    SPECKS(EVENT_HEART, 8, SCATTER_UP, 96, 72, SCARLET),
    SPRAY(EVENT_POWDER, "sparkle", 4, SCATTER_AROUND, 96),
    SPRAY(EVENT_CHECKPOINT, "sparkle", 8, SCATTER_AROUND, 144),
    SPECKS(EVENT_CHECKPOINT, 14, SCATTER_UP, 180, 360, GOLD),
    PUFF(EVENT_SPRING, "land_dust"),
    PUFF(EVENT_SPLASH, "splash"),
    SPECKS(EVENT_SPLASH, 9, SCATTER_UP, 168, 720, WATER),
    PUFF(EVENT_HIT, "slash"),
    PUFF(EVENT_HIT, "spark"),
    PUFF(EVENT_PARRY, "clash"),
    SPECKS(EVENT_PARRY, 10, SCATTER_AGAINST_VALUE, 220, 420, GOLD),
    SPRAY(EVENT_STAGGER, "spark", 2, SCATTER_AROUND, 80),
    PUFF(EVENT_TAKEDOWN, "spark"),
    SPRAY(EVENT_WAKE, "dust", 3, SCATTER_AROUND, 60),
    SPRAY(EVENT_RELIGHT, "sparkle", 3, SCATTER_UP, 70),
    SPRAY(EVENT_ALARM, "spark", 3, SCATTER_UP, 140),
    SPRAY(EVENT_WOUND, "spark", 3, SCATTER_UP, 90),
    SPRAY(EVENT_SPAWN, "smoke", 8, SCATTER_AROUND, 78),
    SPRAY(EVENT_PRIZE, "sparkle", 14, SCATTER_AROUND, 180),
    PUFF(EVENT_STOMP, "spark"),
    SPRAY(EVENT_DEFEAT, "dust", 5, SCATTER_AROUND, 90),
    SPRAY(EVENT_FIRE, "spark", 1, SCATTER_ALONG_VALUE, 90),
    SPRAY(EVENT_FIRE, "smoke", 2, SCATTER_ALONG_VALUE, 72),
    SPECKS(EVENT_FIRE, 4, SCATTER_ALONG_VALUE, 210, 180, GOLD),
    PUFF(EVENT_MISFIRE, "wall_dust"),
    PUFF(EVENT_DRIP, "drip"),
    SPECKS(EVENT_CATCH, 1, SCATTER_UP, 90, 504, WATER),
    SPRAY(EVENT_FULL, "sparkle", 5, SCATTER_UP, 108),
    SPRAY(EVENT_HIDE, "dust", 3, SCATTER_UP, 60),
    SPECKS(EVENT_TIP, 8, SCATTER_UP, 120, 576, WATER),
    DEBRIS(EVENT_SMASH, "splinter", 10, 204, 648, 40),
    SPRAY(EVENT_SMASH, "smoke", 3, SCATTER_AROUND, 60),
    SPRAY(EVENT_RETURN, "smoke", 6, SCATTER_AROUND, 78),
    SPRAY(EVENT_LEVER, "sparkle", 2, SCATTER_UP, 72),
    SPRAY(EVENT_PLATE, "dust", 2, SCATTER_AROUND, 60),
    SPRAY(EVENT_GATE, "wall_dust", 4, SCATTER_AROUND, 60),
    DEBRIS(EVENT_CRACK, "splinter", 2, 60, 504, 26),
    DEBRIS(EVENT_CRUMBLE, "splinter", 8, 108, 648, 40),
    SPRAY(EVENT_DOUSE, "smoke", 3, SCATTER_UP, 60),
    DEBRIS(EVENT_BLAST, "splinter", 5, 260, 648, 40),
    SPECKS(EVENT_BLAST, 14, SCATTER_UP, 300, 600, GOLD),
    SPRAY(EVENT_CHARGE, "dust", 4, SCATTER_AGAINST_VALUE, 120),
    PUFF(EVENT_SOAK, "splash"),
    SPECKS(EVENT_SOAK, 22, SCATTER_AROUND, 170, 500, WATER),
    SPECKS(EVENT_WRING, 12, SCATTER_AROUND, 90, 600, WATER),
    SPRAY(EVENT_STEAM, "mist", 9, SCATTER_AROUND, 190),
    DEBRIS(EVENT_BURST, "splinter", 12, 240, 648, 46),
    SPECKS(EVENT_BURST, 40, SCATTER_AROUND, 264, 576, WATER),
    SPRAY(EVENT_BELL, "spark", 6, SCATTER_AROUND, 180),
};

// What a hero throws out while he is sliding, or wet. Each has the ticks from one to the next.
static const HeroTrail wet_slide[] = {
    {2, {"spray", 1, SCATTER_BEHIND, 40, 0, 0}, {0}},
    {1, {NULL, 1, SCATTER_BEHIND, 170, 620, 22}, WATER},
};
static const HeroTrail dry_slide[] = {
    {3, {"dust", 1, SCATTER_BEHIND, 50, 0, 0}, {0}},
    {1, {NULL, 1, SCATTER_BEHIND, 150, 300, 12}, GOLD},
};
static const HeroTrail dripping = {3, {NULL, 1, SCATTER_UP, 24, 620, 16}, WATER};
// clang-format on

float random_between(Rng *rng, float low, float high)
{
    const int32_t steps = 1024;
    return low + (high - low) * (float)rng_range(rng, 0, steps) / (float)steps;
}

static int throw_angle(Rng *rng, const Burst *burst, const Event *event, const World *world,
                       int number)
{
    int scatter = rng_range(rng, -20, 20);
    switch (burst->scatter) {
    case SCATTER_UP:
        return 270 + 2 * scatter;
    case SCATTER_BEHIND:
        return 270 - world->heroes[event->hero].facing * 65 + scatter;
    case SCATTER_AGAINST_VALUE:
        return 270 - int_sign(event->value) * 65 + 2 * scatter;
    case SCATTER_ALONG_VALUE:
        return event->value + scatter;
    default:
        return number * 360 / burst->count + scatter;
    }
}

static void emit(Particles *particles, const Art *art, const Burst *burst, Color color,
                 const Event *event, const World *world)
{
    const Clip *clip =
        burst->effect ? sprites_find_in(art->sprites, "effect", burst->effect) : NULL;
    int life = burst->life == 0 && clip ? clip_duration(clip) : burst->life;
    for (int i = 0; i < burst->count && particles->count < MAX_PARTICLES; i++) {
        int angle = throw_angle(&particles->rng, burst, event, world, i);
        float speed =
            (float)burst->speed / TICKS_PER_SECOND * random_between(&particles->rng, 0.45F, 1);
        bool faces_left = burst->scatter == SCATTER_BEHIND && world->heroes[event->hero].facing < 0;
        int shortening = burst->life > 0 ? rng_range(&particles->rng, 0, life / 3) : 0;
        particles->items[particles->count++] = (Particle){
            .clip = clip,
            .color = color,
            .position = point_from_vec(event->position),
            .velocity = point_from_vec(vec_from_angle(angle, (Fixed)(speed * FIXED_ONE))),
            .gravity = (float)burst->gravity / (TICKS_PER_SECOND * TICKS_PER_SECOND),
            .drag = burst->gravity > 0 ? 0.02F : 0.09F,
            .life = life - shortening,
            .flipped = event->type == EVENT_HIT ? event->value < 0 : faces_left != (i % 2 == 1),
        };
    }
}

// Wading raises no dust, and nor does a gentle landing.
static bool is_too_slight(const Event *event)
{
    return (event->type == EVENT_LAND && event->value < SOFT_LANDING) ||
           (event->type == EVENT_STEP && event->value == SURFACE_COUNT);
}

static void move(Particles *particles)
{
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        particle.velocity.x *= 1 - particle.drag;
        particle.velocity.y = particle.velocity.y * (1 - particle.drag) + particle.gravity;
        particle.position =
            point_moved(particle.position, particle.velocity.x, particle.velocity.y);
        if (++particle.age < particle.life) {
            particles->items[kept++] = particle;
        }
    }
    particles->count = kept;
}

static void react(Particles *particles, const Art *art, const Event *event, const World *world)
{
    for (int i = 0; i < COUNT_OF(usual_bursts); i++) {
        if (usual_bursts[i].event == event->type) {
            emit(particles, art, &usual_bursts[i].burst, usual_bursts[i].color, event, world);
        }
    }
    Reactions own = actor_kind(event->kind)->look.reactions;
    for (int i = 0; i < own.count; i++) {
        if (own.rows[i].event == event->type) {
            emit(particles, art, &own.rows[i].burst, COLOR_WHITE, event, world);
        }
    }
}

static void leave_trail(Particles *particles, const Art *art, const HeroTrail *trail,
                        const Event *passing, const World *world)
{
    if (world->clock % trail->ticks == 0) {
        emit(particles, art, &trail->burst, trail->color, passing, world);
    }
}

static void follow_hero(Particles *particles, const Art *art, const Hero *hero, const World *world)
{
    Box box = hero->body.box;
    Event passing = {.position = box_feet(box), .hero = hero->number};
    if (hero->sliding && hero->body.grounded) {
        passing.position.x -= hero->facing * box.w * 3 / 4; // clear of him, or it would hide him
        for (int i = 0; i < COUNT_OF(wet_slide); i++) {
            leave_trail(particles, art, hero->wet > 0 ? &wet_slide[i] : &dry_slide[i], &passing,
                        world);
        }
    } else if (hero->wet > 0 && hero_is_exposed(hero)) {
        passing.position = (Vec){box.x + rng_range(&particles->rng, -2 * FIXED_ONE, box.w),
                                 box.y + rng_range(&particles->rng, 0, box.h / 2)};
        leave_trail(particles, art, &dripping, &passing, world);
    }
}

void particles_tick(Particles *particles, const Art *art, const World *world, const Events *events,
                    Box view)
{
    move(particles);
    view = box_grown(view, VIEW_MARGIN, VIEW_MARGIN);
    for (int i = 0; events && i < events->count; i++) {
        const Event *event = &events->items[i];
        if (box_contains(view, event->position) && !is_too_slight(event)) {
            react(particles, art, event, world);
        }
    }
    for (int i = 0; events && i < world->hero_count; i++) {
        follow_hero(particles, art, &world->heroes[i], world);
    }
    for (int i = 0; i < world->actor_count && world->clock % TRAIL_TICKS == 0; i++) {
        const Actor *actor = &world->actors[i];
        Burst trail = {actor_kind(actor->kind)->look.trail, .count = 1};
        Event passing = {.position = box_centre(actor->body.box)};
        if (trail.effect && !actor->gone && box_contains(view, passing.position)) {
            emit(particles, art, &trail, COLOR_WHITE, &passing, world);
        }
    }
}

void particles_draw(const Particles *particles, const Drawing *drawing)
{
    for (int i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->items[i];
        Point lag = drawing_lag(drawing, particle->velocity);
        Point at = lens_point(drawing->lens, point_moved(particle->position, lag.x, lag.y));
        int left = particle->life - particle->age;
        if (!particle->clip) {
            float side = left > FADE_TICKS ? 2 : 1;
            draw_quad(drawing->canvas, (Quad){at.x, at.y, side, side}, particle->color);
            continue;
        }
        float fade = particle->clip->loops ? fmaxf(1 - (float)left / FADE_TICKS, 0) : 0;
        clip_draw(drawing->canvas, particle->clip, particle->age, at,
                  (SpriteStyle){.paint = {.flipped = particle->flipped, .fade = fade}});
    }
}
