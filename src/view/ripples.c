#include "ripples.h"

#include <math.h>

#include "squall/view/actors.h"
#include "squall/view/draw.h"

enum {
    ECHO_TICKS = 14,
    WATCH_ECHO_TICKS = 64, // longer, to bridge the gap to his next step
    RIPPLE_DASH = 7,
    FEWEST_TEETH = 8,
    MOST_TEETH = 56,
    TOOTH_DEPTH = 7, // px
};

static int lifetime(const Noise *ring)
{
    return ring->alarms ? ECHO_TICKS : WATCH_ECHO_TICKS;
}

void ripples_tick(Ripples *ripples, const World *world)
{
    int kept = 0;
    for (int i = 0; i < ripples->count; i++) {
        if (++ripples->echoes[i].age < lifetime(&ripples->echoes[i].ring)) {
            ripples->echoes[kept++] = ripples->echoes[i];
        }
    }
    for (int i = 0; i < world->noise_count && kept < MAX_NOISES; i++) {
        if (world->noises[i].radius >= world->noises[i].full_radius) {
            ripples->echoes[kept++] = (Echo){world->noises[i], 0};
        }
    }
    ripples->count = kept;
}

// Numbers the world's rings and then the echoes. Returns false for one that is not to be drawn.
static bool ring_at(const Ripples *ripples, const Drawing *drawing, int number, Noise *ring,
                    float *strength)
{
    const World *world = drawing->scene->world;
    if (number < world->noise_count) {
        *ring = world->noises[number];
        *strength = 1;
        Point growth = {pixels_from_fixed(ring->radius - ring->last_radius), 0};
        ring->radius += vec_from_point(drawing_lag(drawing, growth)).x;
    } else {
        const Echo *echo = &ripples->echoes[number - world->noise_count];
        *ring = echo->ring;
        *strength = echo->age > 0 ? 1 - (float)echo->age / (float)lifetime(ring) : 0;
    }
    if (*strength <= 0 ||
        !drawing_is_near(drawing, box_around((Circle){ring->origin, ring->radius}), 0)) {
        return false;
    }
    // The watch ignores its own noise, which matters only when it gives a hidden watcher away.
    return ring->alarms || (ring->source >= 0 && ring->source < world->actor_count &&
                            drawing_hides(drawing, ring->source));
}

int ripples_clearings(const Ripples *ripples, const Drawing *drawing, Clearing *clearings,
                      int capacity)
{
    int count = 0;
    for (int i = 0; i < drawing->scene->world->noise_count + ripples->count && count < capacity;
         i++) {
        Noise ring;
        float strength;
        if (ring_at(ripples, drawing, i, &ring, &strength) && !ring.alarms) {
            clearings[count++] = (Clearing){{ring.origin, ring.radius}, strength};
        }
    }
    return count;
}

static void draw_giveaway(const Drawing *drawing, const Noise *ring, float strength)
{
    draw_disc(drawing->canvas, lens_vec(drawing->lens, ring->origin),
              lens_length(drawing->lens, ring->radius), color_faded(COLOR_WINE, 0.3F * strength));

    Point feet = quad_feet(drawing_box(drawing, ring->source));
    // A flat silhouette is only a blot, so his own shapes show through it in shades of red.
    SpriteStyle style = {.paint = {.tint = COLOR_RED, .fade = 1 - strength}};
    actor_draw_likeness(drawing, ring->source, feet, style);
    style = (SpriteStyle){.paint = {.tint = COLOR_CRIMSON, .fade = 1 - strength * 0.4F},
                          .look = SPRITE_SILHOUETTE};
    actor_draw_likeness(drawing, ring->source, feet, style);
}

static void draw_ring(const Drawing *drawing, const Noise *ring, float strength)
{
    Point centre = lens_vec(drawing->lens, ring->origin);
    float radius = lens_length(drawing->lens, ring->radius);
    // A run makes several a second, which at full strength would hide the level.
    if (ring->type == NOISE_FOOTFALL) {
        draw_circle(drawing->canvas, centre, radius, color_faded(COLOR_WHITE, 0.5F * strength));
        return;
    }
    draw_circle(drawing->canvas, centre, radius,
                color_faded(ring->alarms ? COLOR_WHITE : COLOR_CORAL, 0.9F * strength));

    Batch batch;
    batch_begin(&batch, drawing->canvas,
                color_faded(ring->alarms ? COLOR_MIST : COLOR_RED, 0.6F * strength * strength),
                BLEND_OVER);
    batch_circle(&batch, centre, radius * 0.7F, RIPPLE_DASH);
    batch_circle(&batch, centre, radius * 0.42F, RIPPLE_DASH);
    batch_end(&batch);
}

// A shout is jagged, and an alarm's peal is doubled. Their points reach as far as they are heard.
static void draw_outcry(const Drawing *drawing, const Noise *ring, float strength)
{
    Point centre = lens_vec(drawing->lens, ring->origin);
    float radius = lens_length(drawing->lens, ring->radius);
    float inner = fmaxf(radius - TOOTH_DEPTH, radius * 0.75F);
    int teeth = int_clamp((int)(radius / TOOTH_DEPTH) * 2, FEWEST_TEETH, MOST_TEETH);
    Batch batch;
    batch_begin(&batch, drawing->canvas,
                color_faded(ring->type == NOISE_SHOUT ? COLOR_CORAL : COLOR_GOLD, strength),
                BLEND_OVER);
    if (ring->type == NOISE_ALARM) {
        batch_circle(&batch, centre, radius, 0);
        batch_circle(&batch, centre, inner, 0);
    }
    Point last = point_moved(centre, radius, 0);
    for (int i = 1; i <= 2 * teeth && ring->type == NOISE_SHOUT; i++) {
        float angle = (float)PI * (float)i / (float)teeth;
        float reach = i % 2 ? inner : radius;
        Point next = point_moved(centre, cosf(angle) * reach, sinf(angle) * reach);
        batch_line(&batch, last, next, 0);
        last = next;
    }
    batch_end(&batch);
}

void ripples_draw(const Ripples *ripples, const Drawing *drawing)
{
    for (int i = 0; i < drawing->scene->world->noise_count + ripples->count; i++) {
        Noise ring;
        float strength;
        if (!ring_at(ripples, drawing, i, &ring, &strength)) {
            continue;
        }
        if (!ring.alarms) {
            draw_giveaway(drawing, &ring, strength);
        }
        if (ring.type == NOISE_SHOUT || ring.type == NOISE_ALARM) {
            draw_outcry(drawing, &ring, strength);
        } else {
            draw_ring(drawing, &ring, strength);
        }
    }
}
