#include "links.h"

#include <math.h>
#include <stdlib.h>

#include "link_routes.h"
#include "squall/sim/wiring.h"

enum {
    MOST_LINKS = 1024,
    LONGEST_CHAIN = 16, // of relays, one after another
    NO_LINK = -1,
    THICKNESS = 7,      // px of the pictures that are repeated along a link
    PULSE_SPEED = 7,    // px a tick, at least
    LONGEST_PULSE = 36, // ticks
    PULSE_BEADS = 4,
    BEAD_SPACING = 6,   // px
    GLINT_SPACING = 40, // px between those that drift along a link that has power
    VIEW_MARGIN = 16,
    SETTLED = 1 << 20, // an age at which nothing is moving
};

typedef struct {
    int source;   // the switch's index
    int upstream; // the link into that, if it is a relay; or NO_LINK
    LinkStyle style;
    LinkRoute route;
    Box bounds;
    float length; // px
    bool is_on;
    int age; // ticks since that changed; less than 0 while the pulse is still upstream
} Link;

struct Links {
    Link *items;
    int count, capacity;
};

typedef struct {
    const Level *level;
    Links *links;
    LinkRouter *router; // made when it is first needed
    bool *is_laid;      // for each actor: its links have been
    int8_t *leads_on;   // for each relay: 1 if it works something that shows, -1 if not, 0 unasked
    int lane;
} LinkLayer;

// px from the middles of cells. The first is a little deep, to leave the edge of a floor clear.
static const int lanes[] = {2, 7, -3};

static const char *const style_names[] = {
    [LINK_ROPE] = "rope", [LINK_CHAIN] = "chain", [LINK_PIPE] = "pipe"};

static LinkStyle chosen_style(const Placement *placement)
{
    int row = property_find_role(actor_kind(placement->kind)->properties, ROLE_LINK_STYLE);
    return row < 0 ? LINK_AUTO : (LinkStyle)placement->values[row].number;
}

static bool is_relay(const Placement *placement)
{
    return kind_has(placement->kind, TRAIT_WIRE) && kind_has(placement->kind, TRAIT_POWERED);
}

// Whether a link to this actor would end at something that the player can see.
static bool shows(LinkLayer *layer, int index, int depth)
{
    const Placement *placement = &layer->level->placements[index];
    if (!is_relay(placement)) {
        return !kind_has(placement->kind, TRAIT_STAGING | TRAIT_UNSEEN) ||
               actor_kind(placement->kind)->look.link != LINK_AUTO;
    }
    if (layer->leads_on[index] == 0 && depth < LONGEST_CHAIN) {
        layer->leads_on[index] = -1;
        for (int i = 0; i < placement->targets.count && chosen_style(placement) != LINK_NONE; i++) {
            if (shows(layer, placement->targets.items[i], depth + 1)) {
                layer->leads_on[index] = 1;
            }
        }
    }
    return layer->leads_on[index] > 0;
}

// What hangs from above is reached by its top, and all else by its foot.
static RouteEnd end_at(const Level *level, int index)
{
    const Placement *placement = &level->placements[index];
    Vec centre = box_centre(placement->box);
    if (is_relay(placement)) {
        return (RouteEnd){fixed_floor(centre.x), fixed_floor(centre.y), 0};
    }
    Vec above = {centre.x, placement->box.y - FIXED_ONE};
    Vec below = {centre.x, box_bottom(placement->box) + FIXED_ONE};
    bool is_roofed = grid_contains(&level->grid, above, MARK_SOLID);
    bool stands = grid_contains(&level->grid, below, MARK_SOLID) ||
                  grid_contains(&level->grid, below, MARK_ONEWAY);
    bool hangs = kind_has(placement->kind, TRAIT_SHOWER) || (is_roofed && !stands);
    return (RouteEnd){fixed_floor(centre.x),
                      fixed_floor(hangs ? placement->box.y : box_bottom(placement->box)),
                      hangs ? -1 : 1};
}

static float piece_length(const LinkRoute *route, int piece)
{
    Point from = route->points[piece];
    Point to = route->points[piece + 1];
    return fabsf(to.x - from.x) + fabsf(to.y - from.y);
}

static void add_link(LinkLayer *layer, Link link, int target)
{
    const Level *level = layer->level;
    layer->router = layer->router ? layer->router : link_router_create(&level->grid);
    link.route = link_router_find(layer->router, end_at(level, link.source), end_at(level, target),
                                  lanes[layer->lane % COUNT_OF(lanes)]);
    Rect bounds = {0};
    for (int i = 0; i < link.route.count; i++) {
        bounds = rect_union(bounds,
                            (Rect){(int)link.route.points[i].x, (int)link.route.points[i].y, 1, 1});
        link.length += i > 0 ? piece_length(&link.route, i - 1) : 0;
    }
    link.bounds = (Box){PIXELS(bounds.x), PIXELS(bounds.y), PIXELS(bounds.w), PIXELS(bounds.h)};
    link.age = SETTLED;
    Links *links = layer->links;
    links->items = memory_grow(links->items, &links->capacity, links->count + 1, sizeof link);
    links->items[links->count++] = link;
}

// `usual` is the style that the switch has unless it, or its machine, says otherwise.
static void lay_links(LinkLayer *layer, int source, LinkStyle usual, int upstream, int depth)
{
    const Placement *placement = &layer->level->placements[source];
    LinkStyle chosen = chosen_style(placement);
    if (layer->is_laid[source] || chosen == LINK_NONE ||
        (chosen == LINK_AUTO && usual == LINK_AUTO) || depth > LONGEST_CHAIN) {
        return;
    }
    layer->is_laid[source] = true;
    for (int i = 0; i < placement->targets.count && layer->links->count < MOST_LINKS; i++) {
        int target = placement->targets.items[i];
        const Placement *machine = &layer->level->placements[target];
        LinkStyle wanted = actor_kind(machine->kind)->look.link;
        bool is_shown =
            shows(layer, target, 0) ||
            (chosen != LINK_AUTO && !kind_has(machine->kind, TRAIT_STAGING | TRAIT_WIRE));
        if (!is_shown) {
            continue;
        }
        LinkStyle style = chosen != LINK_AUTO                          ? chosen
                          : wanted != LINK_AUTO && upstream == NO_LINK ? wanted
                                                                       : usual;
        add_link(layer, (Link){.source = source, .upstream = upstream, .style = style}, target);
        if (is_relay(machine)) {
            lay_links(layer, target, style, layer->links->count - 1, depth + 1);
        }
    }
}

// Only where its links come near those laid before does a switch need a lane of its own.
static int free_lane(const LinkLayer *layer, const Placement *placement)
{
    Box reach = placement->box;
    for (int i = 0; i < placement->targets.count; i++) {
        reach = box_joined(reach, layer->level->placements[placement->targets.items[i]].box);
    }
    int neighbours = 0;
    for (int i = 0, last = NOBODY; i < layer->links->count; i++) {
        const Link *link = &layer->links->items[i];
        if (link->upstream == NO_LINK && link->source != last &&
            box_overlaps(box_grown(link->bounds, CELL_SIZE, CELL_SIZE), reach)) {
            neighbours++;
            last = link->source;
        }
    }
    return neighbours;
}

Links *links_create(const Level *level)
{
    size_t count = (size_t)level->placement_count + 1;
    LinkLayer layer = {level, memory_allocate(1, sizeof(Links)),
                       .is_laid = memory_allocate(count, sizeof(bool)),
                       .leads_on = memory_allocate(count, sizeof(int8_t))};
    for (int index = 0; index < level->placement_count && level->rules->shows_what_counts;
         index++) {
        const Placement *placement = &level->placements[index];
        if (placement->targets.count > 0) {
            layer.lane = free_lane(&layer, placement);
            lay_links(&layer, index, actor_kind(placement->kind)->look.link, NO_LINK, 0);
        }
    }
    if (layer.router) {
        link_router_destroy(layer.router);
    }
    free(layer.is_laid);
    free(layer.leads_on);
    return layer.links;
}

void links_destroy(Links *links)
{
    if (links) {
        free(links->items);
        free(links);
    }
}

// In ticks.
static float pulse_time(const Link *link)
{
    return fmaxf(fminf(link->length / PULSE_SPEED, LONGEST_PULSE), 1);
}

void links_tick(Links *links, const World *world, bool at_once)
{
    for (Link *link = links->items; link && link < links->items + links->count; link++) {
        bool is_on = wiring_is_on(world, link->source);
        link->age = at_once ? SETTLED : int_min(link->age + 1, SETTLED);
        if (is_on != link->is_on && !at_once) {
            const Link *upstream = link->upstream == NO_LINK ? NULL : &links->items[link->upstream];
            link->age = upstream ? int_min(upstream->age - (int)pulse_time(upstream), 0) : 0;
        }
        link->is_on = is_on;
    }
}

static void draw_part(const Drawing *drawing, const char *group, const char *part, int age,
                      Point at)
{
    SpriteStyle style = {.scale_x = drawing->lens.zoom, .scale_y = drawing->lens.zoom};
    clip_draw(drawing->canvas, sprites_find_in(drawing->art->sprites, group, part), age,
              lens_point(drawing->lens, at), style);
}

static void draw_piece(const Drawing *drawing, const Link *link, int piece)
{
    Point from = link->route.points[piece];
    Point to = link->route.points[piece + 1];
    bool is_level = from.y == to.y;
    float length = piece_length(&link->route, piece);
    float half = floorf(THICKNESS / 2.0F);
    Point corner =
        lens_point(drawing->lens, is_level ? (Point){fminf(from.x, to.x), from.y - half}
                                           : (Point){from.x - half, fminf(from.y, to.y)});
    float zoom = drawing->lens.zoom;
    Quad area = {canvas_snap(drawing->canvas, corner.x), canvas_snap(drawing->canvas, corner.y),
                 (is_level ? length : THICKNESS) * zoom, (is_level ? THICKNESS : length) * zoom};
    clip_draw_tiled(drawing->canvas,
                    sprites_find_in(drawing->art->sprites, style_names[link->style],
                                    is_level ? "level" : "upright"),
                    area, zoom, (Paint){0});
}

// Draws a mark `distance` px along, if that is on the link and in view.
static void draw_along(const Drawing *drawing, const Link *link, float distance, const char *mark,
                       int age)
{
    for (int piece = 0; piece + 1 < link->route.count && distance >= 0; piece++) {
        float length = piece_length(&link->route, piece);
        if (distance < length) {
            Point at = point_between(link->route.points[piece], link->route.points[piece + 1],
                                     distance / length);
            Vec place = vec_from_point(at);
            if (drawing_is_near(drawing, (Box){place.x, place.y, 1, 1}, VIEW_MARGIN)) {
                draw_part(drawing, "link", mark, age, at);
            }
        }
        distance -= length;
    }
}

// A link that has power glints all along. Power comes as a bright bead, and goes as a hollow one.
static void draw_power(const Drawing *drawing, const Link *link)
{
    float front = ((float)link->age + drawing->blend) / pulse_time(link) * link->length;
    int drift = drawing->scene->world->clock / 2 % GLINT_SPACING;
    for (int distance = drift; (float)distance < link->length; distance += GLINT_SPACING) {
        if (((float)distance < front) == link->is_on) {
            draw_along(drawing, link, (float)distance, "glint", 0);
        }
    }
    for (int bead = PULSE_BEADS - 1; bead >= 0 && link->age < SETTLED; bead--) {
        draw_along(drawing, link, front - (float)(bead * BEAD_SPACING), link->is_on ? "on" : "off",
                   bead);
    }
}

static void draw_pieces(const Drawing *drawing, const Link *link)
{
    for (int piece = 0; piece + 1 < link->route.count; piece++) {
        draw_piece(drawing, link, piece);
    }
}

static void draw_joints(const Drawing *drawing, const Link *link)
{
    int turn = link->age >= 0 && link->age < LONGEST_PULSE ? link->age : 0;
    for (int i = 0; i < link->route.count; i++) {
        bool is_end = i == 0 || i == link->route.count - 1;
        draw_part(drawing, style_names[link->style], is_end ? "end" : "joint", turn,
                  link->route.points[i]);
    }
}

void links_draw(const Links *links, const Drawing *drawing)
{
    static void (*const passes[])(const Drawing *, const Link *) = {draw_pieces, draw_joints,
                                                                    draw_power};
    for (int pass = 0; pass < COUNT_OF(passes); pass++) {
        for (int i = 0; i < links->count; i++) {
            if (drawing_is_near(drawing, links->items[i].bounds, VIEW_MARGIN)) {
                passes[pass](drawing, &links->items[i]);
            }
        }
    }
}
