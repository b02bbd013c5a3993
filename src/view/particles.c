#include "particles.h"

#include <math.h>

#include "squall/view/draw.h"

enum {
    ANY_KIND = -1,
    VIEW_MARGIN = PIXELS(64),
    SOFT_LANDING = 140, // px/s: slower raises no dust
    FADE_TICKS = 10,
    TRAIL_TICKS = 3,
};

// Which way a burst is thrown.
typedef enum {
    THROW_AROUND,
    THROW_UP,
    THROW_BEHIND_HERO,
    THROW_AGAINST_VALUE, // the event's value is a side, and it goes the other way
    THROW_ALONG_VALUE,   // the event's value is an angle
} Throw;

typedef struct {
    EventType event;
    int kind;
    const char *effect; // a clip of "effect/", or NULL for specks
    int count;
    Throw throw;
    float speed;   // px a tick, at most
    float gravity; // px a tick, each tick
    int life;      // ticks, or 0 for once through the clip
    Color color;   // of specks
} Burst;

// clang-format off
#define PUFF(event, kind, effect) {event, kind, effect, 1, THROW_AROUND, 0, 0, 0, {0}}
#define SPRAY(event, kind, effect, count, throw, speed) \
    {event, kind, effect, count, throw, speed, 0, 0, {0}}
#define DEBRIS(event, kind, effect, count, speed, gravity, life) \
    {event, kind, effect, count, THROW_UP, speed, gravity, life, {0}}
#define SPECKS(event, kind, count, throw, speed, gravity, color) \
    {event, kind, NULL, count, throw, speed, gravity, 26, color}
#define GOLD {255, 197, 61, 255}
#define WATER {178, 245, 224, 255}
#define CRYSTAL {246, 187, 245, 255}
#define SCARLET {230, 75, 69, 255}

static const Burst bursts[] = {
    SPRAY(EVENT_JUMP, KIND_PLAYER, "dust", 3, THROW_AROUND, 0.7F),
    SPRAY(EVENT_WALL_JUMP, ANY_KIND, "dust", 3, THROW_AGAINST_VALUE, 1.0F),
    PUFF(EVENT_LAND, ANY_KIND, "land_dust"),
    SPRAY(EVENT_STEP, KIND_PLAYER, "dust", 1, THROW_BEHIND_HERO, 0.5F),
    SPRAY(EVENT_SLIDE, ANY_KIND, "wall_dust", 1, THROW_AGAINST_VALUE, 0.3F),
    SPRAY(EVENT_PUSH, ANY_KIND, "dust", 1, THROW_AGAINST_VALUE, 0.5F),
    PUFF(EVENT_HURT, ANY_KIND, "spark"),
    SPECKS(EVENT_HURT, ANY_KIND, 8, THROW_AROUND, 2.2F, 0.1F, SCARLET),
    SPRAY(EVENT_DEATH, ANY_KIND, "spark", 7, THROW_AROUND, 3.2F),
    SPECKS(EVENT_DEATH, ANY_KIND, 14, THROW_AROUND, 3.0F, 0.1F, SCARLET),
    SPRAY(EVENT_RESPAWN, ANY_KIND, "sparkle", 6, THROW_UP, 2.0F),
    SPRAY(EVENT_WIN, ANY_KIND, "sparkle", 12, THROW_AROUND, 3.0F),
    {EVENT_WIN, ANY_KIND, NULL, 48, THROW_UP, 4.6F, 0.12F, 70, GOLD},
    PUFF(EVENT_COIN, ANY_KIND, "sparkle"),
    SPECKS(EVENT_COIN, ANY_KIND, 6, THROW_UP, 1.8F, 0.1F, GOLD),
    SPRAY(EVENT_GEM, ANY_KIND, "sparkle", 9, THROW_AROUND, 2.6F),
    SPECKS(EVENT_GEM, ANY_KIND, 18, THROW_AROUND, 2.6F, 0.04F, CRYSTAL),
    SPRAY(EVENT_HEART, ANY_KIND, "sparkle", 4, THROW_AROUND, 1.6F),
    SPECKS(EVENT_HEART, ANY_KIND, 8, THROW_UP, 1.6F, 0.02F, SCARLET),
    SPRAY(EVENT_POWDER, ANY_KIND, "sparkle", 4, THROW_AROUND, 1.6F),
    SPRAY(EVENT_CHECKPOINT, ANY_KIND, "sparkle", 8, THROW_AROUND, 2.4F),
    SPECKS(EVENT_CHECKPOINT, ANY_KIND, 14, THROW_UP, 3.0F, 0.1F, GOLD),
    PUFF(EVENT_SPRING, ANY_KIND, "land_dust"),
    PUFF(EVENT_SPLASH, ANY_KIND, "splash"),
    SPECKS(EVENT_SPLASH, ANY_KIND, 9, THROW_UP, 2.8F, 0.2F, WATER),
    PUFF(EVENT_HIT, ANY_KIND, "slash"),
    PUFF(EVENT_HIT, ANY_KIND, "spark"),
    PUFF(EVENT_STOMP, ANY_KIND, "spark"),
    SPRAY(EVENT_DEFEAT, ANY_KIND, "dust", 5, THROW_AROUND, 1.5F),
    DEBRIS(EVENT_DEFEAT, KIND_GULL, "feather", 5, 1.4F, 0.03F, 60),
    SPRAY(EVENT_DEFEAT, KIND_ADMIRAL, "sparkle", 14, THROW_AROUND, 3.6F),
    SPRAY(EVENT_FIRE, ANY_KIND, "spark", 1, THROW_ALONG_VALUE, 1.5F),
    SPRAY(EVENT_FIRE, ANY_KIND, "smoke", 2, THROW_ALONG_VALUE, 1.2F),
    SPRAY(EVENT_FIRE, KIND_CANNON, "smoke", 4, THROW_ALONG_VALUE, 2.4F),
    SPECKS(EVENT_FIRE, ANY_KIND, 4, THROW_ALONG_VALUE, 3.5F, 0.05F, GOLD),
    PUFF(EVENT_MISFIRE, ANY_KIND, "wall_dust"),
    PUFF(EVENT_IMPACT, KIND_SHOT, "spark"),
    SPRAY(EVENT_IMPACT, KIND_SHOT, "dust", 2, THROW_AROUND, 0.8F),
    PUFF(EVENT_IMPACT, KIND_CANNONBALL, "explosion"),
    PUFF(EVENT_DRIP, ANY_KIND, "drip"),
    SPECKS(EVENT_CATCH, ANY_KIND, 1, THROW_UP, 1.5F, 0.14F, WATER),
    SPRAY(EVENT_FULL, ANY_KIND, "sparkle", 5, THROW_UP, 1.8F),
    SPRAY(EVENT_HIDE, ANY_KIND, "dust", 3, THROW_UP, 1.0F),
    SPECKS(EVENT_TIP, ANY_KIND, 8, THROW_UP, 2.0F, 0.16F, WATER),
    DEBRIS(EVENT_SMASH, ANY_KIND, "splinter", 10, 3.4F, 0.18F, 40),
    SPRAY(EVENT_SMASH, ANY_KIND, "smoke", 3, THROW_AROUND, 1.0F),
    SPRAY(EVENT_RETURN, ANY_KIND, "smoke", 6, THROW_AROUND, 1.3F),
    SPRAY(EVENT_LEVER, ANY_KIND, "sparkle", 2, THROW_UP, 1.2F),
    SPRAY(EVENT_PLATE, ANY_KIND, "dust", 2, THROW_AROUND, 1.0F),
    SPRAY(EVENT_GATE, ANY_KIND, "wall_dust", 4, THROW_AROUND, 1.0F),
    DEBRIS(EVENT_CRACK, ANY_KIND, "splinter", 2, 1.0F, 0.14F, 26),
    DEBRIS(EVENT_CRUMBLE, ANY_KIND, "splinter", 8, 1.8F, 0.18F, 40),
    SPRAY(EVENT_DOUSE, ANY_KIND, "smoke", 3, THROW_UP, 1.0F),
    DEBRIS(EVENT_BURST, ANY_KIND, "splinter", 12, 4.0F, 0.18F, 46),
    SPECKS(EVENT_BURST, ANY_KIND, 40, THROW_AROUND, 4.4F, 0.16F, WATER),
    SPRAY(EVENT_BELL, ANY_KIND, "spark", 6, THROW_AROUND, 3.0F),
};

static const Burst cannon_trail = PUFF(EVENT_FIRE, KIND_CANNONBALL, "wall_dust");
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
    switch (burst->throw) {
    case THROW_UP:
        return 270 + 2 * scatter;
    case THROW_BEHIND_HERO:
        return 270 - world->hero.facing * 65 + scatter;
    case THROW_AGAINST_VALUE:
        return 270 - int_sign(event->value) * 65 + 2 * scatter;
    case THROW_ALONG_VALUE:
        return event->value + scatter;
    default:
        return number * 360 / burst->count + scatter;
    }
}

static void emit(Particles *particles, const Art *art, const Burst *burst, const Event *event,
                 const World *world)
{
    const Clip *clip =
        burst->effect ? sprites_find_in(art->sprites, "effect", burst->effect) : NULL;
    int life = burst->life == 0 && clip ? clip_duration(clip) : burst->life;
    for (int i = 0; i < burst->count && particles->count < MAX_PARTICLES; i++) {
        int angle = throw_angle(&particles->rng, burst, event, world, i);
        float speed = burst->speed * random_between(&particles->rng, 0.45F, 1);
        int shortening = burst->life > 0 ? rng_range(&particles->rng, 0, life / 3) : 0;
        particles->items[particles->count++] = (Particle){
            .clip = clip,
            .color = burst->color,
            .position = point_from_vec(event->position),
            .velocity = point_from_vec(vec_from_angle(angle, (Fixed)(speed * FIXED_ONE))),
            .gravity = burst->gravity,
            .drag = burst->gravity > 0 ? 0.02F : 0.09F,
            .life = life - shortening,
            .flipped = event->type == EVENT_HIT ? event->value < 0 : i % 2 == 1,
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

void particles_tick(Particles *particles, const Art *art, const World *world, const Events *events,
                    Box view)
{
    move(particles);
    view = box_grown(view, VIEW_MARGIN, VIEW_MARGIN);
    for (int i = 0; events && i < events->count; i++) {
        const Event *event = &events->items[i];
        if (!box_contains(view, event->position) || is_too_slight(event)) {
            continue;
        }
        for (const Burst *burst = bursts; burst < bursts + COUNT_OF(bursts); burst++) {
            if (burst->event == event->type &&
                (burst->kind == ANY_KIND || burst->kind == event->kind)) {
                emit(particles, art, burst, event, world);
            }
        }
    }
    for (int i = 0; i < world->actor_count && world->clock % TRAIL_TICKS == 0; i++) {
        const Actor *actor = &world->actors[i];
        Event passing = {.position = box_centre(actor->body.box)};
        if (actor->kind == KIND_CANNONBALL && !actor->gone &&
            box_contains(view, passing.position)) {
            emit(particles, art, &cannon_trail, &passing, world);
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
