#include "debug_overlay.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "squall/base/text.h"
#include "squall/sim/bottle.h"
#include "squall/sim/grapnel.h"
#include "squall/sim/route.h"
#include "squall/sim/sight.h"
#include "squall/view/widgets.h"

enum {
    EDGES_IN_A_CELL = 32,
    CELLS_IN_A_MOVE = 128,
    ROUTE_POINTS = 256,
    ARC_STEPS = 30,
    NORMAL_LENGTH = 4,  // px
    VELOCITY_TICKS = 8, // an arrow shows this much motion
    ACTOR_MARGIN = 256, // px
    READOUT_SIZE = 512,
    READOUT_TOP = 34,
    READOUT_LEFT = 8,
};

static void add_edge(Batch *batch, Lens lens, Segment segment)
{
    Point from = lens_vec(lens, segment.from);
    Point to = lens_vec(lens, segment.to);
    Point middle = point_between(from, to, 0.5F);
    float scale = NORMAL_LENGTH / fmaxf(point_distance(from, to), 1);
    batch_line(batch, from, to, 0);
    batch_line(batch, middle, point_moved(middle, (to.y - from.y) * scale, (from.x - to.x) * scale),
               0);
}

static void draw_edges(const Drawing *drawing)
{
    const Color colors[MARK_COUNT] = {[MARK_SOLID] = COLOR_WHITE,
                                      [MARK_ONEWAY] = COLOR_GOLD,
                                      [MARK_LADDER] = COLOR_LEAF,
                                      [MARK_SPIKES] = COLOR_RED,
                                      [MARK_WATER] = COLOR_SKY};
    Batch batches[MARK_COUNT];
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        batch_begin(&batches[mark], drawing->canvas, colors[mark], BLEND_OVER);
    }
    const Grid *grid = &drawing->scene->level->grid;
    Rect cells = drawing_cells(drawing);
    for (int row = cells.y; row < cells.y + cells.h; row++) {
        for (int column = cells.x; column < cells.x + cells.w; column++) {
            Edge edges[EDGES_IN_A_CELL];
            int count = grid_cell_edges(grid, column, row, edges, EDGES_IN_A_CELL);
            for (int i = 0; i < count; i++) {
                add_edge(&batches[edges[i].mark], drawing->lens, edges[i].segment);
            }
        }
    }
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        batch_end(&batches[mark]);
    }
}

static void draw_tested_cells(const Drawing *drawing, const Body *body, int index)
{
    Surroundings surroundings;
    Box area = box_grown(box_swept(body->box, body->velocity), CELL_SIZE, CELL_SIZE);
    const Space *space =
        scene_space(drawing->scene, area, is_hero_id(index) ? NOBODY : index, &surroundings);
    Box cells[CELLS_IN_A_MOVE];
    int count = mover_tested_cells(*body, space, cells, CELLS_IN_A_MOVE);

    Batch batch;
    batch_begin(&batch, drawing->canvas, color_faded(COLOR_ORCHID, 0.4F), BLEND_OVER);
    for (int i = 0; i < count; i++) {
        Quad cell = lens_box(drawing->lens, cells[i]);
        batch_quad(&batch, (Quad){cell.x + 1, cell.y + 1, cell.w - 1, cell.h - 1});
    }
    batch_end(&batch);
}

// A thick side is one that pressed on something.
static void draw_body(const Drawing *drawing, const Body *body, int index, Color color)
{
    Canvas *canvas = drawing->canvas;
    Quad box = drawing_box(drawing, index);
    draw_frame(canvas, box, color);
    if (body->hit_x != 0) {
        draw_quad(canvas, (Quad){body->hit_x < 0 ? box.x : box.x + box.w - 3, box.y, 3, box.h},
                  COLOR_RED);
    }
    if (body->hit_y != 0) {
        draw_quad(canvas, (Quad){box.x, body->hit_y < 0 ? box.y : box.y + box.h - 3, box.w, 3},
                  COLOR_CORAL);
    }
    Point centre = {box.x + box.w / 2, box.y + box.h / 2};
    draw_arrow(canvas, centre,
               point_moved(centre, lens_length(drawing->lens, body->velocity.x) * VELOCITY_TICKS,
                           lens_length(drawing->lens, body->velocity.y) * VELOCITY_TICKS),
               COLOR_FLAME);
}

static void draw_path(const Drawing *drawing, const Vec *points, int count, int dash, Color color)
{
    Batch batch;
    batch_begin(&batch, drawing->canvas, color, BLEND_OVER);
    for (int i = 0; i + 1 < count; i++) {
        batch_line(&batch, lens_vec(drawing->lens, points[i]),
                   lens_vec(drawing->lens, points[i + 1]), dash);
    }
    batch_end(&batch);
}

static void draw_sight(const Drawing *drawing, Cone cone)
{
    Outline outline;
    sight_cone_outline(drawing->scene, cone, &outline);
    draw_path(drawing, outline.points, outline.count, 0, COLOR_GOLD);
    if (outline.count > 0) {
        const Vec sides[] = {outline.points[0], cone.eye, outline.points[outline.count - 1]};
        draw_path(drawing, sides, COUNT_OF(sides), 0, COLOR_GOLD);
    }
    SightRay rays[SIGHT_RAYS];
    int count = sight_rays(drawing->scene, &drawing->scene->world->heroes[0], cone, rays);
    for (int i = 0; i < count; i++) {
        const Vec ends[] = {rays[i].line.from, rays[i].line.to};
        draw_path(drawing, ends, 2, rays[i].clear ? 0 : 2, rays[i].clear ? COLOR_RED : COLOR_MIST);
    }
}

static void draw_watcher(const Drawing *drawing, int index, const ActorReport *report)
{
    Cone cone;
    if (sight_cone(drawing->scene, index, &cone)) {
        draw_sight(drawing, cone);
    }
    Vec centre = box_centre(drawing->scene->world->actors[index].body.box);
    draw_circle(drawing->canvas, lens_vec(drawing->lens, centre),
                lens_length(drawing->lens, report->hearing), COLOR_ORCHID);
    draw_circle(drawing->canvas, lens_vec(drawing->lens, report->eye),
                lens_length(drawing->lens, report->tracking), COLOR_GOLD);
    if (report->threat.w > 0) {
        draw_frame(drawing->canvas, lens_box(drawing->lens, report->threat), COLOR_RED);
    }
    if (report->has_target) {
        Box believed = box_on_feet(report->target, HERO_WIDTH, HERO_HEIGHT);
        draw_frame(drawing->canvas, lens_box(drawing->lens, believed), COLOR_RED);
    }
    Vec route[ROUTE_POINTS];
    int count = route_describe(drawing->scene, index, route, ROUTE_POINTS);
    for (int i = 0; i < count; i++) {
        route[i].y -= PIXELS(NORMAL_LENGTH); // clear of the ground's own line
    }
    draw_path(drawing, route, count, 0, COLOR_SHALLOWS);
}

// The circle where it was, where it is, and the path between.
static void draw_sweep(const Drawing *drawing, const Body *body, Fixed radius)
{
    const Vec ends[] = {vec_subtract(box_centre(body->box), body->velocity), box_centre(body->box)};
    draw_path(drawing, ends, 2, 0, COLOR_CORAL);
    for (int i = 0; i < COUNT_OF(ends); i++) {
        draw_circle(drawing->canvas, lens_vec(drawing->lens, ends[i]),
                    lens_length(drawing->lens, radius), COLOR_CORAL);
    }
}

static void draw_caption(const Drawing *drawing, int index, const ActorReport *report)
{
    const Actor *actor = &drawing->scene->world->actors[index];
    char text[2 * NUMBER_TEXT_SIZE];
    if (report->capacity > 0) {
        snprintf(text, sizeof text, "%d/%d", report->fill, report->capacity);
    } else if (report->alertness > 0) {
        snprintf(text, sizeof text, "%s %d%%%s", actor_state_name(actor), report->alertness,
                 report->is_open ? " open" : "");
    } else {
        text_copy(text, sizeof text, actor_state_name(actor));
    }
    Quad box = drawing_box(drawing, index);
    font_draw(drawing->canvas, drawing->art->text, text, (int)(box.x + box.w / 2),
              (int)(box.y + box.h) + 2, (TextStyle){COLOR_PEARL, ALIGN_CENTRE, .shadow = true});
}

// From below it, a hero's middle within this half circle can catch it.
static void draw_ring_reach(const Drawing *drawing, int index)
{
    const Scene *scene = drawing->scene;
    Vec anchor = grapnel_anchor(scene->world, scene->level, index);
    Vec points[ARC_STEPS + 2];
    for (int i = 0; i <= ARC_STEPS; i++) {
        points[i] = vec_add(anchor, vec_from_angle(180 * i / ARC_STEPS, ROPE_LONGEST));
    }
    points[ARC_STEPS + 1] = points[0];
    draw_path(drawing, points, COUNT_OF(points), 0, COLOR_PINE);
}

static void draw_actor(const Drawing *drawing, int index)
{
    const Scene *scene = drawing->scene;
    const Actor *actor = &scene->world->actors[index];
    const ActorKind *kind = actor_kind(actor->kind);
    ActorReport report = actor_describe(scene->world, scene->level, index);
    if (kind->traits & TRAIT_RIDER) {
        draw_tested_cells(drawing, &actor->body, index);
    }
    draw_body(drawing, &actor->body, index,
              actor->solidity != SOLIDITY_NONE ? COLOR_WHITE : COLOR_SKY);
    if (kind->traits & TRAIT_WATCHER) {
        draw_watcher(drawing, index, &report);
    }
    if (kind->traits & TRAIT_RING) {
        draw_ring_reach(drawing, index);
    }
    if (report.radius > 0 && (kind->traits & TRAIT_SPAWNED)) {
        draw_sweep(drawing, &actor->body, report.radius);
    } else if (kind->states) {
        draw_caption(drawing, index, &report);
    }
    if (report.capacity > 0) {
        Quad box = drawing_box(drawing, index);
        draw_quad(drawing->canvas, (Quad){box.x, box.y - 1, box.w, 3}, COLOR_SHALLOWS);
    }
}

static void draw_grapnel(const Drawing *drawing, const Hero *hero)
{
    const Scene *scene = drawing->scene;
    int ring = hero_is_roped(hero) ? hero->ring : grapnel_best_ring(scene, hero);
    if (ring != NOBODY) {
        const Vec ends[] = {grapnel_anchor(scene->world, scene->level, ring), grapnel_grip(hero)};
        draw_path(drawing, ends, 2, hero_is_roped(hero) ? 0 : 2, COLOR_FLAME);
        draw_circle(drawing->canvas, lens_vec(drawing->lens, ends[0]),
                    lens_length(drawing->lens, hero->rope), COLOR_FLAME);
    }
}

static void draw_hero(const Drawing *drawing, const Hero *hero)
{
    Box box = hero->body.box;
    if (hero_is_low(hero)) {
        Box standing = box_on_feet(box_feet(box), HERO_WIDTH, HERO_HEIGHT);
        draw_frame(drawing->canvas, lens_box(drawing->lens, standing),
                   color_faded(COLOR_LEAF, 0.4F));
    }
    if (hero->wet > 0) {
        draw_quad(drawing->canvas, drawing_box(drawing, hero_id(hero)),
                  color_faded(COLOR_SKY, 0.5F));
    }
    draw_body(drawing, &hero->body, hero_id(hero), COLOR_LEAF);
    Box blade;
    if (hero_blade(hero, &blade)) {
        draw_frame(drawing->canvas, lens_box(drawing->lens, blade), COLOR_RED);
    }
    draw_grapnel(drawing, hero);
    if (bottle_is_aimed(hero)) {
        BottleArc arc;
        bottle_arc(drawing->scene, hero, hero->throw_angle, &arc);
        draw_path(drawing, arc.points, arc.count, 0, COLOR_FOAM);
    }
}

void debug_overlay_draw_readout(const Drawing *drawing)
{
    const World *world = drawing->scene->world;
    const Body *body = &world->heroes[0].body;
    char x[NUMBER_TEXT_SIZE];
    char y[NUMBER_TEXT_SIZE];
    char text[READOUT_SIZE];
    snprintf(text, sizeof text,
             "tick %d  %s\nx %s\ny %s\nvx %d  vy %d\nhit_x %d  hit_y %d\n%d actors  %d drops",
             world->tick, hero_animation_name(world->heroes[0].animation),
             text_from_number(x, fixed_to_pixels(body->box.x)),
             text_from_number(y, fixed_to_pixels(body->box.y)),
             (int)divide_nearest(body->velocity.x * TICKS_PER_SECOND, FIXED_ONE),
             (int)divide_nearest(body->velocity.y * TICKS_PER_SECOND, FIXED_ONE), body->hit_x,
             body->hit_y, world->actor_count, world->drop_count);
    if (drawing->scene->level->rules->slide) {
        const Hero *hero = &world->heroes[0];
        size_t length = strlen(text);
        snprintf(text + length, sizeof text - length, "\nwet %d  rope %d  bottle %d/%d", hero->wet,
                 fixed_floor(hero->rope), hero->bottle, BOTTLE_FULL);
    }
    Rect area = rect_moved(font_measure(drawing->art->text, text, 0), READOUT_LEFT, READOUT_TOP);
    draw_rect(drawing->canvas, rect_grown(area, 3), color_faded(COLOR_INK, 0.85F));
    font_draw(drawing->canvas, drawing->art->text, text, area.x, area.y,
              (TextStyle){.color = COLOR_PEARL});
}

void debug_overlay_draw(const Drawing *drawing)
{
    const World *world = drawing->scene->world;
    draw_clear(drawing->canvas, color_faded(COLOR_INK, 0.35F));
    for (int i = 0; i < world->hero_count; i++) {
        draw_tested_cells(drawing, &world->heroes[i].body, hero_id(&world->heroes[i]));
    }
    draw_edges(drawing);
    for (int i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        if (!actor->gone && drawing_is_near(drawing, actor->body.box, ACTOR_MARGIN) &&
            !drawing_hides(drawing, i)) {
            draw_actor(drawing, i);
        }
    }
    for (int i = 0; i < world->noise_count; i++) {
        draw_circle(drawing->canvas, lens_vec(drawing->lens, world->noises[i].origin),
                    lens_length(drawing->lens, world->noises[i].full_radius), COLOR_HAZE);
    }
    for (int i = 0; i < world->hero_count; i++) {
        draw_hero(drawing, &world->heroes[i]);
    }
}
