#include "bubble.h"

// In px.
enum {
    PADDING_ACROSS = 6,
    PADDING_DOWN = 4,
    LEAST_TEXT_WIDTH = 16,
    NAME_HEIGHT = 12,
    MORE_WIDTH = 7, // of the mark that says that the line goes on
    GAP = 9,        // between it and the speaker, which the tail crosses
    TAIL_LENGTH = 6,
    TAIL_HALF = 4,
    TAIL_INSET = 10,
    STOREY = 34, // from one row of berths to the next
    SCREEN_MARGIN = 4,
    HUD_HEIGHT = 30,
    SIGHT_MARGIN = 8, // by which a speaker must come back into view, so that it does not flicker
    CLEARANCE = 4,    // round heroes and threats
};

enum {
    POP_TICKS = 4,
    DWELL_TICKS = 24,     // in one berth, however crowded
    FORESIGHT_TICKS = 12, // for which it allows for things that move
    BERTH_COST = 12,      // px² that a berth may cover, for each place that it is preferred by
    MOVING_COST = 60,     // px² that a move must save
    HERO_WORTH = 3,
};

#define EASE 0.2F
#define HOVER_EASE 0.07F // up and down over a hero, so that it can be read as he jumps
#define FADED 0.35F
#define FADE_RATE 0.08F

// In order of preference: across from the speaker, in its own half widths; and up, in storeys.
static const struct {
    int side, storey;
} berths[] = {{0, 0}, {-1, 0}, {1, 0}, {0, 1}, {-1, 1}, {1, 1}, {0, -1}, {-1, -1}, {1, -1}, {0, 2}};

static Rect on_canvas(Box box, Box view)
{
    return (Rect){fixed_floor(box.x - view.x), fixed_floor(box.y - view.y), fixed_floor(box.w),
                  fixed_floor(box.h)};
}

static Texture *face_of(const Bubble *bubble, const Conversation *conversation)
{
    return bubble->is_at_edge ? performer_portrait(conversation->performer, conversation->line.mood)
                              : NULL;
}

// Whoever cannot be seen, or was spoken to, or has no portrait to know him by, is named.
static const char *name_of(const Bubble *bubble, const Conversation *conversation)
{
    const Character *character = &conversation->performer->character;
    bool is_named =
        bubble->is_at_edge || conversation->body == conversation->talker || !character->mood_count;
    return is_named && character->name[0]
               ? company_name(conversation->company, conversation->performer)
               : NULL;
}

static Rect measure(const Bubble *bubble, const Conversation *conversation)
{
    const char *name = name_of(bubble, conversation);
    int name_width = name ? font_width(conversation->company->art->text, name) : 0;
    int width = int_max(conversation->passage.width, int_min(name_width, BUBBLE_TEXT_WIDTH));
    Rect size = {.w = int_max(width, LEAST_TEXT_WIDTH) + 2 * PADDING_ACROSS +
                      (conversation_has_more(conversation) ? MORE_WIDTH : 0),
                 .h = conversation->passage.height + 2 * PADDING_DOWN + (name ? NAME_HEIGHT : 0)};
    if (face_of(bubble, conversation)) {
        size.w += FACE_SIZE + PADDING_DOWN;
        size.h = int_max(size.h, FACE_SIZE + 2 * PADDING_DOWN);
    }
    return size;
}

static Rect kept_inside(Rect area, Rect screen)
{
    area.x = int_max(int_min(area.x, screen.w - SCREEN_MARGIN - area.w), SCREEN_MARGIN);
    area.y = int_max(int_min(area.y, screen.h - SCREEN_MARGIN - area.h), HUD_HEIGHT);
    return area;
}

static Rect berth_area(const Bubble *bubble, int berth, Rect size, Rect speaker, Rect screen)
{
    int side = berths[berth].side;
    int storey = berths[berth].storey;
    Rect area = size;
    if (bubble->is_at_edge) {
        // Down the edge that is nearer to him, and then down the other.
        int rows = COUNT_OF(berths) / 2;
        bool is_right = (speaker.x > screen.w / 2) != (berth >= rows);
        int row = speaker.y > screen.h ? rows - 1 - berth % rows : berth % rows;
        area.x = is_right ? screen.w : 0;
        area.y = HUD_HEIGHT + SCREEN_MARGIN + row * (screen.h - HUD_HEIGHT - size.h) / (rows - 1);
    } else {
        area.x = speaker.x + speaker.w / 2 - size.w / 2 + side * (size.w / 2 - TAIL_INSET);
        area.y =
            storey < 0 ? speaker.y + speaker.h + GAP : speaker.y - GAP - size.h - storey * STOREY;
    }
    return kept_inside(area, screen);
}

static int overlap(Rect a, Rect b)
{
    Rect shared = rect_intersection(a, b);
    return shared.w * shared.h;
}

static int covered_of(Rect area, const Body *body, Box view, int ticks)
{
    Box path = box_swept(body->box, (Vec){body->velocity.x * ticks, body->velocity.y * ticks / 2});
    return overlap(area, rect_grown(on_canvas(path, view), CLEARANCE));
}

// How much of heroes and threats it would hide, in px², if they went on as they are for `ticks`.
static int covered(Rect area, const BubbleSetting *setting, int ticks)
{
    const World *world = setting->scene->world;
    int total = 0;
    for (int i = 0; i < world->hero_count; i++) {
        total += (hero_is_aboard(&world->heroes[i]) ? HERO_WORTH : 0) *
                 covered_of(area, &world->heroes[i].body, setting->view,
                            setting->follows_hero ? 0 : ticks);
    }
    for (int index = 0; index < world->actor_count; index++) {
        const Actor *actor = &world->actors[index];
        const ActorKind *kind = actor_kind(actor->kind);
        bool is_creature = kind->look.style == STYLE_CREATURE && (kind->traits & TRAIT_TARGET);
        if (!actor->gone && !actor_is_down(actor) &&
            (is_creature || kind->line_of_fire || (kind->traits & TRAIT_MISSILE))) {
            total += covered_of(area, &actor->body, setting->view, ticks);
        }
    }
    return total;
}

static void choose_berth(Bubble *bubble, const BubbleSetting *setting, Rect size, Rect speaker,
                         bool is_new)
{
    if (!is_new && bubble->settled++ < DWELL_TICKS) {
        return;
    }
    Rect screen = on_canvas(setting->view, setting->view);
    int least = INT32_MAX;
    int best = 0;
    for (int berth = 0; berth < COUNT_OF(berths); berth++) {
        Rect area = berth_area(bubble, berth, size, speaker, screen);
        int cost = covered(area, setting, FORESIGHT_TICKS) + overlap(area, setting->taken) +
                   overlap(area, speaker) +
                   overlap(area, on_canvas(setting->companion, setting->view)) +
                   berth * BERTH_COST + (is_new || berth == bubble->berth ? 0 : MOVING_COST);
        best = cost < least ? berth : best;
        least = int_min(cost, least);
    }
    bubble->settled = is_new || best != bubble->berth ? 0 : bubble->settled;
    bubble->berth = best;
}

static void move_to(Bubble *bubble, Rect goal, Rect speaker, Point origin, bool is_new)
{
    Point corner = point_moved(point_at(goal.x, goal.y), origin.x, origin.y);
    if (!is_new) {
        // He must not jump into it, so it gives way upward at once.
        bool hovers = bubble->rides_view && corner.y > bubble->corner.y;
        corner.x = bubble->corner.x + (corner.x - bubble->corner.x) * EASE;
        corner.y =
            bubble->corner.y + (corner.y - bubble->corner.y) * (hovers ? HOVER_EASE : 2 * EASE);
    }
    bubble->earlier = is_new ? corner : bubble->corner;
    bubble->corner = corner;
    bubble->tip = point_moved(point_at(speaker.x + speaker.w / 2, speaker.y), origin.x, origin.y);
    bubble->area = (Rect){(int)(corner.x - origin.x), (int)(corner.y - origin.y), goal.w, goal.h};
}

void bubble_tick(Bubble *bubble, const Conversation *conversation, BubbleSetting setting)
{
    // Whole pixels, or rounding would make it tremble against the level as the view moves.
    setting.view.x = PIXELS(fixed_floor(setting.view.x));
    setting.view.y = PIXELS(fixed_floor(setting.view.y));
    Rect screen = on_canvas(setting.view, setting.view);
    Rect speaker = setting.speaker ? on_canvas(*setting.speaker, setting.view) : (Rect){0};
    bool is_new_page = bubble->page != conversation->pages;
    Rect in_sight =
        rect_grown(screen, bubble->is_at_edge && !is_new_page ? -3 * SIGHT_MARGIN : -SIGHT_MARGIN);
    bool is_at_edge = !setting.follows_hero && overlap(speaker, in_sight) == 0;
    bool is_new = is_new_page || is_at_edge != bubble->is_at_edge;

    bubble->page = conversation->pages;
    bubble->age = is_new ? 0 : bubble->age + 1;
    bubble->is_at_edge = is_at_edge;
    bubble->sign = setting.taken;
    bubble->rides_view = is_at_edge || setting.follows_hero;
    Rect size = measure(bubble, conversation);
    choose_berth(bubble, &setting, size, speaker, is_new);
    Point origin =
        bubble->rides_view ? (Point){0, 0} : point_from_vec((Vec){setting.view.x, setting.view.y});
    move_to(bubble, berth_area(bubble, bubble->berth, size, speaker, screen), speaker, origin,
            is_new);

    // Where there is no clear place, what is behind it shows through.
    float change =
        covered(rect_grown(bubble->area, -CLEARANCE), &setting, 0) > 0 ? -FADE_RATE : FADE_RATE;
    bubble->opacity = is_new ? 1 : float_clamp(bubble->opacity + change, FADED, 1);
}

// Each pixel is filled once, so that it can be seen through.
static void draw_skin(Canvas *canvas, Rect area, Color fill, Color ink)
{
    int right = area.x + area.w - 1;
    int bottom = area.y + area.h - 1;
    draw_rect(canvas, rect_padded(area, -1, -2), fill);
    for (int row = 0; row < 2; row++) {
        int inner = row ? bottom - 1 : area.y + 1;
        draw_rect(canvas, (Rect){area.x + 2, row ? bottom : area.y, area.w - 4, 1}, ink);
        draw_rect(canvas, (Rect){area.x + 2, inner, area.w - 4, 1},
                  row ? color_faded(COLOR_MIST, (float)fill.alpha / UINT8_MAX) : fill);
        draw_rect(canvas, (Rect){area.x + 1, inner, 1, 1}, ink);
        draw_rect(canvas, (Rect){right - 1, inner, 1, 1}, ink);
        draw_rect(canvas, (Rect){row ? right : area.x, area.y + 2, 1, area.h - 4}, ink);
    }
}

// It reaches the speaker even from a far berth, but passes behind a sign's text.
static void draw_tail(Canvas *canvas, Rect area, Point tip, Rect sign, Color fill, Color ink)
{
    bool is_below = tip.y < (float)area.y;
    int root = int_clamp((int)tip.x, area.x + TAIL_INSET, area.x + area.w - TAIL_INSET);
    int first = is_below ? area.y + 1 : area.y + area.h - 2;
    int gap = is_below ? 0 : (int)tip.y - first - GAP;
    int length = TAIL_LENGTH + 1 + int_clamp(gap, 0, STOREY) * 2 / 3;
    int lean = int_clamp((int)tip.x - root, -length, length);
    for (int row = 0; row <= length; row++) {
        int half = TAIL_HALF * (length - row) / length;
        Rect span = {root + lean * row / length - half, first + (is_below ? -row : row), 2 * half,
                     1};
        if (row > TAIL_LENGTH && overlap(rect_grown(span, 1), sign) > 0) {
            continue;
        }
        if (row > 0) {
            draw_rect(canvas, (Rect){span.x - 1, span.y, 1, 1}, ink);
            draw_rect(canvas, (Rect){span.x + span.w, span.y, 1, 1}, ink);
        }
        draw_rect(canvas, span, fill);
    }
}

static void draw_contents(const Bubble *bubble, const Conversation *conversation,
                          const Drawing *drawing, Rect area)
{
    Canvas *canvas = drawing->canvas;
    Rect text = rect_padded(area, -PADDING_ACROSS, -PADDING_DOWN);
    Texture *face = face_of(bubble, conversation);
    if (face) {
        Rect frame = {area.x + PADDING_DOWN, text.y, FACE_SIZE, FACE_SIZE};
        draw_frame(canvas, quad_from_rect(rect_grown(frame, 1)),
                   color_faded(COLOR_INK, bubble->opacity));
        portrait_draw(canvas, face, conversation_expression(conversation), frame,
                      (Paint){.fade = 1 - bubble->opacity});
        text.x += FACE_SIZE + PADDING_DOWN;
    }
    const char *name = name_of(bubble, conversation);
    if (name) {
        font_draw(canvas, drawing->art->text, name, text.x, text.y,
                  (TextStyle){color_faded(COLOR_SEA, bubble->opacity), .limit = BUBBLE_TEXT_WIDTH});
        text.y += NAME_HEIGHT;
    }
    passage_draw(&conversation->passage, canvas, drawing->art, conversation->options.buttons,
                 point_at(text.x, text.y),
                 (PassageStyle){conversation->typed, conversation->age, bubble->opacity});
    if (conversation_has_more(conversation) && !conversation_is_typing(conversation)) {
        clip_draw(canvas, sprites_find(drawing->art->sprites, "talker/more"), conversation->age,
                  point_at(area.x + area.w - MORE_WIDTH, area.y + area.h - MORE_WIDTH),
                  (SpriteStyle){0});
    }
}

void bubble_draw(const Bubble *bubble, const Conversation *conversation, const Drawing *drawing)
{
    Point corner = point_between(bubble->earlier, bubble->corner, drawing->blend);
    Point tip = bubble->tip;
    if (!bubble->rides_view) {
        corner = lens_point(drawing->lens, (Point){roundf(corner.x), roundf(corner.y)});
        tip = lens_point(drawing->lens, tip);
    }
    Rect area = {(int)roundf(corner.x), (int)roundf(corner.y), bubble->area.w, bubble->area.h};
    area = kept_inside(area, canvas_bounds(drawing->canvas));
    Color paper = conversation->speech.speakers[0] >= 0 ? COLOR_PEARL : COLOR_WHITE;
    Color fill = color_faded(paper, bubble->opacity);
    Color ink = color_faded(COLOR_INK, bubble->opacity);

    int unopened = int_max(POP_TICKS - bubble->age, 0);
    draw_skin(drawing->canvas,
              rect_padded(area, -area.w * unopened / (3 * POP_TICKS),
                          -area.h * unopened / (3 * POP_TICKS)),
              fill, ink);
    if (unopened > 0) {
        return;
    }
    if (!bubble->is_at_edge) {
        draw_tail(drawing->canvas, area, tip, bubble->sign, fill, ink);
    }
    draw_contents(bubble, conversation, drawing, area);
}
