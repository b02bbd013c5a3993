// Text with pictures of keys and pad buttons in it.
#include <string.h>

#include "squall/base/text.h"
#include "squall/view/widgets.h"

enum {
    KEY_HEIGHT = 13,
    KEY_BORDER = 4,
    KEY_PADDING = 3,
    KEY_MARGIN = 1,
    WORD_SIZE = 64,
    PROMPT_LINE_HEIGHT = 14, // of text that has keys in it
};

typedef struct {
    const Art *art;
    ButtonNames names;
    TextStyle style;
} Prompt;

// A word, a space or a key.
typedef struct {
    char text[WORD_SIZE];
    bool is_key;
    const char *rest;
} PromptPiece;

// Draws a key or pad button as tall as a line of text, and returns its width.
// With a NULL canvas it only measures.
static int draw_key(Canvas *canvas, const Art *art, const char *name, int x, int y)
{
    bool on_pad = text_starts_with(name, "pad_");
    const Clip *button = on_pad ? sprites_find_in(art->sprites, "ui", name) : NULL;
    int text_width = font_width(art->text, name);
    int width = button ? KEY_HEIGHT : int_max(KEY_HEIGHT, text_width + 2 * KEY_PADDING + 1);
    if (canvas && button) {
        clip_draw(canvas, button, 0, point_at(x, y - 1), (SpriteStyle){0});
    } else if (canvas) {
        clip_draw_nine(canvas, sprites_find(art->sprites, "ui/keycap"),
                       quad_from_rect((Rect){x, y - 1, width, KEY_HEIGHT}), KEY_BORDER, 1,
                       (Paint){0});
        font_draw(canvas, art->text, name, x + (width - text_width + 1) / 2, y - 1,
                  (TextStyle){.color = COLOR_ABYSS});
    }
    return width;
}

static PromptPiece read_piece(const Prompt *prompt, const char *text)
{
    PromptPiece piece = {0};
    size_t inner = text[0] == '{' ? strcspn(text + 1, "{}\n") : 0;
    piece.is_key = inner > 0 && inner < WORD_SIZE && text[inner + 1] == '}';
    if (piece.is_key) {
        memcpy(piece.text, text + 1, inner);
        piece.rest = text + inner + 2;
        ButtonNames names = prompt->names;
        const char *bound = names.name ? names.name(names.context, piece.text) : NULL;
        if (bound) {
            text_copy(piece.text, sizeof piece.text, bound);
        }
        return piece;
    }
    size_t length = text[0] == ' ' ? 1 : 1 + strcspn(text + 1, " {\n");
    text_copy(piece.text, length < WORD_SIZE ? length + 1 : WORD_SIZE, text);
    piece.rest = text + int_max((int)strlen(piece.text), 1);
    return piece;
}

static int piece_width(const Prompt *prompt, const PromptPiece *piece)
{
    return piece->is_key ? draw_key(NULL, prompt->art, piece->text, 0, 0) + 2 * KEY_MARGIN
                         : font_width(prompt->art->text, piece->text);
}

// Draws as far as the next key in one go, so that the font can put the words in their order.
static int draw_words(const Prompt *prompt, Canvas *canvas, const char **text, const char *end,
                      int x, int y)
{
    size_t length = (size_t)int_min(1 + (int)strcspn(*text + 1, "{"), (int)(end - *text));
    Phrase words;
    text_copy(words.text, length < PHRASE_SIZE ? length + 1 : PHRASE_SIZE, *text);
    *text += int_max((int)strlen(words.text), 1);
    font_draw(canvas, prompt->art->text, words.text, x, y,
              (TextStyle){.color = prompt->style.color, .shadow = prompt->style.shadow});
    return font_width(prompt->art->text, words.text);
}

// Finds where the first line ends, and returns its width.
static int measure_line(const Prompt *prompt, const char *text, const char **end)
{
    int width = 0;
    int width_at_space = 0;
    const char *space = NULL;
    for (*end = text; **end != '\0' && **end != '\n';) {
        if (**end == ' ') {
            space = *end;
            width_at_space = width;
        }
        PromptPiece piece = read_piece(prompt, *end);
        int wider = width + piece_width(prompt, &piece);
        if (prompt->style.wrap > 0 && wider > prompt->style.wrap && *end != text) {
            *end = space ? space : *end;
            return space ? width_at_space : width;
        }
        width = wider;
        *end = piece.rest;
    }
    return width;
}

Rect widget_prompt(Canvas *canvas, const Art *art, const char *text, ButtonNames names, int x,
                   int y, TextStyle style)
{
    Prompt prompt = {art, names, style};
    int height = font_line_height(art->text);
    int pitch = strchr(text, '{') != NULL ? PROMPT_LINE_HEIGHT : height;
    Rect area = {x, y, 0, height};
    for (; *text != '\0'; y += pitch) {
        const char *end;
        int width = measure_line(&prompt, text, &end);
        int left = text_aligned(x, width, style.align);
        area = rect_union(area, (Rect){left, y, width, height});
        while (canvas && text < end) {
            PromptPiece piece = read_piece(&prompt, text);
            if (piece.is_key) {
                left += draw_key(canvas, art, piece.text, left + KEY_MARGIN, y) + 2 * KEY_MARGIN;
                text = piece.rest;
            } else {
                left += draw_words(&prompt, canvas, &text, end, left, y);
            }
        }
        text = end + (*end == ' ' || *end == '\n');
    }
    return area;
}
