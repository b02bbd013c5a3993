#include "passage.h"

#include <string.h>

enum {
    ROW_PITCH = 13, // px: room for a button
    SWAY_TICKS = 5,
    SWAY_LENGTH = 8, // letters from one crest to the next
};

// A star begins a stress only before a word, and only if another follows a word, so that a sum such
// as 2 * 3 stays as it is written.
static bool is_stress_mark(const PassageRest *rest)
{
    const char *star = rest->next;
    if (*star != '*') {
        return false;
    }
    if (rest->is_stressed) {
        return true;
    }
    const char *closing = memchr(star + 1, '*', (size_t)(rest->end - star - 1));
    return closing && closing > star + 1 && star[1] != ' ' && closing[-1] != ' ';
}

static size_t letter_length(const PassageRest *rest)
{
    size_t left = (size_t)(rest->end - rest->next);
    size_t most = left < LETTER_SIZE ? left : LETTER_SIZE - 1;
    const char *brace = rest->next[0] == '{' ? memchr(rest->next, '}', most) : NULL;
    if (brace && brace > rest->next + 1) {
        return (size_t)(brace + 1 - rest->next);
    }
    return writing_run_length(rest->next, most);
}

// Returns false if only a mark was left.
static bool take_letter(PassageRest *rest, PassageFrame frame, Letter *letter)
{
    while (rest->next < rest->end && is_stress_mark(rest)) {
        rest->is_stressed = !rest->is_stressed;
        rest->next++;
    }
    if (rest->next >= rest->end) {
        return false;
    }
    size_t length = letter_length(rest);
    *letter = (Letter){.is_stressed = rest->is_stressed};
    memcpy(letter->text, rest->next, length);
    letter->width =
        widget_prompt(NULL, frame.art, letter->text, frame.buttons, 0, 0, (TextStyle){0}).w;
    rest->next += length;
    letter->after = *rest;
    return true;
}

static bool is_space(const Letter *letter)
{
    return letter->text[0] == ' ' || letter->text[0] == '\t';
}

static void set_row(Passage *passage, PassageRest *rest, PassageFrame frame, int y)
{
    int first = passage->count;
    int count_at_space = first;
    PassageRest after_space = *rest;
    int x = 0;
    Letter letter;
    for (PassageRest ahead = *rest; take_letter(&ahead, frame, &letter); *rest = ahead) {
        bool is_first = passage->count == first;
        if (is_space(&letter)) {
            count_at_space = passage->count;
            after_space = ahead;
        }
        if (!is_first && (x + letter.width > frame.width || passage->count == PASSAGE_CAPACITY)) {
            if (count_at_space > first) {
                passage->count = count_at_space;
                *rest = after_space;
            }
            return;
        }
        if (!is_first || !is_space(&letter)) {
            letter.x = x;
            letter.y = y;
            passage->letters[passage->count++] = letter;
            x += letter.width;
        }
    }
    rest->next = rest->end;
}

// Turns round each stretch of a row that is read from right to left.
static void mirror_leftward_words(Letter *letters, int count)
{
    for (int first = 0; first < count; first++) {
        int last = first;
        for (int i = first; writing_runs_leftward(letters[first].text) && i < count; i++) {
            if (writing_runs_leftward(letters[i].text)) {
                last = i;
            } else if (!strchr(" ,", letters[i].text[0])) {
                break;
            }
        }
        int mirror = letters[first].x + letters[last].x + letters[last].width;
        for (int i = first; i <= last; i++) {
            letters[i].x = mirror - letters[i].x - letters[i].width;
        }
        first = last;
    }
}

// A full page stops with a sentence, if one ends late enough in it, so that the next begins well.
static void end_at_a_stop(Passage *passage, PassageRest *rest)
{
    for (int i = passage->count - 1; i > passage->count * 2 / 5; i--) {
        const Letter *letter = &passage->letters[i];
        if (strchr(".!?", letter->text[0]) && letter->after.next[0] == ' ') {
            passage->count = i + 1;
            *rest = letter->after;
            return;
        }
    }
}

void passage_set(Passage *passage, PassageRest *rest, PassageFrame frame)
{
    passage->count = passage->width = passage->height = 0;
    for (int row = 0; row < frame.rows && passage->count < PASSAGE_CAPACITY; row++) {
        int first = passage->count;
        set_row(passage, rest, frame, row * ROW_PITCH);
        mirror_leftward_words(&passage->letters[first], passage->count - first);
    }
    if (rest->next < rest->end) {
        end_at_a_stop(passage, rest);
    }
    for (int i = 0; i < passage->count; i++) {
        const Letter *letter = &passage->letters[i];
        passage->width = int_max(passage->width, letter->x + letter->width);
        passage->height = letter->y + font_line_height(frame.art->text);
    }
}

void passage_draw(const Passage *passage, Canvas *canvas, const Art *art, ButtonNames buttons,
                  Point corner, PassageStyle style)
{
    for (int i = 0; i < int_min(style.shown, passage->count); i++) {
        const Letter *letter = &passage->letters[i];
        int phase = (style.ticks / SWAY_TICKS + (passage->count - i)) % SWAY_LENGTH;
        int lift = letter->is_stressed && phase < SWAY_LENGTH / 2;
        Color color = letter->is_stressed ? COLOR_CRIMSON : COLOR_TAR;
        widget_prompt(canvas, art, letter->text, buttons, (int)corner.x + letter->x,
                      (int)corner.y + letter->y - lift,
                      (TextStyle){.color = color_faded(color, style.opacity)});
    }
}
