#include "squall/view/widgets.h"

#include <math.h>

enum {
    PANEL_BORDER = 8,
    TEXT_INSET = 4,
    TOOLTIP_WIDTH = 220,
    TOOLTIP_REACH = 12, // from the pointer, so that it is not covered
    KNOB_WIDTH = 7,
    SHORTEST_THUMB = 8,
};

void widget_panel(Canvas *canvas, const Art *art, PanelStyle style, Rect area)
{
    static const char *const clips[] = {
        [PANEL_WOOD] = "ui/panel",
        [PANEL_PARCHMENT] = "ui/parchment",
        [PANEL_SLATE] = "ui/slate",
        [PANEL_BUTTON] = "ui/button",
        [PANEL_BUTTON_HOT] = "ui/button_hot",
    };
    clip_draw_nine(canvas, sprites_find(art->sprites, clips[style]), quad_from_rect(area),
                   PANEL_BORDER, 1, (Paint){0});
}

void widget_label(Canvas *canvas, const Art *art, const char *text, int x, int y, Color color)
{
    font_draw(canvas, art->text, text, x, y, (TextStyle){.color = color, .shadow = true});
}

void widget_icon(Canvas *canvas, const Art *art, const char *clip, int x, int y)
{
    clip_draw(canvas, sprites_find(art->sprites, clip), 0, point_at(x, y), (SpriteStyle){0});
}

void widget_icon_in(Canvas *canvas, const Art *art, const char *clip, Rect area, Paint paint)
{
    const Clip *icon = sprites_find(art->sprites, clip);
    if (!icon) {
        return;
    }
    const SpriteFrame *frame = clip_frame(icon, 0);
    int left = paint.flipped ? frame->source.w - frame->pivot_x : frame->pivot_x;
    int x = area.x + (area.w - frame->source.w) / 2 + left;
    int y = area.y + (area.h - frame->source.h) / 2 + frame->pivot_y;
    clip_draw(canvas, icon, 0, point_at(x, y), (SpriteStyle){.paint = paint});
}

static Color text_color(WidgetState state)
{
    if (state == WIDGET_DISABLED) {
        return COLOR_STEEL;
    }
    return state == WIDGET_HOT ? COLOR_FLAME : COLOR_WHITE;
}

static void draw_centred(Canvas *canvas, const Art *art, const char *text, Rect area, Color color)
{
    TextStyle style = {color, ALIGN_CENTRE, .shadow = true, .limit = area.w};
    int y = area.y + (area.h - font_line_height(art->text)) / 2;
    font_draw(canvas, art->text, text, area.x + (area.w + 1) / 2, y, style);
}

void widget_button(Canvas *canvas, const Art *art, Rect area, const char *label, WidgetState state)
{
    static const PanelStyle panels[] = {[WIDGET_NORMAL] = PANEL_BUTTON,
                                        [WIDGET_HOT] = PANEL_BUTTON_HOT,
                                        [WIDGET_DISABLED] = PANEL_SLATE};
    widget_panel(canvas, art, panels[state], area);
    Rect inside = {area.x + TEXT_INSET / 2, area.y, area.w - TEXT_INSET, area.h};
    draw_centred(canvas, art, label, inside, text_color(state));
}

// How much wider than `width` its button should be; less than 0 if it has room to spare.
static int shortfall(const Art *art, const char *label, int width)
{
    return (label ? font_width(art->text, label) : 0) + 3 * TEXT_INSET - width;
}

Rect widget_row_place(const Art *art, Rect row, const char *const *labels, int count, int index)
{
    int even = row.w / count;
    int wanted = 0;
    int spare = 0;
    for (int i = 0; i < count; i++) {
        wanted += int_max(shortfall(art, labels[i], even), 0);
        spare += int_max(-shortfall(art, labels[i], even), 0);
    }
    int moved = int_min(wanted, spare);
    int taken = 0;
    int given = 0;
    Rect place = {row.x, row.y, 0, row.h};
    for (int i = 0; i <= index; i++) {
        taken += int_max(shortfall(art, labels[i], even), 0);
        given += int_max(-shortfall(art, labels[i], even), 0);
        int shift = taken * moved / int_max(wanted, 1) - given * moved / int_max(spare, 1);
        place.x += place.w;
        place.w = row.x + (i + 1) * even + shift - place.x;
    }
    return place;
}

// A dark hollow, with an edge whose corners are cut.
static void draw_well(Canvas *canvas, Rect area, Color edge)
{
    draw_rect(canvas, (Rect){area.x + 1, area.y, area.w - 2, area.h}, edge);
    draw_rect(canvas, (Rect){area.x, area.y + 1, area.w, area.h - 2}, edge);
    draw_rect(canvas, rect_grown(area, -1), COLOR_TAR);
}

// Lit from above.
static void draw_bar(Canvas *canvas, Rect area, Color color)
{
    draw_rect(canvas, area, color);
    draw_rect(canvas, (Rect){area.x, area.y, area.w, 1}, color_faded(COLOR_WHITE, 0.5F));
    draw_rect(canvas, (Rect){area.x, area.y + area.h - 1, area.w, 1}, color_faded(COLOR_INK, 0.3F));
}

static int share(int length, float fraction)
{
    return (int)lroundf((float)length * float_clamp(fraction, 0, 1));
}

void widget_progress(Canvas *canvas, Rect area, float fraction, Color color)
{
    draw_well(canvas, area, COLOR_INK);
    Rect bar = rect_grown(area, -1);
    bar.w = share(bar.w, fraction);
    draw_bar(canvas, bar, color);
}

void widget_slider(Canvas *canvas, Rect area, float fraction, WidgetState state)
{
    Rect track = {area.x, area.y + area.h / 2 - 3, area.w, 6};
    widget_progress(canvas, track, fraction, state == WIDGET_DISABLED ? COLOR_SLATE : COLOR_LAGOON);
    Rect knob = {area.x + share(area.w - KNOB_WIDTH, fraction), track.y - 3, KNOB_WIDTH, 12};
    draw_well(canvas, knob, COLOR_INK);
    draw_bar(canvas, rect_grown(knob, -1), state == WIDGET_NORMAL ? COLOR_PINE : text_color(state));
}

void widget_scrollbar(Canvas *canvas, Rect area, int first, int shown, int total)
{
    if (total <= shown) {
        return;
    }
    draw_rect(canvas, area, color_faded(COLOR_INK, 0.6F));
    int length = int_max(share(area.h, (float)shown / (float)total), SHORTEST_THUMB);
    int top = share(area.h - length, (float)first / (float)(total - shown));
    draw_bar(canvas, (Rect){area.x, area.y + top, area.w, length}, COLOR_PINE);
}

void widget_checkbox(Canvas *canvas, const Art *art, Rect area, bool checked, WidgetState state)
{
    draw_well(canvas, area, state == WIDGET_NORMAL ? COLOR_PINE : text_color(state));
    if (checked) {
        Color color = state == WIDGET_DISABLED ? COLOR_STEEL : COLOR_FOAM;
        draw_centred(canvas, art, "✓", area, color);
    }
}

void widget_text_field(Canvas *canvas, const Art *art, Rect area, const char *text, int caret)
{
    draw_well(canvas, area, caret >= 0 ? COLOR_GOLD : COLOR_SLATE);
    Rect inside = {area.x + TEXT_INSET, area.y, area.w - 2 * TEXT_INSET, area.h};
    int caret_x = caret >= 0 ? font_width_of(art->text, text, (size_t)caret) : 0;
    int x = inside.x - int_max(0, caret_x + 1 - inside.w);
    int y = area.y + (area.h - font_line_height(art->text)) / 2;

    Rect outer = canvas_narrow_clip(canvas, inside);
    font_draw(canvas, art->text, text, x, y, (TextStyle){.color = COLOR_WHITE});
    if (caret >= 0) {
        draw_rect(canvas, (Rect){x + caret_x, y, 1, font_line_height(art->text)}, COLOR_GOLD);
    }
    canvas_clip(canvas, outer);
}

void widget_tooltip(Canvas *canvas, const Art *art, const char *text, int x, int y)
{
    Rect bounds = canvas_bounds(canvas);
    Rect panel = rect_grown(font_measure(art->text, text, TOOLTIP_WIDTH), TEXT_INSET);
    panel.x = int_max(0, int_min(x + TOOLTIP_REACH / 2, bounds.w - panel.w));
    panel.y = y + TOOLTIP_REACH;
    if (panel.y + panel.h > bounds.h) {
        panel.y = int_max(0, y - panel.h - TOOLTIP_REACH / 2);
    }
    widget_panel(canvas, art, PANEL_SLATE, panel);
    font_draw(canvas, art->text, text, panel.x + TEXT_INSET, panel.y + TEXT_INSET,
              (TextStyle){.color = COLOR_PEARL, .wrap = TOOLTIP_WIDTH});
}
