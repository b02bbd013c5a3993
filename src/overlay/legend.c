// What goes beside an audit's picture: the key to its marks, and its findings in words.
#include "glyphs.h"
#include "squall/base/language.h"
#include "squall/formats/labels.h"
#include "squall/overlay/audit_overlay.h"

enum {
    LEGEND_ROW = 2 * GLYPH_REACH + 3,
    GLYPH_ROOM = 2 * GLYPH_REACH + 4,
    ENTRY_GAP = 10,
    PARAGRAPH_GAP = 3,
};

int audit_legend_draw(Canvas *canvas, const Art *art, Rect area)
{
    int x = 0;
    int y = 0;
    for (AuditGlyph glyph = 0; glyph < GLYPH_COUNT; glyph++) {
        int width = GLYPH_ROOM + font_width(art->text, glyph_meaning(glyph));
        if (x > 0 && x + width > area.w) {
            x = 0;
            y += LEGEND_ROW;
        }
        if (canvas) {
            int middle = area.y + y + LEGEND_ROW / 2;
            glyph_draw(canvas, glyph, point_at(area.x + x + GLYPH_REACH, middle));
            font_draw(canvas, art->text, glyph_meaning(glyph), area.x + x + GLYPH_ROOM,
                      middle - font_line_height(art->text) / 2, (TextStyle){.color = COLOR_PEARL});
        }
        x += width + ENTRY_GAP;
    }
    return y + LEGEND_ROW;
}

// Returns the height that it takes.
static int draw_paragraph(Canvas *canvas, const Art *art, Phrase text, Rect area, Color color)
{
    if (canvas) {
        font_draw(canvas, art->text, text.text, area.x, area.y,
                  (TextStyle){.color = color, .wrap = area.w});
    }
    return font_measure(art->text, text.text, area.w).h + PARAGRAPH_GAP;
}

int audit_notes_draw(Canvas *canvas, const Art *art, const Audit *audit, Rect area)
{
    Phrase summary = phrase_format("%s %s", audit_summary(audit).text,
                                   audit->finding_count == 0 ? tr("No findings.") : "");
    int height = draw_paragraph(canvas, art, summary, area, COLOR_WHITE);
    for (int i = 0; i < audit->finding_count; i++) {
        const Finding *finding = &audit->findings[i];
        Phrase text = phrase_format("%d. %s: %s.", i + 1,
                                    label_in_audit(finding_name(finding->kind)), finding->text);
        height += draw_paragraph(canvas, art, text, rect_moved(area, 0, height), COLOR_FLAME);
    }
    return height;
}
