#include "squall/platform/host.h"

#include <SDL.h>

#include "../../compositor.h"

bool host_is_page(void)
{
    return false;
}

void host_run(Nanoseconds (*frame)(void *context), void *context)
{
    for (Nanoseconds rest = frame(context); rest >= 0; rest = frame(context)) {
        system_sleep(rest);
    }
}

HostNews host_take_news(void)
{
    return NEWS_NONE;
}

bool host_room(int *width, int *height)
{
    *width = 0;
    *height = 0;
    return false;
}

void host_stretch(SDL_Window *window, int width, int height, float scale)
{
    (void)window, (void)width, (void)height, (void)scale;
}

void host_set_fullscreen(SDL_Window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0U);
    compositor_bypass(window, host_is_fullscreen(window));
}

bool host_is_fullscreen(SDL_Window *window)
{
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

bool host_copy_text(const char *text)
{
    return SDL_SetClipboardText(text) == 0;
}

bool host_has_art_for(const char *path)
{
    (void)path;
    return true;
}

bool host_has_file(const char *path)
{
    (void)path;
    return true;
}

void host_pick_file(const char *endings)
{
    (void)endings;
}

void host_download(const char *path)
{
    (void)path;
}

void host_copy_pack_link(const char *path)
{
    (void)path;
}

void host_copy_voyage_link(int number)
{
    (void)number;
}
