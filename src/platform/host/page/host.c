// The rest of host.h is JavaScript, in ports/web/imports.js, as are the functions declared here.
#include "squall/platform/host.h"

#include <SDL.h>
#include <stdlib.h>

#include "squall/base/text.h"

void page_run(bool (*step)(void *context), void *context);
void page_show_keyboard(bool shows);
void page_copy_text(const char *text);
void page_stretch(float width, float height);
void page_set_fullscreen(bool fullscreen);
bool page_is_fullscreen(void);

// Each gives text to be released with free(), or NULL if there is none.
char *page_take_file(void);
char *page_take_pasted(void);
char *page_take_typed(void); // on a phone: one letter, "\b" or "\n"

typedef struct {
    Nanoseconds (*frame)(void *context);
    void *context;
} PageLoop;

bool host_is_page(void)
{
    return true;
}

static void push_file(const char *path)
{
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path);
    if (SDL_PushEvent(&event) != 1) {
        SDL_free(event.drop.file);
    }
}

static void push_key(SDL_Scancode scancode, SDL_Keycode key)
{
    SDL_Keysym keysym = {.scancode = scancode, .sym = key};
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keysym}});
}

static void push_typed(const char *letter)
{
    if (letter[0] == '\b') {
        push_key(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE);
    } else if (letter[0] == '\n') {
        push_key(SDL_SCANCODE_RETURN, SDLK_RETURN);
    } else {
        SDL_Event event = {.text.type = SDL_TEXTINPUT};
        text_copy(event.text.text, sizeof event.text.text, letter);
        SDL_PushEvent(&event);
    }
}

static bool step(void *context)
{
    const PageLoop *loop = context;
    char *file = page_take_file();
    if (file) {
        push_file(file);
    }
    free(file);
    for (char *pasted; (pasted = page_take_pasted()) != NULL; free(pasted)) {
        SDL_SetClipboardText(pasted);
    }
    for (char *typed; (typed = page_take_typed()) != NULL; free(typed)) {
        push_typed(typed);
    }
    bool goes_on = loop->frame(loop->context) >= 0;
    page_show_keyboard(goes_on && SDL_IsTextInputActive());
    return goes_on;
}

// The page leaves by an exception, so the stack stays as it is, with all that is on it.
void host_run(Nanoseconds (*frame)(void *context), void *context)
{
    page_run(step, &(PageLoop){frame, context});
}

void host_stretch(SDL_Window *window, int width, int height, float scale)
{
    int old_width;
    int old_height;
    SDL_GetWindowSize(window, &old_width, &old_height);
    if (width != old_width || height != old_height) {
        SDL_SetWindowSize(window, width, height);
    }
    page_stretch((float)width * scale, (float)height * scale);
}

// SDL's own way would size the window to the screen, and draw every pixel of that.
void host_set_fullscreen(SDL_Window *window, bool fullscreen)
{
    (void)window;
    page_set_fullscreen(fullscreen);
}

bool host_is_fullscreen(SDL_Window *window)
{
    (void)window;
    return page_is_fullscreen();
}

bool host_copy_text(const char *text)
{
    page_copy_text(text);
    return SDL_SetClipboardText(text) == 0;
}
