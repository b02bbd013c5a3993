// The rest of host.h is JavaScript, in ports/web/imports.js, as are the functions declared here.
#include "squall/platform/host.h"

#include <SDL.h>

#include "squall/base/files.h"

void page_run(bool (*step)(void *context), void *context);
bool page_take_file(char *path, size_t size);
void page_stretch(float width, float height);
void page_set_fullscreen(bool fullscreen);
bool page_is_fullscreen(void);

typedef struct {
    Nanoseconds (*frame)(void *context);
    void *context;
} PageLoop;

bool host_is_page(void)
{
    return true;
}

static bool step(void *context)
{
    const PageLoop *loop = context;
    char path[FILE_PATH_SIZE];
    if (page_take_file(path, sizeof path)) {
        SDL_Event event = {.type = SDL_DROPFILE};
        event.drop.file = SDL_strdup(path);
        if (SDL_PushEvent(&event) != 1) {
            SDL_free(event.drop.file);
        }
    }
    return loop->frame(loop->context) >= 0;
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
