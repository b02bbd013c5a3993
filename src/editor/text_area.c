#include "text_area.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/memory.h"
#include "squall/base/utf8.h"
#include "squall/platform/host.h"
#include "squall/platform/shortcut.h"

enum {
    HISTORY_LIMIT = 1000, // steps
    NO_GOAL = -1,
};

static int length_of(const TextArea *area)
{
    return (int)strlen(area->now.text);
}

static bool is_gap(char letter)
{
    return letter == ' ' || letter == '\n' || letter == '\t';
}

// A character further on, or back.
static int step(const TextArea *area, int place, int direction)
{
    const char *text = area->now.text;
    if (direction < 0 ? place == 0 : text[place] == '\0') {
        return place;
    }
    do {
        place += direction;
    } while (place > 0 && ((unsigned char)text[place] & 0xc0) == 0x80);
    return place;
}

// Over all that are gaps, or over all that are not.
static int skip(const TextArea *area, int place, int direction, bool gaps)
{
    const char *text = area->now.text;
    while (direction < 0 ? place > 0 && is_gap(text[place - 1]) == gaps
                         : text[place] && is_gap(text[place]) == gaps) {
        place += direction;
    }
    return place;
}

// Where a row ends: at a line break, else at the last space that fits, else within a word.
static int find_row_end(const TextArea *area, int start)
{
    const char *text = area->now.text;
    int space = -1;
    int room = area->width;
    int at = start;
    for (int next = 0; text[at] && text[at] != '\n'; at = next) {
        next = step(area, at, 1);
        space = text[at] == ' ' ? at : space;
        room -= font_width_of(area->font, text + at, (size_t)(next - at));
        if (room < 0 && at > start) {
            return space > start ? space : at;
        }
    }
    return at;
}

static void wrap(TextArea *area)
{
    const char *text = area->now.text;
    area->row_count = 0;
    for (int start = 0;;) {
        int end = find_row_end(area, start);
        area->rows =
            memory_grow(area->rows, &area->row_capacity, area->row_count + 1, sizeof(TextRow));
        area->rows[area->row_count++] = (TextRow){start, end};
        if (!text[end]) {
            return;
        }
        start = end + (text[end] == ' ' || text[end] == '\n');
    }
}

TextArea text_area_create(const Font *font, int width, int limit, const char *text)
{
    TextArea area = {font, width, limit, .now.text = utf8_mend(text), .goal = NO_GOAL};
    text_area_move(&area, length_of(&area), false);
    wrap(&area);
    return area;
}

static void forget_from(TextArea *area, int first)
{
    while (area->history_count > first) {
        free(area->history[--area->history_count].text);
    }
}

void text_area_free(TextArea *area)
{
    forget_from(area, 0);
    free(area->history);
    free(area->rows);
    free(area->now.text);
}

int text_area_row_of(const TextArea *area, int place)
{
    int row = area->row_count - 1;
    while (area->rows[row].start > place) {
        row--;
    }
    return row;
}

int text_area_x_of(const TextArea *area, int row, int place)
{
    TextRow span = area->rows[row];
    return font_width_of(area->font, area->now.text + span.start,
                         (size_t)(int_clamp(place, span.start, span.end) - span.start));
}

int text_area_place_at(const TextArea *area, int row, int x)
{
    if (row < 0 || row >= area->row_count) {
        return row < 0 ? 0 : length_of(area);
    }
    int place = area->rows[row].start;
    for (int next = 0; place < area->rows[row].end; place = next) {
        next = step(area, place, 1);
        int middle = (text_area_x_of(area, row, place) + text_area_x_of(area, row, next)) / 2;
        // The end of a row that breaks within a word is the start of the next.
        if (x <= middle || text_area_row_of(area, next) != row) {
            break;
        }
    }
    return place;
}

void text_area_move(TextArea *area, int place, bool selects)
{
    area->now.caret = place;
    area->now.anchor = selects ? area->now.anchor : place;
    area->goal = NO_GOAL;
    area->joins_typing = false;
}

void text_area_select_word(TextArea *area)
{
    text_area_move(area, skip(area, area->now.caret, -1, false), false);
    text_area_move(area, skip(area, area->now.caret, 1, false), true);
}

// Takes over the state's text.
static void remember(TextArea *area, TextState state)
{
    forget_from(area, area->done);
    if (area->done == HISTORY_LIMIT) {
        free(area->history[0].text);
        memmove(area->history, area->history + 1, (size_t)--area->done * sizeof(TextState));
    }
    area->history =
        memory_grow(area->history, &area->history_capacity, area->done + 1, sizeof(TextState));
    area->history[area->done++] = state;
    area->history_count = area->done;
}

static bool replace(TextArea *area, int one_end, int other_end, const char *added, bool joins)
{
    int from = int_min(one_end, other_end);
    int to = int_max(one_end, other_end);
    if (from == to && !added[0]) {
        return true;
    }
    size_t length = (size_t)(length_of(area) - (to - from)) + strlen(added);
    if (added[0] && length > (size_t)area->limit) {
        return false;
    }
    char *text = memory_allocate(length + 1, 1);
    snprintf(text, length + 1, "%.*s%s%s", from, area->now.text, added, area->now.text + to);
    if (joins) {
        free(area->now.text);
    } else {
        remember(area, area->now);
    }
    area->now.text = text;
    text_area_move(area, from + (int)strlen(added), false);
    wrap(area);
    return true;
}

bool text_area_insert(TextArea *area, const char *text)
{
    char *plain = utf8_mend(text);
    size_t length = 0;
    for (const char *at = plain; *at; at++) {
        bool breaks = *at == '\r' || *at == '\n';
        if (at[0] != '\r' || at[1] != '\n') {
            plain[length++] = (char)(breaks ? '\n' : (unsigned char)*at < ' ' ? ' ' : *at);
        }
    }
    plain[length] = '\0';
    bool fits = replace(area, area->now.caret, area->now.anchor, plain, false);
    free(plain);
    return fits;
}

// A word and the space after it are undone together.
static bool type_letters(TextArea *area, const char *letters)
{
    bool fits = replace(area, area->now.caret, area->now.anchor, letters, area->joins_typing);
    area->joins_typing = fits && letters[0] && !is_gap(letters[0]);
    return fits;
}

static void step_history(TextArea *area, int direction)
{
    int index = direction < 0 ? area->done - 1 : area->done;
    if (index >= 0 && index < area->history_count) {
        TextState other = area->history[index];
        area->history[index] = area->now;
        area->now = other;
        area->done += direction;
        text_area_move(area, other.caret, true);
        wrap(area);
    }
}

static void copy(TextArea *area, bool cuts)
{
    TextState now = area->now;
    if (now.caret == now.anchor) {
        return;
    }
    char *text = memory_copy_text(now.text + int_min(now.caret, now.anchor));
    text[int_abs(now.caret - now.anchor)] = '\0';
    if (host_copy_text(text) && cuts) {
        text_area_insert(area, "");
    }
    free(text);
}

static bool paste(TextArea *area)
{
    char *text = SDL_GetClipboardText();
    bool fits = !text || !text[0] || text_area_insert(area, text);
    SDL_free(text);
    return fits;
}

static int beside_caret(const TextArea *area, int direction, bool by_word)
{
    int caret = area->now.caret;
    return by_word ? skip(area, skip(area, caret, direction, true), direction, false)
                   : step(area, caret, direction);
}

static void move_sideways(TextArea *area, int direction, bool by_word, bool selects)
{
    TextState now = area->now;
    int edge = (direction < 0 ? int_min : int_max)(now.caret, now.anchor);
    bool collapses = now.caret != now.anchor && !selects && !by_word;
    text_area_move(area, collapses ? edge : beside_caret(area, direction, by_word), selects);
}

static void move_by_rows(TextArea *area, int rows, bool selects)
{
    int row = text_area_row_of(area, area->now.caret);
    int goal = area->goal != NO_GOAL ? area->goal : text_area_x_of(area, row, area->now.caret);
    text_area_move(area, text_area_place_at(area, row + rows, goal), selects);
    area->goal = goal;
}

static void erase(TextArea *area, int direction, bool by_word)
{
    TextState now = area->now;
    replace(area, now.caret,
            now.caret != now.anchor ? now.anchor : beside_caret(area, direction, by_word), "",
            false);
}

static bool handle_shortcut(TextArea *area, SDL_Keycode key, bool shift)
{
    if (key == SDLK_a) {
        text_area_move(area, 0, false);
        text_area_move(area, length_of(area), true);
    } else if (key == SDLK_c || key == SDLK_x || key == SDLK_INSERT) {
        copy(area, key == SDLK_x);
    } else if (key == SDLK_z || key == SDLK_y) {
        step_history(area, key == SDLK_z && !shift ? -1 : 1);
    }
    return key != SDLK_v || paste(area);
}

static bool handle_key(TextArea *area, SDL_Keysym keysym, int page)
{
    SDL_Keycode key = shortcut_key(keysym);
    bool control = shortcut_has_control(keysym);
    bool shift = (keysym.mod & KMOD_SHIFT) != 0;
    int row = text_area_row_of(area, area->now.caret);
    if (key == SDLK_LEFT || key == SDLK_RIGHT) {
        move_sideways(area, key == SDLK_LEFT ? -1 : 1, control, shift);
    } else if (key == SDLK_UP || key == SDLK_DOWN) {
        move_by_rows(area, key == SDLK_UP ? -1 : 1, shift);
    } else if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN) {
        move_by_rows(area, key == SDLK_PAGEUP ? -page : page, shift);
    } else if (key == SDLK_HOME) {
        text_area_move(area, control ? 0 : area->rows[row].start, shift);
    } else if (key == SDLK_END) {
        text_area_move(area, text_area_place_at(area, control ? area->row_count : row, INT32_MAX),
                       shift);
    } else if (key == SDLK_BACKSPACE || key == SDLK_DELETE) {
        erase(area, key == SDLK_BACKSPACE ? -1 : 1, control);
    } else if (key == SDLK_RETURN || key == SDLK_KP_ENTER) {
        return text_area_insert(area, "\n");
    } else if (key == SDLK_INSERT && shift) {
        return paste(area);
    } else if (control) {
        return handle_shortcut(area, key, shift);
    }
    return true;
}

bool text_area_handle(TextArea *area, const SDL_Event *event, int page)
{
    if (event->type == SDL_TEXTINPUT) {
        return type_letters(area, event->text.text);
    }
    return event->type != SDL_KEYDOWN || handle_key(area, event->key.keysym, page);
}
