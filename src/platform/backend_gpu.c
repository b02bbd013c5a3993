// Drawing through an SDL renderer, at the window's own resolution.
#include <string.h>

#include "backend.h"
#include "squall/base/memory.h"

enum {
    ASSUMED_TEXTURE_LIMIT = 8192, // for a renderer that states none
    RECTS_A_CALL = 1024,
    BAND_HEIGHT = 16,                // texels
    LONGEST_RUN = STRIPS_A_WORD - 1, // strips
    LARGE_COPY = 128 * 128,          // texels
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

static void send_stale(Texture *texture)
{
    Rect stale = texture->stale;
    SDL_Rect area = to_sdl(stale);
    const PackedImage *pixels = &texture->pixels;
    if (pixels->indices) {
        Image unpacked = image_create(stale.w, stale.h);
        packed_image_read(pixels, stale, unpacked.pixels);
        SDL_UpdateTexture(texture->uploaded, &area, unpacked.pixels, stale.w * (int)sizeof(Color));
        image_free(&unpacked);
    } else {
        SDL_UpdateTexture(texture->uploaded, &area,
                          &pixels->colors[area.y * pixels->width + area.x],
                          pixels->width * (int)sizeof(Color));
    }
    texture->stale = (Rect){0};
}

// Brings the GPU's copy up to date. Returns false if the GPU has no room for it.
static bool upload(Canvas *canvas, Texture *texture)
{
    const Image *image = &texture->image;
    if (texture->uploaded && texture->generation != canvas->generation) {
        SDL_DestroyTexture(texture->uploaded);
        texture->uploaded = NULL;
    }
    if (!texture->uploaded) {
        texture->uploaded =
            SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                              image->width, image->height);
        if (!texture->uploaded) {
            return false;
        }
        SDL_SetTextureScaleMode(texture->uploaded, SDL_ScaleModeNearest);
        texture->generation = canvas->generation;
        texture->stale = texture->touched;
    }
    if (!rect_is_empty(texture->stale)) {
        send_stale(texture);
    }
    return true;
}

// The strips from `first` on that are opaque in every row of `band`, or else the others that are
// not clear in every row.
static uint64_t band_strips(const Texture *texture, Rect band, int first, bool is_opaque)
{
    uint64_t opaque = UINT64_MAX;
    uint64_t filled = 0;
    for (int y = band.y; y < band.y + band.h; y++) {
        StripKinds strips = texture_strips(texture, first, y);
        opaque &= strips.opaque;
        filled |= filled_strips(strips);
    }
    return is_opaque ? opaque : filled & ~opaque;
}

// Copies the parts of `source` that are opaque, or else the rest. SDL batches them into one draw.
static void copy_parts(Canvas *canvas, Texture *texture, Rect source, Rect target, bool is_opaque)
{
    SDL_SetTextureBlendMode(texture->uploaded,
                            is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    int scale = target.w / source.w;
    for (int y = source.y / BAND_HEIGHT * BAND_HEIGHT; y < source.y + source.h; y += BAND_HEIGHT) {
        Rect band = rect_intersection((Rect){source.x, y, source.w, BAND_HEIGHT}, source);
        for (int strip = source.x / STRIP_WIDTH; strip * STRIP_WIDTH < source.x + source.w;) {
            uint64_t bits = band_strips(texture, band, strip, is_opaque) & lowest_bits(LONGEST_RUN);
            int skipped = bits == 0 ? LONGEST_RUN : __builtin_ctzll(bits);
            int count = __builtin_ctzll(~(bits >> skipped));
            Rect run = {(strip + skipped) * STRIP_WIDTH, y, count * STRIP_WIDTH, BAND_HEIGHT};
            run = rect_intersection(run, band);
            if (!rect_is_empty(run)) {
                SDL_Rect from = to_sdl(run);
                SDL_Rect to = {target.x + (run.x - source.x) * scale,
                               target.y + (run.y - source.y) * scale, run.w * scale, run.h * scale};
                SDL_RenderCopy(canvas->renderer, texture->uploaded, &from, &to);
            }
            strip += skipped + count;
        }
    }
}

static void copy(Canvas *canvas, Texture *texture, Rect source, Rect target, Paint paint)
{
    if (!upload(canvas, texture)) {
        return;
    }
    SDL_SetTextureColorMod(texture->uploaded, paint.tint.red, paint.tint.green, paint.tint.blue);
    SDL_SetTextureAlphaMod(texture->uploaded, paint.tint.alpha);

    // Scenery is mostly clear or opaque, and a weak GPU is slow to blend what needs no blending.
    int scale = target.w / source.w;
    if (source.w * source.h >= LARGE_COPY && target.w == source.w * scale &&
        target.h == source.h * scale && !paint.flipped && paint.tint.alpha == UINT8_MAX) {
        copy_parts(canvas, texture, source, target, true);
        copy_parts(canvas, texture, source, target, false);
        return;
    }
    SDL_Rect from = to_sdl(source);
    SDL_Rect to = to_sdl(target);
    SDL_SetTextureBlendMode(texture->uploaded, SDL_BLENDMODE_BLEND);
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

const Backend gpu_backend = {.clip = clip, .copy = copy, .fill = fill};

Canvas *canvas_create_on_gpu(SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    int limit = int_min(info.max_texture_width, info.max_texture_height);

    Canvas *canvas = memory_allocate(1, sizeof *canvas);
    canvas->backend = &gpu_backend;
    canvas->renderer = renderer;
    canvas->texture_limit = limit > 0 ? limit : ASSUMED_TEXTURE_LIMIT;
    return canvas;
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
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;

    static const char *const imitations[] = {"llvmpipe", "softpipe", "Software", "SwiftShader"};
    for (int i = 0; i < COUNT_OF(imitations) && name != NULL; i++) {
        if (strstr(name, imitations[i]) != NULL) {
            return true;
        }
    }
    return false;
}
