#include "squall/view/actors.h"

#include "hazards.h"
#include "machines.h"
#include "squall/view/draw.h"
#include "wind.h"

enum {
    SPRITE_MARGIN = 48,   // px that a picture may reach beyond its box
    RIPPLE_SPACING = 3,   // px between neighbouring pickups for each tick that one lags the other
    RIPPLE_LENGTH = 4096, // ticks
    MOST_PIPS = 10,
    PIP_PITCH = 4,     // px
    PIPS_HEIGHT = 16,  // px above the box, clear of a hat
    THINNING_PACE = 3, // times as long as a cloud takes to form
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

static const Clip *find_clip(const Figure *figure, const Sprites *own, const char *name)
{
    return own ? actor_sprites_clip(own, figure->kind, name)
               : sprites_find_in(figure->art->sprites, figure->kind, name);
}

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
    const Sprites *own = actor_sprites_of(drawing->actor_sprites, index);
    const Clip *reported = figure.report.clip ? find_clip(&figure, own, figure.report.clip) : NULL;
    figure.clip = reported ? figure.report.clip : actor_state_name(actor);
    if (reported && figure.report.clip_length > 0) {
        figure.age = (int)((int64_t)figure.report.clip_ticks * clip_duration(reported) /
                           figure.report.clip_length);
    }
    if (own) {
        const Clip *exact = find_clip(&figure, own, figure.clip);
        figure.own_clip =
            exact ? exact : actor_sprites_stand_in(own, figure.kind, actor->body.velocity.x != 0);
        figure.lies_flat = !exact && actor_is_down(actor);
    }
    return figure;
}

// Over an enemy that the level has made tougher than its kind, from its first wound until its last.
static void draw_wounds(const Figure *figure, const Placement *placement)
{
    int health = figure->report.health;
    int full = figure->report.full_health;
    if (health <= 0 || health >= full) {
        return;
    }
    PropertyTable table = actor_kind(placement->kind)->properties;
    int row = property_find_role(table, ROLE_HEALTH);
    if (row < 0 || full <= property_default(&table.rows[row]).number) {
        return;
    }
    int pips = int_min(full, MOST_PIPS);
    int left = (int)divide_up((int64_t)health * pips, full);
    Quad bar = {figure->box.x + (figure->box.w - (float)(pips * PIP_PITCH)) / 2,
                figure->box.y - PIPS_HEIGHT, (float)(pips * PIP_PITCH + 1), PIP_PITCH + 1};
    bar.x = canvas_snap(figure->canvas, bar.x);
    draw_quad(figure->canvas, bar, COLOR_INK);
    for (int i = 0; i < pips; i++) {
        Quad pip = {bar.x + 1 + (float)(i * PIP_PITCH), bar.y + 1, PIP_PITCH - 1, PIP_PITCH - 1};
        draw_quad(figure->canvas, pip, i < left ? COLOR_CORAL : COLOR_NIGHT);
    }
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
            draw_wounds(&figure, world_placement(world, drawing->scene->level, i));
        }
    }
}

void actor_draw_likeness(const Drawing *drawing, int index, Point feet, SpriteStyle style)
{
    Figure figure = figure_of(drawing, index);
    figure_draw(&figure, feet, style);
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
