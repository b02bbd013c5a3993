#include "gap_tag.h"

// In px.
enum {
    MARGIN = 6,
    HEIGHT = 20,
    PITCH = 22,
    PADDING = 8,
};

Phrase gap_text(int gap)
{
    char time[TIME_TEXT_SIZE];
    return phrase_format("%c%s", gap < 0 ? '-' : '+', text_from_ticks(time, int_abs(gap)));
}

Color gap_color(int gap)
{
    return gap <= 0 ? COLOR_SHALLOWS : COLOR_FLAME;
}

int gap_tag_top(int row)
{
    return MARGIN + row * PITCH;
}

void gap_tag_draw(Canvas *canvas, const Art *art, int row, const char *text, Color color)
{
    int width = font_width(art->text, text) + 2 * PADDING;
    Rect panel = {(canvas_bounds(canvas).w - width) / 2, gap_tag_top(row), width, HEIGHT};
    widget_panel(canvas, art, PANEL_SLATE, panel);
    widget_label(canvas, art, text, panel.x + PADDING,
                 panel.y + (HEIGHT - font_line_height(art->text)) / 2, color);
}
