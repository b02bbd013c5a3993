// Drawing through an SDL renderer, at the window's own resolution.
#include <glob.h>
#include <string.h>

#include "backend.h"
#include "squall/base/memory.h"

enum {
    ASSUMED_TEXTURE_LIMIT = 8192, // for a renderer that states none
    RECTS_A_CALL = 1024,
    GL_RENDERER_NAME = 0x1F01,
};

static SDL_Rect to_sdl(Rect rect)
{
    return (SDL_Rect){rect.x, rect.y, rect.w, rect.h};
}

static void clip(Canvas *canvas)
{
    SDL_Rect area = to_sdl(canvas->real_clip);
    SDL_RenderSetClipRect(canvas->renderer, rect_is_empty(canvas->real_clip) ? NULL : &area);
}

// Brings the GPU's copy up to date. Returns false if the GPU has no room for it.
static bool upload(Canvas *canvas, Texture *texture)
{
    const Image *image = &texture->image;
    if (texture->uploaded != NULL && texture->generation != canvas->generation) {
        SDL_DestroyTexture(texture->uploaded);
        texture->uploaded = NULL;
    }
    if (texture->uploaded == NULL) {
        texture->uploaded =
            SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                              image->width, image->height);
        if (texture->uploaded == NULL) {
            return false;
        }
        SDL_SetTextureBlendMode(texture->uploaded, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture->uploaded, SDL_ScaleModeNearest);
        texture->generation = canvas->generation;
        texture->stale = texture->touched;
    }
    if (!rect_is_empty(texture->stale)) {
        SDL_Rect area = to_sdl(texture->stale);
        SDL_UpdateTexture(texture->uploaded, &area, image->pixels + area.y * image->width + area.x,
                          image->width * (int)sizeof(Color));
        texture->stale = (Rect){0};
    }
    return true;
}

static void copy(Canvas *canvas, Texture *texture, Rect source, Rect target, Paint paint)
{
    if (!upload(canvas, texture)) {
        return;
    }
    SDL_Rect from = to_sdl(source);
    SDL_Rect to = to_sdl(target);
    SDL_SetTextureColorMod(texture->uploaded, paint.tint.red, paint.tint.green, paint.tint.blue);
    SDL_SetTextureAlphaMod(texture->uploaded, paint.tint.alpha);
    SDL_RenderCopyEx(canvas->renderer, texture->uploaded, &from, &to, 0, NULL,
                     paint.flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

// Returns false if the renderer cannot blend that way.
static bool set_blend(SDL_Renderer *renderer, Blend blend)
{
    SDL_BlendMode mode = SDL_BLENDMODE_BLEND;
    if (blend == BLEND_LIGHT) {
        mode = SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_DST_COLOR, SDL_BLENDFACTOR_ONE,
                                          SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ZERO,
                                          SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD);
    }
    return SDL_SetRenderDrawBlendMode(renderer, mode) == 0;
}

static void fill(Canvas *canvas, const Rect *rects, int count, Color color, Blend blend)
{
    if (!set_blend(canvas->renderer, blend)) {
        return;
    }
    SDL_SetRenderDrawColor(canvas->renderer, color.red, color.green, color.blue, color.alpha);
    SDL_Rect areas[RECTS_A_CALL];
    for (int first = 0; first < count; first += RECTS_A_CALL) {
        int length = int_min(count - first, RECTS_A_CALL);
        for (int i = 0; i < length; i++) {
            areas[i] = to_sdl(rects[first + i]);
        }
        SDL_RenderFillRects(canvas->renderer, areas, length);
    }
}

Canvas *canvas_create_on_gpu(SDL_Renderer *renderer)
{
    static const Backend backend = {.clip = clip, .copy = copy, .fill = fill};
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    int limit = int_min(info.max_texture_width, info.max_texture_height);

    Canvas *canvas = memory_allocate(1, sizeof *canvas);
    canvas->backend = &backend;
    canvas->renderer = renderer;
    canvas->texture_limit = limit > 0 ? limit : ASSUMED_TEXTURE_LIMIT;
    return canvas;
}

bool gpu_may_exist(void)
{
    if (strcmp(SDL_GetPlatform(), "Linux") != 0) {
        return true;
    }
    // Mesa's drivers, NVIDIA's, and the Windows Subsystem for Linux.
    static const char *const devices[] = {"/dev/dri/renderD*", "/dev/nvidiactl", "/dev/dxg"};
    bool found = false;
    for (int i = 0; i < COUNT_OF(devices) && !found; i++) {
        glob_t matches = {0};
        found = glob(devices[i], 0, NULL, &matches) == 0;
        globfree(&matches);
    }
    return found;
}

bool gpu_is_imitation(SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    if (!(info.flags & SDL_RENDERER_ACCELERATED)) {
        return true;
    }
    if (SDL_GL_GetCurrentContext() == NULL) {
        return false;
    }
    const char *(*get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string != NULL ? get_string(GL_RENDERER_NAME) : NULL;

    static const char *const imitations[] = {"llvmpipe", "softpipe", "Software", "SwiftShader"};
    for (int i = 0; i < COUNT_OF(imitations) && name != NULL; i++) {
        if (strstr(name, imitations[i]) != NULL) {
            return true;
        }
    }
    return false;
}
