#include "squall/view/actors.h"

#include "hazards.h"
#include "machines.h"
#include "wind.h"

enum {
    SPRITE_MARGIN = 48,   // px that a picture may reach beyond its box
    RIPPLE_SPACING = 3,   // px between neighbouring pickups for each tick that one lags the other
    RIPPLE_LENGTH = 4096, // ticks
    THINNING_PACE = 3,    // times as long as a cloud takes to form
};

// A row of pickups turns in a wave.
static void paint_pickup(const Figure *figure)
{
    int x = (int)(lens_to_level(figure->lens, figure_feet(figure)).x + 0.5F);
    Figure pickup = *figure;
    pickup.age += RIPPLE_LENGTH - x / RIPPLE_SPACING % RIPPLE_LENGTH;
    paint_upright(&pickup);
}

static Point figure_centre(const Figure *figure)
{
    return point_moved(figure_feet(figure), 0, -figure->box.h / 2);
}

static void paint_missile(const Figure *figure)
{
    figure_draw_part(figure, figure->clip, figure->age, figure_centre(figure));
}

static void paint_cloud(const Figure *figure)
{
    const Clip *form = sprites_find_in(figure->art->sprites, figure->kind, "form");
    int growth = int_min(figure->age, figure->report.ticks_left / THINNING_PACE);
    bool is_whole = !form || figure->report.ticks_in_all == 0 || growth >= clip_duration(form);
    Figure cloud = *figure;
    cloud.facing = 1;
    figure_draw_part(&cloud, is_whole ? figure->clip : "form", is_whole ? figure->age : growth,
                     point_moved(figure_feet(figure), 0, -figure->box.h));
}

static void paint_icon(const Figure *figure)
{
    figure_draw_part(figure, "icon", 0, figure_centre(figure));
}

static const struct {
    Painter *paint;
    bool reaches_far; // a rope or a gate's head can be in view when the box is not
    bool editor_only;
} styles[STYLE_COUNT] = {
    [STYLE_CREATURE] = {.paint = paint_clip},
    [STYLE_UPRIGHT] = {.paint = paint_upright},
    [STYLE_PICKUP] = {.paint = paint_pickup},
    [STYLE_MISSILE] = {.paint = paint_missile},
    [STYLE_MARKER] = {.paint = paint_clip, .editor_only = true},
    [STYLE_ICON] = {.paint = paint_icon, .editor_only = true},
    [STYLE_SWITCH] = {.paint = paint_switch},
    [STYLE_LAMP] = {.paint = paint_lamp},
    [STYLE_HANGING] = {.paint = paint_hanging, .reaches_far = true},
    [STYLE_DECK] = {.paint = paint_deck},
    [STYLE_PLANK] = {.paint = paint_plank},
    [STYLE_LIFT] = {.paint = paint_lift, .reaches_far = true},
    [STYLE_GATE] = {.paint = paint_gate, .reaches_far = true},
    [STYLE_BARREL] = {.paint = paint_barrel},
    [STYLE_RING] = {.paint = paint_ring, .reaches_far = true},
    [STYLE_CLOUD] = {.paint = paint_cloud},
    [STYLE_SHELL] = {.paint = paint_shell, .reaches_far = true},
    [STYLE_AWNING] = {.paint = paint_awning},
    [STYLE_WIND] = {.paint = paint_wind},
    [STYLE_CANNON] = {.paint = paint_cannon},
};

static Figure figure_of(const Drawing *drawing, int index)
{
    const World *world = drawing->scene->world;
    const Level *level = drawing->scene->level;
    const Actor *actor = &world->actors[index];
    const Placement *placement = world_placement(world, level, index);
    Figure figure = {
        .canvas = drawing->canvas,
        .art = drawing->art,
        .lens = drawing->lens,
        .kind = actor_kind(actor->kind)->name,
        .age = world_state_age(world, actor),
        .clock = world->clock,
        .facing = actor->facing,
        .box = drawing_box(drawing, index),
        .home = lens_box(drawing->lens, placement->box),
        .report = actor_describe(world, level, index),
        .grid = &level->grid,
    };
    // A kind with no art for what it is doing shows its state, so that it is never invisible.
    bool has_own_clip = figure.report.clip &&
                        sprites_find_in(drawing->art->sprites, figure.kind, figure.report.clip);
    figure.clip = has_own_clip ? figure.report.clip : actor_state_name(actor);
    if (has_own_clip && figure.report.clip_length > 0) {
        const Clip *clip = sprites_find_in(drawing->art->sprites, figure.kind, figure.clip);
        int duration = clip ? clip_duration(clip) : 0;
        figure.age = figure.report.clip_ticks * duration / figure.report.clip_length;
    }
    return figure;
}

static bool may_show(const Drawing *drawing, int index)
{
    const Actor *actor = &drawing->scene->world->actors[index];
    Style style = actor_kind(actor->kind)->look.style;
    if (actor->gone || styles[style].editor_only) {
        return false;
    }
    return styles[style].reaches_far || (drawing_is_near(drawing, actor->body.box, SPRITE_MARGIN) &&
                                         !drawing_hides(drawing, index));
}

void actors_draw(const Drawing *drawing, Depth depth)
{
    const World *world = drawing->scene->world;
    for (int i = 0; i < world->actor_count; i++) {
        const Look *look = &actor_kind(world->actors[i].kind)->look;
        if (look->depth == depth && may_show(drawing, i)) {
            Figure figure = figure_of(drawing, i);
            styles[look->style].paint(&figure);
        }
    }
}

void actor_draw_likeness(const Drawing *drawing, int index, Point feet, SpriteStyle style)
{
    Figure figure = figure_of(drawing, index);
    style.paint.flipped = figure.facing < 0;
    style.scale_x = drawing->lens.zoom;
    style.scale_y = drawing->lens.zoom;
    clip_draw(drawing->canvas, sprites_find_in(drawing->art->sprites, figure.kind, figure.clip),
              figure.age, feet, style);
}

void actor_draw_kind(Canvas *canvas, const Art *art, Lens lens, KindId kind, Box box, Paint paint)
{
    Actor actor = {.kind = kind};
    Figure figure = {
        .canvas = canvas,
        .art = art,
        .lens = lens,
        .kind = actor_kind(kind)->name,
        .clip = actor_state_name(&actor),
        .facing = paint.flipped ? -1 : 1,
        .box = lens_box(lens, box),
        .home = lens_box(lens, box),
        .report = {.angle = paint.flipped ? 180 : 0},
        .paint = paint,
    };
    figure.paint.flipped = false;
    styles[actor_kind(kind)->look.style].paint(&figure);
}
