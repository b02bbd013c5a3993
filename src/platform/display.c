#include "squall/platform/display.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "backend.h"
#include "compositor.h"
#include "image_codecs.h"
#include "squall/base/memory.h"
#include "squall/base/text.h"
#include "squall/platform/host.h"

enum {
    USUAL_WINDOW_SCALE = 2,
    USUAL_REFRESH_RATE = 60,
    TITLE_BAR_ALLOWANCE = 48, // px
};

// A whole scale may leave the view this much larger than 640x360 before the hero looks too small.
#define LARGEST_SPARE_VIEW 1.34F

typedef struct {
    float scale;       // window pixels to a view pixel
    int width, height; // of the view; its last column and row may be cut short
} ViewLayout;

struct Display {
    SDL_Window *window;
    SDL_Renderer *renderer; // NULL without a GPU
    Image view;             // what is drawn on, when that is not the GPU
    Texture *shrunk;        // the view at the window's size, or NULL if the window is no smaller
    Canvas *canvas;
    Scaling scaling;
    ViewLayout layout;
    int width, height; // in real pixels
    long calls_before_frame;
    int draw_calls;
};

// How a window of this many pixels is filled.
static ViewLayout lay_out(int width, int height, Scaling scaling)
{
    width = int_max(width, 1);
    height = int_max(height, 1);
    float fit = fminf((float)width / VIEW_WIDTH, (float)height / VIEW_HEIGHT);
    float whole = floorf(fit);
    bool use_whole =
        scaling == SCALING_WHOLE || (scaling == SCALING_AUTO && fit <= whole * LARGEST_SPARE_VIEW);
    float scale = use_whole && whole >= 1 ? whole : fit;

    const float slack = 0.001F; // so that rounding in `scale` cannot add a column
    return (ViewLayout){scale, (int)ceilf((float)width / scale - slack),
                        (int)ceilf((float)height / scale - slack)};
}

static int largest_scale(int screen)
{
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(int_max(screen, 0), &desktop) != 0) {
        return USUAL_WINDOW_SCALE;
    }
    return int_max(
        1, int_min(desktop.w / VIEW_WIDTH, (desktop.h - TITLE_BAR_ALLOWANCE) / VIEW_HEIGHT));
}

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool is_headless(void)
{
    return driver_is("dummy") || driver_is("offscreen") || driver_is("evdev");
}

static bool start_video(Error *error)
{
    // Left to itself, SDL does both for as long as a window is open.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "there is no display to open a window on (%s)", SDL_GetError());
    }
    // With no desktop SDL falls back on a driver that shows nothing, which would look like a hang.
    if (is_headless() && SDL_GetHint(SDL_HINT_VIDEODRIVER) == NULL) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return error_set(error, "there is no display to open a window on; to run without one, "
                                "set SDL_VIDEODRIVER=dummy");
    }
    return true;
}

static Renderer chosen_renderer(Renderer renderer)
{
    const char *name = SDL_getenv("SQUALL_RENDERER");
    if (renderer == RENDERER_AUTO && name && text_equal_any_case(name, "gpu")) {
        return RENDERER_GPU;
    }
    if (renderer == RENDERER_AUTO && name && text_equal_any_case(name, "software")) {
        return RENDERER_SOFTWARE;
    }
    if (renderer == RENDERER_AUTO && (is_headless() || host_is_page() || !system_may_have_gpu())) {
        return RENDERER_SOFTWARE;
    }
    return renderer;
}

static SDL_Window *create_window(DisplayOptions options, uint32_t flags)
{
    if (options.width <= 0 || options.height <= 0) {
        int scale = is_headless() ? USUAL_WINDOW_SCALE : largest_scale(0);
        scale = options.scale > 0 ? int_min(options.scale, scale) : scale;
        options.width = VIEW_WIDTH * scale;
        options.height = VIEW_HEIGHT * scale;
    }
    flags |= SDL_WINDOW_RESIZABLE | (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0U);
    return SDL_CreateWindow("Squall", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.width,
                            options.height, flags);
}

// A smaller window that was asked for by its size is still given.
static void set_least_size(SDL_Window *window, DisplayOptions options)
{
    bool is_sized = options.width > 0 && options.height > 0;
    SDL_SetWindowMinimumSize(window, is_sized ? int_min(options.width, VIEW_WIDTH) : VIEW_WIDTH,
                             is_sized ? int_min(options.height, VIEW_HEIGHT) : VIEW_HEIGHT);
}

static void destroy_window(Display *display)
{
    if (display->renderer) {
        SDL_DestroyRenderer(display->renderer);
    }
    if (display->window) {
        SDL_DestroyWindow(display->window);
    }
    display->renderer = NULL;
    display->window = NULL;
}

// The window stays hidden until the GPU has proved to be real, so that giving up shows no flicker.
static bool open_on_gpu(Display *display, DisplayOptions options)
{
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    display->window = create_window(options, SDL_WINDOW_HIDDEN | SDL_WINDOW_ALLOW_HIGHDPI);
    if (display->window) {
        display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_PRESENTVSYNC);
    }
    if (!display->renderer ||
        (options.renderer == RENDERER_AUTO && gpu_is_imitation(display->renderer))) {
        destroy_window(display);
        return false;
    }
    display->canvas = canvas_create_on_gpu(display->renderer);
    SDL_ShowWindow(display->window);
    return true;
}

static bool open_in_software(Display *display, DisplayOptions options)
{
    // Otherwise the surface is presented through OpenGL. Wayland and the console have no other way.
    if (driver_is("x11") || is_headless()) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    display->window = create_window(options, 0);
    if (!display->window || SDL_GetWindowSurface(display->window) == NULL) {
        return false;
    }
    display->canvas = canvas_create(&display->view);
    return true;
}

// A missing icon is not worth refusing to start for.
static void set_icon(SDL_Window *window, const char *path)
{
    Image icon;
    Error ignored;
    if (!path || !image_load(path, &icon, &ignored)) {
        return;
    }
    SDL_Surface *surface = image_wrap(&icon);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
    image_free(&icon);
}

Display *display_open(DisplayOptions options, Error *error)
{
    if (!start_video(error)) {
        return NULL;
    }
    Display *display = memory_allocate(1, sizeof *display);
    display->scaling = options.scaling;
    options.renderer = chosen_renderer(options.renderer);
    bool fills_page = options.fullscreen && host_is_page();
    options.fullscreen &= !fills_page;
    bool on_gpu = options.renderer != RENDERER_SOFTWARE && open_on_gpu(display, options);
    if (!on_gpu && !open_in_software(display, options)) {
        error_set(error, "cannot open a window: %s", SDL_GetError());
        display_close(display);
        return NULL;
    }
    // SDL may have replaced the window to make a renderer or a surface, so these come last.
    set_least_size(display->window, options);
    set_icon(display->window, options.icon_path);
    compositor_bypass(display->window, options.fullscreen);
    if (fills_page) {
        host_set_fullscreen(display->window, true);
    }
    display_begin(display);
    return display;
}

void display_close(Display *display)
{
    if (!display) {
        return;
    }
    texture_destroy(display->shrunk);
    canvas_destroy(display->canvas);
    image_free(&display->view);
    destroy_window(display);
    free(display);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void display_handle_event(Display *display, const SDL_Event *event)
{
    // Nothing is drawn into a render target, so a reset of those loses nothing.
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        display->canvas->generation++;
    }
}

Canvas *display_canvas(Display *display)
{
    return display->canvas;
}

static void renew_shrunk(Display *display, bool is_needed)
{
    const Image *old = display->shrunk ? texture_image(display->shrunk) : NULL;
    if (old && (!is_needed || old->width != display->width || old->height != display->height)) {
        texture_destroy(display->shrunk);
        display->shrunk = NULL;
    }
    if (is_needed && !display->shrunk) {
        display->shrunk = texture_create(int_max(display->width, 1), int_max(display->height, 1));
    }
}

// A page magnifies the view for nothing, so there the window is only as large as the view.
static void fit_to_page(Display *display)
{
    int width;
    int height;
    if (host_room(&width, &height)) {
        ViewLayout layout = lay_out(width, height, display->scaling);
        host_stretch(display->window, layout.width, layout.height, layout.scale);
    }
}

Canvas *display_begin(Display *display)
{
    fit_to_page(display);
    if (display->renderer) {
        SDL_GetRendererOutputSize(display->renderer, &display->width, &display->height);
    } else {
        SDL_GetWindowSize(display->window, &display->width, &display->height);
    }
    ViewLayout layout = lay_out(display->width, display->height, display->scaling);
    renew_shrunk(display, layout.scale < 1);
    bool on_gpu = display->renderer && !display->shrunk;
    if (!on_gpu && (layout.width != display->view.width || layout.height != display->view.height)) {
        image_free(&display->view);
        display->view = image_create(layout.width, layout.height);
    }
    display->layout = layout;
    display->canvas->backend = on_gpu ? &gpu_backend : &software_backend;
    display->canvas->image = &display->view;
    canvas_resize(display->canvas, layout.width, layout.height, on_gpu ? layout.scale : 1);
    display->calls_before_frame = canvas_draw_calls(display->canvas);
    return display->canvas;
}

// Puts the view in the window's surface, and returns that; NULL on failure.
static SDL_Surface *finish_surface(Display *display)
{
    SDL_Surface *surface = SDL_GetWindowSurface(display->window);
    if (surface && display->shrunk) {
        shrink_to_image(&display->view, display->layout.scale, texture_image(display->shrunk));
        magnify_to_surface(texture_image(display->shrunk), 1, surface);
    } else if (surface) {
        magnify_to_surface(&display->view, display->layout.scale, surface);
    }
    return surface;
}

// The GPU holds the picture already, unless it has to be shrunk.
static void finish_on_gpu(Display *display)
{
    if (display->shrunk) {
        Rect all = texture_bounds(display->shrunk);
        Paint plain = {.tint = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX}};
        shrink_to_image(&display->view, display->layout.scale, texture_image(display->shrunk));
        texture_touch(display->shrunk, all);
        SDL_RenderSetClipRect(display->renderer, NULL);
        gpu_backend.copy(display->canvas, display->shrunk, all, all, plain);
    }
}

void display_present(Display *display)
{
    display->draw_calls = (int)(canvas_draw_calls(display->canvas) - display->calls_before_frame);
    if (display->renderer) {
        finish_on_gpu(display);
        SDL_RenderPresent(display->renderer);
    } else if (finish_surface(display) != NULL) {
        SDL_UpdateWindowSurface(display->window);
    }
}

static bool read_pixels(Display *display, Image *image)
{
    int pitch = image->width * (int)sizeof(Color);
    if (display->renderer) {
        finish_on_gpu(display);
        SDL_Rect all = {0, 0, image->width, image->height};
        return SDL_RenderReadPixels(display->renderer, &all, SDL_PIXELFORMAT_RGBA32, image->pixels,
                                    pitch) == 0;
    }
    SDL_Surface *surface = finish_surface(display);
    return surface &&
           SDL_ConvertPixels(int_min(surface->w, image->width), int_min(surface->h, image->height),
                             surface->format->format, surface->pixels, surface->pitch,
                             SDL_PIXELFORMAT_RGBA32, image->pixels, pitch) == 0;
}

bool display_capture(Display *display, Image *image, Error *error)
{
    *image = image_create(display->width, display->height);
    if (!read_pixels(display, image)) {
        image_free(image);
        return error_set(error, "cannot read the window's picture: %s", SDL_GetError());
    }
    for (int i = 0; i < image->width * image->height; i++) {
        image->pixels[i].alpha = UINT8_MAX;
    }
    return true;
}

bool display_screenshot(Display *display, const char *path, Error *error)
{
    Image image;
    if (!display_capture(display, &image, error)) {
        return false;
    }
    bool saved = image_save_png(&image, path, error);
    image_free(&image);
    return saved;
}

Point display_to_view(const Display *display, int x, int y)
{
    // On a dense screen, events count in larger units than the pixels that are drawn.
    int width;
    SDL_GetWindowSize(display->window, &width, NULL);
    float factor = (float)display->width / (float)int_max(width, 1) / display->layout.scale;
    return (Point){(float)x * factor, (float)y * factor};
}

void display_set_fullscreen(Display *display, bool fullscreen)
{
    host_set_fullscreen(display->window, fullscreen);
}

bool display_is_fullscreen(const Display *display)
{
    return host_is_fullscreen(display->window);
}

void display_set_scaling(Display *display, Scaling scaling)
{
    display->scaling = scaling;
}

int display_largest_window_scale(const Display *display)
{
    return largest_scale(SDL_GetWindowDisplayIndex(display->window));
}

void display_set_window_scale(Display *display, int scale)
{
    int centred = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(
        (unsigned)int_max(SDL_GetWindowDisplayIndex(display->window), 0));
    scale = int_clamp(scale, 1, display_largest_window_scale(display));
    SDL_RestoreWindow(display->window);
    SDL_SetWindowSize(display->window, VIEW_WIDTH * scale, VIEW_HEIGHT * scale);
    SDL_SetWindowPosition(display->window, centred, centred);
}

void display_block_screensaver(bool blocks)
{
    if (blocks) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

bool display_uses_gpu(const Display *display)
{
    return display->renderer != NULL;
}

bool display_is_minimised(const Display *display)
{
    return (SDL_GetWindowFlags(display->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

int display_refresh_rate(const Display *display)
{
    SDL_DisplayMode mode;
    int screen = SDL_GetWindowDisplayIndex(display->window);
    bool known = SDL_GetCurrentDisplayMode(screen, &mode) == 0 && mode.refresh_rate > 0;
    return known ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

int display_draw_calls(const Display *display)
{
    return display->draw_calls;
}
