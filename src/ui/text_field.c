#include "squall/ui/text_field.h"

#include <string.h>

#include "squall/base/text.h"
#include "squall/platform/host.h"
#include "squall/platform/shortcut.h"

static int length_of(const TextField *field)
{
    return (int)strlen(field->text);
}

void text_field_set(TextField *field, const char *text)
{
    text_copy(field->text, sizeof field->text, text);
    field->caret = length_of(field);
}

void text_field_insert(TextField *field, const char *text)
{
    char added[TEXT_FIELD_SIZE];
    text_copy(added, (size_t)(TEXT_FIELD_SIZE - length_of(field)), text);
    size_t length = strcspn(added, "\r\n");

    char *at = field->text + field->caret;
    memmove(at + length, at, strlen(at) + 1);
    for (size_t i = 0; i < length; i++) {
        at[i] = (char)((unsigned char)added[i] < ' ' ? ' ' : added[i]);
    }
    field->caret += (int)length;
}

// Removes the bytes from `from` up to `to`, and leaves the caret there.
static void erase(TextField *field, int from, int to)
{
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
}

static bool continues_a_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static bool starts_a_word(const TextField *field, int at)
{
    return field->text[at] != ' ' && strchr(" /", field->text[at - 1]);
}

// The next place for the caret in a direction: a character away, or a word.
static int step(const TextField *field, int direction, bool by_word)
{
    int length = length_of(field);
    for (int at = field->caret + direction; at > 0 && at < length; at += direction) {
        if (by_word ? starts_a_word(field, at) : !continues_a_character(field->text[at])) {
            return at;
        }
    }
    return direction < 0 ? 0 : length;
}

static void paste(TextField *field)
{
    char *text = SDL_GetClipboardText();
    if (text) {
        text_field_insert(field, text);
        SDL_free(text);
    }
}

static bool handle_shortcut(TextField *field, SDL_Keycode letter)
{
    switch (letter) {
    case SDLK_v:
        paste(field);
        return true;
    case SDLK_c:
        host_copy_text(field->text);
        return true;
    case SDLK_u:
        erase(field, 0, field->caret);
        return true;
    default:
        return false;
    }
}

static bool handle_key(TextField *field, SDL_Keysym key)
{
    bool control = shortcut_has_control(key);
    switch (key.sym) {
    case SDLK_LEFT:
        field->caret = step(field, -1, control);
        return true;
    case SDLK_RIGHT:
        field->caret = step(field, 1, control);
        return true;
    case SDLK_HOME:
        field->caret = 0;
        return true;
    case SDLK_END:
        field->caret = length_of(field);
        return true;
    case SDLK_BACKSPACE:
        erase(field, step(field, -1, control), field->caret);
        return true;
    case SDLK_DELETE:
        erase(field, field->caret, step(field, 1, control));
        return true;
    case SDLK_INSERT:
        return (key.mod & KMOD_SHIFT) && handle_shortcut(field, SDLK_v);
    default:
        return control && handle_shortcut(field, shortcut_key(key));
    }
}

bool text_field_handle(TextField *field, const SDL_Event *event)
{
    if (event->type == SDL_TEXTINPUT) {
        text_field_insert(field, event->text.text);
        return true;
    }
    return event->type == SDL_KEYDOWN && handle_key(field, event->key.keysym);
}
