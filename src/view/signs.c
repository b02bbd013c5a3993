#include "signs.h"

#include <math.h>

enum {
    READING_REACH = PIXELS(44), // far enough to read a short sign at a run
    READING_HEIGHT = PIXELS(28),
    OPENING_TICKS = 5,
    TEXT_WIDTH = 200,
    PADDING = 7,
    CLEARANCE = 30, // px over the sign: above the hero's head
    TAIL_HEIGHT = 4,
    SCREEN_MARGIN = 4,
    HUD_HEIGHT = 30,
    HINT_HEIGHT = 24, // px over the thing's box or the hero's, whichever is higher
    HINT_BOB_TICKS = 24,
};

// NULL if the actor has nothing to read.
static const char *text_of(const Scene *scene, int index)
{
    const char *text = actor_describe(scene->world, scene->level, index).text;
    return text && text[0] != '\0' ? text : NULL;
}

static int nearest_sign(const Scene *scene, const Hero *hero)
{
    const World *world = scene->world;
    int found[MAX_NEAR];
    int count =
        scene_find(scene, box_grown(hero->body.box, READING_REACH, READING_HEIGHT), 0, found);
    int nearest = NOBODY;
    Fixed least = INT32_MAX;
    for (int i = 0; i < count && hero_is_exposed(hero); i++) {
        const Actor *actor = &world->actors[found[i]];
        Fixed distance = int_abs(actor->body.box.x - hero->body.box.x);
        if (distance < least && text_of(scene, found[i])) {
            nearest = found[i];
            least = distance;
        }
    }
    return nearest;
}

void sign_bubble_tick(SignBubble *bubble, const Scene *scene, const Viewers *viewers)
{
    bool stays = false;
    for (int i = 0; i < MAX_HEROES && !stays; i++) {
        int nearest = viewers->at[i] ? nearest_sign(scene, viewers->at[i]) : NOBODY;
        stays = nearest != NOBODY && (bubble->openness == 0 || nearest == bubble->sign);
        if (stays) {
            bubble->sign = nearest;
            bubble->reader = i;
        }
    }
    bubble->openness = int_approach(bubble->openness, stays ? OPENING_TICKS : 0, 1);
}

static void draw_tail(Canvas *canvas, int x, int top)
{
    for (int row = 0; row <= TAIL_HEIGHT; row++) {
        int half = TAIL_HEIGHT - row;
        draw_rect(canvas, (Rect){x - half - 1, top + row, 2 * half + 2, 1}, COLOR_INK);
        draw_rect(canvas, (Rect){x - half, top + row, 2 * half, 1}, COLOR_SAND);
    }
}

Rect sign_bubble_draw(const SignBubble *bubble, const Drawing *drawing, ButtonNames buttons)
{
    const World *world = drawing->scene->world;
    if (bubble->openness == 0 || bubble->sign >= world->actor_count ||
        !text_of(drawing->scene, bubble->sign)) {
        return (Rect){0};
    }
    const char *text = wording_show(drawing->wording, text_of(drawing->scene, bubble->sign));
    TextStyle style = {.color = COLOR_TAR, .align = ALIGN_CENTRE, .wrap = TEXT_WIDTH};
    Rect panel = rect_grown(widget_prompt(NULL, drawing->art, text, buttons, 0, 0, style), PADDING);

    Rect view = canvas_bounds(drawing->canvas);
    Quad sign = drawing_box(drawing, bubble->sign);
    int middle = (int)(sign.x + sign.w / 2);
    int top = (int)sign.y - CLEARANCE - panel.h;
    panel.x = int_clamp(middle - panel.w / 2, SCREEN_MARGIN, view.w - SCREEN_MARGIN - panel.w);
    panel.y = top >= HUD_HEIGHT ? top : (int)(sign.y + sign.h) + PADDING;

    // It unrolls from its middle, like a scroll.
    Rect shown = panel;
    shown.w = int_max(panel.w * bubble->openness / OPENING_TICKS, 2 * PADDING);
    shown.x += (panel.w - shown.w) / 2;
    widget_panel(drawing->canvas, drawing->art, PANEL_PARCHMENT, shown);
    if (bubble->openness < OPENING_TICKS) {
        return panel;
    }
    if (panel.y == top) {
        draw_tail(drawing->canvas,
                  int_clamp(middle, panel.x + PADDING, panel.x + panel.w - PADDING),
                  panel.y + panel.h - 2);
    }
    widget_prompt(drawing->canvas, drawing->art, text, buttons, panel.x + panel.w / 2,
                  panel.y + PADDING, style);
    return panel;
}

void use_hint_draw(const Drawing *drawing, const Hero *hero, ButtonNames buttons, int talking)
{
    const World *world = drawing->scene->world;
    bool is_free = hero->mode == HERO_FREE && hero->animation != ANIMATION_PUSH;
    int index = is_free ? scene_usable(drawing->scene, hero) : NOBODY;
    if (index == NOBODY || index == talking || !buttons.name) {
        return;
    }
    Quad box = drawing_box(drawing, index);
    int top = (int)fminf(box.y, drawing_box(drawing, hero_id(hero)).y);
    widget_prompt(drawing->canvas, drawing->art, "{use}", buttons, (int)(box.x + box.w / 2),
                  top - HINT_HEIGHT - world->clock / HINT_BOB_TICKS % 2,
                  (TextStyle){.align = ALIGN_CENTRE});
}
