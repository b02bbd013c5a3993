#include "scene_box.h"

#include "squall/base/language.h"

// In px.
enum {
    BOX_WIDTH = 420,
    BOX_HEIGHT = 60,
    LOW_MARGIN = 20, // under the box, for the prompts
    HIGH_TOP = 104,  // under a level's title card
    INSET = 9,
    TEXT_GAP = 12,
    TEXT_TOP = 13,
    TAB_HEIGHT = 18,
    TAB_PADDING = 9,
    PROMPT_GAP = 4,
    PROMPT_PADDING = 3,
    MORE_INSET = 13,
    HOP = 4,
};

enum {
    OPENING_TICKS = 12,
    HOP_TICKS = 8,
};

#define LOWEST_CLEAR_HERO 0.735F // of the way down the screen

static const char *const skip_prompt = TR_NOOP("{back} Skip");
static const char *const next_prompt = TR_NOOP("{accept} Next");

static bool has_scene(const Conversation *conversation)
{
    return conversation->talker != NOBODY && conversation->is_scene;
}

void scene_box_tick(SceneBox *box, const Conversation *conversation, float hero_depth)
{
    if (box->openness == 0) {
        *box = (SceneBox){.is_high = hero_depth > LOWEST_CLEAR_HERO};
    }
    box->openness = int_approach(box->openness, has_scene(conversation) ? OPENING_TICKS : 0, 1);
    box->since_change = box->performer == conversation->performer ? box->since_change + 1 : 0;
    box->performer = conversation->performer;
}

bool scene_box_is_open(const SceneBox *box)
{
    return box->openness == OPENING_TICKS;
}

static Rect box_area(const SceneBox *box, Rect screen)
{
    return (Rect){(screen.w - BOX_WIDTH) / 2,
                  box->is_high ? HIGH_TOP : screen.h - LOW_MARGIN - BOX_HEIGHT, BOX_WIDTH,
                  BOX_HEIGHT};
}

// Under the box, and ending at `right`. With a NULL canvas it only measures.
static Rect draw_prompt(Canvas *canvas, const Conversation *conversation, const char *text,
                        Rect box, int right)
{
    const Art *art = conversation->company->art;
    ButtonNames buttons = conversation->options.buttons;
    TextStyle style = {COLOR_PEARL, ALIGN_RIGHT, .shadow = true};
    int x = right - PROMPT_PADDING;
    int y = box.y + box.h + PROMPT_GAP;
    Rect area = rect_grown(widget_prompt(NULL, art, text, buttons, x, y, style), PROMPT_PADDING);
    if (canvas) {
        draw_rect(canvas, area, color_faded(COLOR_INK, 0.6F));
        widget_prompt(canvas, art, text, buttons, x, y, style);
    }
    return area;
}

Rect scene_box_skip_area(const SceneBox *box, const Conversation *conversation, Rect screen)
{
    Rect area = box_area(box, screen);
    return draw_prompt(NULL, conversation, tr(skip_prompt), area, area.x + area.w - INSET);
}

static void draw_framed(Canvas *canvas, Texture *portrait, PortraitFrame frame, Rect area,
                        bool is_flipped)
{
    draw_rect(canvas, rect_grown(area, 3), COLOR_INK);
    draw_rect(canvas, rect_grown(area, 2), COLOR_BRASS);
    draw_rect(canvas, (Rect){area.x - 2, area.y - 2, area.w + 3, area.h + 3}, COLOR_FLAME);
    draw_rect(canvas, rect_grown(area, 1), COLOR_TAR);
    draw_rect(canvas, area, COLOR_SLATE);
    portrait_draw(canvas, portrait, frame, area, (Paint){.flipped = is_flipped});
}

static void draw_name(Canvas *canvas, const Company *company, const Performer *performer, Rect text,
                      bool is_on_right)
{
    const Art *art = company->art;
    const char *name = company_name(company, performer);
    int width = int_min(font_width(art->text, name), text.w - 2 * TAB_PADDING);
    Rect tab = {text.x - PROMPT_GAP, text.y - TEXT_TOP - TAB_HEIGHT / 2 - 1,
                width + 2 * TAB_PADDING, TAB_HEIGHT};
    tab.x = is_on_right ? text.x + text.w + PROMPT_GAP - tab.w : tab.x;
    widget_panel(canvas, art, PANEL_WOOD, tab);
    font_draw(canvas, art->text, name, tab.x + TAB_PADDING,
              tab.y + (TAB_HEIGHT - font_line_height(art->text)) / 2,
              (TextStyle){performer->character.color, .shadow = true, .limit = width});
}

// The hero's side has the left, and whoever he meets faces him from the right.
static void draw_contents(const SceneBox *box, const Conversation *conversation, Canvas *canvas,
                          Rect area)
{
    const Art *art = conversation->company->art;
    const Character *character = &conversation->performer->character;
    Texture *portrait = performer_portrait(conversation->performer, conversation->line.mood);
    bool is_on_right = portrait && character->part == PART_BYSTANDER;
    Rect text = {area.x + INSET + PROMPT_GAP, area.y + TEXT_TOP, SCENE_TEXT_WIDTH, 0};
    if (portrait) {
        int hop = HOP * int_max(HOP_TICKS - box->since_change, 0) / HOP_TICKS;
        Rect frame = {is_on_right ? area.x + area.w - INSET - PORTRAIT_SIZE : area.x + INSET,
                      area.y + area.h - INSET - PORTRAIT_SIZE - hop, PORTRAIT_SIZE, PORTRAIT_SIZE};
        draw_framed(canvas, portrait, conversation_expression(conversation), frame, is_on_right);
        text.x = is_on_right ? text.x : frame.x + frame.w + TEXT_GAP;
    }
    if (character->name[0]) {
        draw_name(canvas, conversation->company, conversation->performer, text, is_on_right);
    }
    passage_draw(&conversation->passage, canvas, art, conversation->options.buttons,
                 point_at(text.x, text.y),
                 (PassageStyle){conversation->typed, conversation->age, 1});
    if (conversation->typed == conversation->passage.count) {
        clip_draw(canvas, sprites_find(art->sprites, "talker/more"), conversation->age,
                  point_at(text.x + text.w + PROMPT_GAP, area.y + area.h - MORE_INSET),
                  (SpriteStyle){0});
    }
}

void scene_box_draw(const SceneBox *box, const Conversation *conversation, Canvas *canvas)
{
    if (box->openness == 0) {
        return;
    }
    // It unrolls from its middle, like a sign.
    Rect area = box_area(box, canvas_bounds(canvas));
    int shut = OPENING_TICKS - box->openness;
    int rolled = (area.w / 2 - TEXT_GAP) * shut * shut / (OPENING_TICKS * OPENING_TICKS);
    widget_panel(canvas, conversation->company->art, PANEL_PARCHMENT,
                 rect_padded(area, -rolled, 0));
    if (shut > 0 || !has_scene(conversation)) {
        return;
    }
    draw_contents(box, conversation, canvas, area);
    Rect skip = draw_prompt(canvas, conversation, tr(skip_prompt), area, area.x + area.w - INSET);
    draw_prompt(canvas, conversation, tr(next_prompt), area, skip.x - PROMPT_GAP);
}
