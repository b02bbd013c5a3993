#include "squall/view/font.h"

#include <stdlib.h>
#include <string.h>

#include "asset.h"
#include "fallback.h"
#include "squall/base/memory.h"
#include "squall/base/utf8.h"
#include "squall/base/writing.h"
#include "squall/view/palette.h"

enum {
    TALLEST_LINE = 256,   // px
    FIRST_PRINTED = 0xa0, // of the characters beyond ASCII
};

static const char ellipsis[] = "…";

typedef struct {
    uint32_t code;
    Texture *texture;
    Rect source;
    int offset_x, offset_y, advance;
} Glyph;

struct Font {
    Texture *texture;
    int line_height;
    int baseline; // px from a line's top
    Fallback *fallback;
    Glyph *glyphs; // in order of code
    int glyph_count;
    const Glyph *unknown;
};

static int compare_glyphs(const void *a, const void *b)
{
    return int_sign((int64_t)((const Glyph *)a)->code - ((const Glyph *)b)->code);
}

static const Glyph *find_glyph(const Font *font, uint32_t code)
{
    Glyph key = {.code = code == '\t' ? ' ' : code};
    return bsearch(&key, font->glyphs, (size_t)font->glyph_count, sizeof key, compare_glyphs);
}

bool font_has(const Font *font, uint32_t character)
{
    return find_glyph(font, character) != NULL;
}

static bool read_fallback(Font *font, const cJSON *description, Error *error)
{
    const char *name = "#ffffff";
    Color color;
    font->baseline = font->line_height;
    if (!json_get_int(description, "baseline", 1, TALLEST_LINE, &font->baseline, error) ||
        !json_get_text(description, "color", &name, error)) {
        return false;
    }
    if (!color_parse(name, &color)) {
        return error_set(error, "\"%s\" is not a colour", name);
    }
    font->fallback = fallback_create(font->baseline + 2, color);
    return true;
}

static bool read_font(void *target, const cJSON *description, const char *folder, Error *error)
{
    Font *font = target;
    const cJSON *glyphs = NULL;
    font->texture = asset_get_image(description, folder, error);
    if (!font->texture || !json_require(description, "line_height", error) ||
        !json_get_int(description, "line_height", 1, TALLEST_LINE, &font->line_height, error) ||
        !read_fallback(font, description, error) || !json_require(description, "glyphs", error) ||
        !json_get_object(description, "glyphs", &glyphs, error)) {
        return false;
    }
    font->glyphs = memory_allocate((size_t)cJSON_GetArraySize(glyphs) + 1, sizeof(Glyph));
    for (const cJSON *item = glyphs->child; item; item = item->next) {
        int numbers[7];
        if (!asset_get_frame(item, texture_bounds(font->texture), numbers, COUNT_OF(numbers),
                             error)) {
            return error_locate(error, "glyph %s", item->string);
        }
        Rect source = {numbers[0], numbers[1], numbers[2], numbers[3]};
        uint32_t code = (uint32_t)strtoul(item->string, NULL, 10);
        font->glyphs[font->glyph_count++] =
            (Glyph){code, font->texture, source, numbers[4], numbers[5], numbers[6]};
    }
    qsort(font->glyphs, (size_t)font->glyph_count, sizeof(Glyph), compare_glyphs);
    font->unknown = find_glyph(font, UTF8_REPLACEMENT);
    return font->unknown != NULL || error_set(error, "it has no glyph for U+FFFD");
}

Font *font_load(const char *folder, const char *name, Error *error)
{
    Font *font = memory_allocate(1, sizeof *font);
    if (!asset_read(folder, name, read_font, font, error)) {
        font_destroy(font);
        return NULL;
    }
    return font;
}

void font_destroy(Font *font)
{
    if (font) {
        texture_destroy(font->texture);
        fallback_destroy(font->fallback);
        free(font->glyphs);
        free(font);
    }
}

int font_line_height(const Font *font)
{
    return font->line_height;
}

// Takes one character; or, in a script that the font lacks, as much as goes together in the next
// `limit` bytes.
static Glyph next_glyph(const Font *font, const char **text, size_t limit)
{
    const char *start = *text;
    uint32_t code = utf8_take(text);
    const Glyph *own = find_glyph(font, code);
    if (own || code < FIRST_PRINTED) {
        return own ? *own : *font->unknown;
    }
    size_t length = writing_run_length(start, limit);
    FallbackRun run = fallback_find(font->fallback, start, length);
    if (!run.texture) {
        return *font->unknown;
    }
    *text = start + length;
    Rect source = texture_bounds(run.texture);
    return (Glyph){code, run.texture, source, 0, font->baseline - run.baseline, source.w};
}

int font_width_of(const Font *font, const char *text, size_t length)
{
    int widest = 0;
    int width = 0;
    for (const char *at = text; (size_t)(at - text) < length && *at != '\0';) {
        bool breaks = *at == '\n';
        int advance = next_glyph(font, &at, length - (size_t)(at - text)).advance;
        width = breaks ? 0 : width + advance;
        widest = int_max(widest, width);
    }
    return widest;
}

int font_width(const Font *font, const char *text)
{
    return font_width_of(font, text, SIZE_MAX);
}

// How many bytes of the first line fit in `width`.
static size_t fitting_length(const Font *font, const char *text, int width)
{
    const char *at = text;
    while (*at != '\0' && *at != '\n') {
        const char *next = at;
        width -= next_glyph(font, &next, SIZE_MAX).advance;
        if (width < 0) {
            break;
        }
        at = next;
    }
    return (size_t)(at - text);
}

size_t font_break_line(const Font *font, const char *text, int wrap, const char **rest)
{
    size_t length = wrap > 0 ? fitting_length(font, text, wrap) : strcspn(text, "\n");
    if (text[length] != '\0' && text[length] != '\n') {
        size_t space = length;
        while (space > 0 && text[space] != ' ') {
            space--;
        }
        length = space > 0 ? space : length;
        if (length == 0) {
            const char *next = text;
            utf8_take(&next); // even a character wider than the line must go somewhere
            length = (size_t)(next - text);
        }
    }
    const char *next = text + length + strspn(text + length, " ");
    *rest = *next == '\0' ? NULL : next + (*next == '\n');
    return length;
}

Rect font_measure(const Font *font, const char *text, int wrap)
{
    Rect size = {0};
    while (text) {
        const char *line = text;
        size_t length = font_break_line(font, line, wrap, &text);
        size.w = int_max(size.w, font_width_of(font, line, length));
        size.h += font->line_height;
    }
    return size;
}

// The end of the words at `text` that are read from right to left; `text` if there are none.
static const char *end_of_leftward_words(const char *text, const char *end)
{
    const char *last = text;
    while (text < end && writing_runs_leftward(text)) {
        last = text + writing_run_length(text, (size_t)(end - text));
        text = last + strspn(last, " ,");
    }
    return last;
}

// Returns the x after the last glyph.
static int draw_glyphs(Canvas *canvas, const Font *font, const char *text, size_t length, int x,
                       int y, Color tint)
{
    const char *end = text + length;
    const char *mirrored_until = text;
    int mirror = 0; // twice the x about which they are turned
    for (const char *at = text; at < end;) {
        if (at >= mirrored_until) {
            mirrored_until = end_of_leftward_words(at, end);
            mirror = 2 * x + font_width_of(font, at, (size_t)(mirrored_until - at));
        }
        bool is_mirrored = at < mirrored_until;
        Glyph glyph = next_glyph(font, &at, (size_t)(end - at));
        int left = is_mirrored ? mirror - x - glyph.advance : x;
        Rect target = {left + glyph.offset_x, y + glyph.offset_y, glyph.source.w, glyph.source.h};
        if (glyph.code != ' ') {
            canvas_copy(canvas, glyph.texture, glyph.source, quad_from_rect(target),
                        (Paint){.tint = tint});
        }
        x += glyph.advance;
    }
    return x;
}

static void draw_line_of_text(Canvas *canvas, const Font *font, const char *text, size_t length,
                              int x, int y, TextStyle style)
{
    const char *ending = "";
    if (style.limit > 0 && font_width_of(font, text, length) > style.limit) {
        ending = ellipsis;
        length = fitting_length(font, text, style.limit - font_width(font, ellipsis));
    }
    x = text_aligned(x, font_width_of(font, text, length) + font_width(font, ending), style.align);

    Color shadow = COLOR_INK;
    shadow.alpha = style.color.alpha != 0 ? style.color.alpha : shadow.alpha;
    for (int drop = style.shadow ? 1 : 0; drop >= 0; drop--) {
        Color tint = drop > 0 ? shadow : style.color;
        int end = draw_glyphs(canvas, font, text, length, x + drop, y + drop, tint);
        draw_glyphs(canvas, font, ending, strlen(ending), end, y + drop, tint);
    }
}

int font_draw(Canvas *canvas, const Font *font, const char *text, int x, int y, TextStyle style)
{
    // Only a wholly zeroed colour means "the font's own": one that has faded out draws nothing.
    Color color = style.color;
    bool invisible = color.alpha == 0 && (color.red | color.green | color.blue) != 0;
    int height = 0;
    while (text) {
        const char *line = text;
        size_t length = font_break_line(font, line, style.wrap, &text);
        if (!invisible) {
            draw_line_of_text(canvas, font, line, length, x, y + height, style);
        }
        height += font->line_height;
    }
    return height;
}
