#include "squall/view/touch_view.h"

#include "squall/view/draw.h"
#include "squall/view/lens.h"

// In px.
enum {
    PRESS_DEPTH = 2,
    AIM_DASH = 3,
};

static const float resting_opacity = 0.3F;
static const float held_opacity = 0.65F;

// A dark face and a pale rim, so that it shows on sand and at night.
static void draw_socket(Canvas *canvas, Point centre, float radius, bool is_held)
{
    draw_disc(canvas, centre, radius,
              is_held ? color_faded(COLOR_PEARL, held_opacity)
                      : color_faded(COLOR_INK, resting_opacity));
    draw_circle(canvas, centre, radius, color_faded(COLOR_WHITE, held_opacity));
}

static void draw_button(const Touch *touch, const TouchButton *button, Canvas *canvas,
                        const Art *art)
{
    bool is_held = touch_held(touch) >> button->code & 1;
    Point centre = point_moved(button->centre, 0, is_held ? PRESS_DEPTH : 0);
    draw_socket(canvas, centre, button->radius, is_held);

    const Clip *picture = sprites_find_in(art->sprites, "ui", touch_picture(button->code));
    if (picture) {
        float zoom = (float)touch->zoom;
        Rect size = picture->frames[0].source;
        clip_draw(canvas, picture, 0,
                  point_moved(centre, (float)size.w * -zoom / 2, (float)size.h * -zoom / 2),
                  (SpriteStyle){.scale_x = zoom, .scale_y = zoom});
    }
}

static void draw_stick(const Touch *touch, Canvas *canvas)
{
    static const Point ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Finger *thumb = touch_steering(touch);
    Point centre = thumb ? thumb->origin : touch->stick;
    float radius = touch->stick_radius;
    draw_socket(canvas, centre, radius, false);

    Batch batch;
    batch_begin(&batch, canvas, color_faded(COLOR_WHITE, held_opacity), BLEND_OVER);
    for (const Point *way = ways; way < ways + COUNT_OF(ways); way++) {
        float side = radius / 6;
        Point tip = point_moved(centre, way->x * (radius - side), way->y * (radius - side));
        Point base = point_moved(tip, -way->x * side, -way->y * side);
        Point corners[] = {tip, point_moved(base, way->y * side, way->x * side),
                           point_moved(base, -way->y * side, -way->x * side)};
        batch_polygon(&batch, corners, COUNT_OF(corners));
    }
    batch_end(&batch);
    draw_socket(canvas, thumb ? thumb->at : centre, radius * 2 / 5, thumb != NULL);
}

void touch_view_draw(const Touch *touch, Canvas *canvas, const Art *art)
{
    if (!touch->is_in_use) {
        return;
    }
    if (touch->has_stick) {
        draw_stick(touch, canvas);
    }
    for (int i = 0; i < touch->button_count; i++) {
        draw_button(touch, &touch->buttons[i], canvas, art);
    }
    const Finger *aiming = touch_aiming(touch);
    if (aiming) {
        draw_dashed_line(canvas, aiming->origin, aiming->at, AIM_DASH, COLOR_WHITE);
    }
}
