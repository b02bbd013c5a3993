#include "bake.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "layer_reach.h"
#include "squall/base/memory.h"

enum {
    PAGE_SIDE = 512,
    BLOCK_SIDE = 32,     // what is baked, and goes stale, as one
    BLOCKS_A_RUN = 32,   // neighbours in a row are composed together
    PREFETCH_REACH = 96, // texels around the view
    // A frame's allowance. Running or falling at the usual speeds uncovers at most five a frame.
    PREFETCH_BLOCKS = 12,
    OUTDATED_BLOCKS = 80, // a frame, of those in sight: a quarter of the view or more
};

// A zeroed Block has never been baked.
typedef struct {
    int64_t from, until; // when its pixels are right
    bool has_pixels;
    long edition; // of the whole, when it was baked
} Block;

typedef struct {
    Texture *texture;
    Block *blocks;
    Rect area;
    long last_frame; // in which it was wanted
} Page;

struct Bake {
    BakeSource source;
    Rect bounds;
    int page_width, page_height;
    int blocks_across, blocks_down; // in a page
    Page *pages;
    int page_count, page_capacity;
    long frame;
    long edition;
    long spread_edition; // the last that could put pixels in an empty block
    int64_t now;
    Point corner; // as bake_prepare was last told, with the scale
    float scale;
    Rect seen;
    long composed; // texels, in this frame
    Color run[BLOCKS_A_RUN * BLOCK_SIDE * BLOCK_SIDE];
};

Bake *bake_create(BakeSource source, Rect bounds, int texture_limit)
{
    bool fits = bounds.w <= texture_limit && bounds.h <= texture_limit &&
                (int64_t)bounds.w * bounds.h * (int64_t)sizeof(Color) <= BAKE_BYTE_LIMIT;
    Bake *bake = memory_allocate(1, sizeof *bake);
    bake->source = source;
    bake->bounds = bounds;
    bake->page_width = int_max(fits ? bounds.w : PAGE_SIDE, 1);
    bake->page_height = int_max(fits ? bounds.h : PAGE_SIDE, 1);
    bake->blocks_across = (int)divide_up(bake->page_width, BLOCK_SIDE);
    bake->blocks_down = (int)divide_up(bake->page_height, BLOCK_SIDE);
    return bake;
}

void bake_destroy(Bake *bake)
{
    if (!bake) {
        return;
    }
    for (int i = 0; i < bake->page_count; i++) {
        texture_destroy(bake->pages[i].texture);
        free(bake->pages[i].blocks);
    }
    free(bake->pages);
    free(bake);
}

int bake_texture_count(const Bake *bake)
{
    return bake->page_count;
}

size_t bake_bytes(const Bake *bake)
{
    return (size_t)bake->page_count * (size_t)(bake->page_width * bake->page_height) *
           sizeof(Color);
}

// The columns and rows of the pieces that hold `area`, when `whole` is cut up from its top left.
static Rect pieces_over(Rect whole, int width, int height, Rect area)
{
    Rect part = rect_moved(rect_intersection(area, whole), -whole.x, -whole.y);
    if (rect_is_empty(part)) {
        return (Rect){0};
    }
    int column = part.x / width;
    int row = part.y / height;
    return (Rect){column, row, (part.x + part.w - 1) / width + 1 - column,
                  (part.y + part.h - 1) / height + 1 - row};
}

static Block *block_at(const Bake *bake, const Page *page, int column, int row)
{
    return &page->blocks[row * bake->blocks_across + column];
}

static Rect blocks_area(const Page *page, int column, int row, int count)
{
    Rect area = {column * BLOCK_SIDE, row * BLOCK_SIDE, count * BLOCK_SIDE, BLOCK_SIDE};
    return rect_intersection(rect_moved(area, page->area.x, page->area.y), page->area);
}

static void invalidate_page(const Bake *bake, const Page *page, Rect area)
{
    Rect blocks = pieces_over(page->area, BLOCK_SIDE, BLOCK_SIDE, area);
    for (int row = blocks.y; row < blocks.y + blocks.h; row++) {
        for (int column = blocks.x; column < blocks.x + blocks.w; column++) {
            block_at(bake, page, column, row)->until = 0;
        }
    }
}

void bake_invalidate(Bake *bake, Rect area)
{
    for (int i = 0; i < bake->page_count; i++) {
        invalidate_page(bake, &bake->pages[i], area);
    }
}

void bake_outdate(Bake *bake, bool may_spread)
{
    bake->edition++;
    bake->spread_edition = may_spread ? bake->edition : bake->spread_edition;
}

static Page *add_page(Bake *bake)
{
    bake->pages =
        memory_grow(bake->pages, &bake->page_capacity, bake->page_count + 1, sizeof(Page));
    Page *page = &bake->pages[bake->page_count++];
    page->texture = texture_create(bake->page_width, bake->page_height);
    page->blocks =
        memory_allocate((size_t)bake->blocks_across * (size_t)bake->blocks_down, sizeof(Block));
    return page;
}

// Finds the page, or else takes over one that is no longer near the view, or else makes one.
static Page *page_at(Bake *bake, int column, int row)
{
    Rect area = {bake->bounds.x + column * bake->page_width,
                 bake->bounds.y + row * bake->page_height, bake->page_width, bake->page_height};
    Page *spare = NULL;
    for (int i = 0; i < bake->page_count; i++) {
        Page *page = &bake->pages[i];
        if (page->area.x == area.x && page->area.y == area.y) {
            return page;
        }
        spare = page->last_frame != bake->frame ? page : spare;
    }
    Page *page = spare ? spare : add_page(bake);
    page->area = area;
    page->last_frame = bake->frame;
    invalidate_page(bake, page, area);
    return page;
}

static bool has_pixels(const Image *image, int x, int width)
{
    for (int y = 0; y < image->height; y++) {
        unsigned any = 0;
        for (int i = 0; i < width; i++) {
            any |= image->pixels[y * image->width + x + i].alpha;
        }
        if (any != 0) {
            return true;
        }
    }
    return false;
}

// Copies one block out of a composed run, in which it begins at `x`.
static void store_block(const Bake *bake, const Page *page, int column, int row, const Image *run,
                        int x)
{
    Block *block = block_at(bake, page, column, row);
    Rect area = blocks_area(page, column, row, 1);
    Rect place = rect_moved(area, -page->area.x, -page->area.y);
    Image *image = texture_image(page->texture);

    // Open sky is never written, so the system never has to find memory for it.
    bool had_pixels = block->has_pixels;
    block->has_pixels = has_pixels(run, x, area.w);
    for (int y = 0; y < area.h && (had_pixels || block->has_pixels); y++) {
        memcpy(image->pixels + (place.y + y) * image->width + place.x,
               run->pixels + y * run->width + x, (size_t)area.w * sizeof(Color));
    }
    block->edition = bake->edition;
    block->until = bake->source.next_change(bake->source.context, area, bake->now);
    block->from = block->until == INT64_MAX ? 0 : bake->now;
}

static void bake_run(Bake *bake, const Page *page, int column, int row, int count)
{
    Rect area = blocks_area(page, column, row, count);
    Image run = {area.w, area.h, bake->run};
    memset(run.pixels, 0, (size_t)(area.w * area.h) * sizeof(Color));
    bake->source.compose(bake->source.context, area.x, area.y, bake->now, &run);
    for (int i = 0; i < count; i++) {
        store_block(bake, page, column + i, row, &run, i * BLOCK_SIDE);
    }
    texture_touch(page->texture, rect_moved(area, -page->area.x, -page->area.y));
    bake->composed += area.w * area.h;
}

// What must be right in this frame is animation and edits in sight. The rest can wait its turn.
static bool needs_baking(const Bake *bake, const Block *block, bool is_urgent)
{
    long edition = block->has_pixels ? bake->edition : bake->spread_edition;
    return block->until == 0 || (is_urgent ? bake->now < block->from || bake->now >= block->until
                                           : block->edition < edition);
}

// Bakes at most `allowance` of the blocks over `area`, and returns what is left of it.
static int refresh(Bake *bake, const Page *page, Rect area, bool is_urgent, int allowance)
{
    Rect blocks = pieces_over(page->area, BLOCK_SIDE, BLOCK_SIDE, area);
    for (int row = blocks.y; row < blocks.y + blocks.h; row++) {
        for (int column = blocks.x; column < blocks.x + blocks.w;) {
            int most = int_min(int_min(BLOCKS_A_RUN, allowance), blocks.x + blocks.w - column);
            int count = 0;
            while (count < most &&
                   needs_baking(bake, block_at(bake, page, column + count, row), is_urgent)) {
                count++;
            }
            if (count > 0) {
                bake_run(bake, page, column, row, count);
            }
            allowance -= count;
            column += int_max(count, 1);
        }
    }
    return allowance;
}

long bake_prepare(Bake *bake, const Canvas *canvas, Point corner, float scale, int64_t now)
{
    Rect view = canvas_bounds(canvas);
    Rect seen = rect_around((MapArea){-corner.x, -corner.y, view.w, view.h}, 1.0 / scale);
    Rect near = rect_intersection(rect_grown(seen, PREFETCH_REACH), bake->bounds);
    seen = rect_intersection(seen, bake->bounds);

    bake->frame++;
    bake->now = now;
    bake->corner = corner;
    bake->scale = scale;
    bake->seen = seen;
    bake->composed = 0;
    for (int i = 0; i < bake->page_count; i++) {
        if (!rect_is_empty(rect_intersection(bake->pages[i].area, near))) {
            bake->pages[i].last_frame = bake->frame;
        }
    }

    int allowance = PREFETCH_BLOCKS;
    int outdated_allowance = OUTDATED_BLOCKS;
    Rect pages = pieces_over(bake->bounds, bake->page_width, bake->page_height, near);
    for (int row = pages.y; row < pages.y + pages.h; row++) {
        for (int column = pages.x; column < pages.x + pages.w; column++) {
            const Page *page = page_at(bake, column, row);
            refresh(bake, page, seen, true, INT_MAX);
            outdated_allowance = refresh(bake, page, seen, false, outdated_allowance);
            allowance = refresh(bake, page, near, false, allowance);
        }
    }
    return bake->composed;
}

// Finds what is seen of a page, and where that goes. Returns false if nothing is.
static bool place_page(const Bake *bake, const Page *page, const Canvas *canvas, Rect *source,
                       Quad *target)
{
    Rect part = rect_intersection(bake->seen, page->area);
    *source = rect_moved(part, -page->area.x, -page->area.y);
    *target = canvas_place_part(canvas, bake->corner, part, bake->scale);
    return !rect_is_empty(part);
}

void bake_cover(const Bake *bake, Canvas *canvas)
{
    for (int i = 0; i < bake->page_count; i++) {
        Rect source;
        Quad target;
        if (place_page(bake, &bake->pages[i], canvas, &source, &target)) {
            canvas_cover_copy(canvas, bake->pages[i].texture, source, target);
        }
    }
}

void bake_draw(const Bake *bake, Canvas *canvas)
{
    for (int i = 0; i < bake->page_count; i++) {
        Rect source;
        Quad target;
        if (place_page(bake, &bake->pages[i], canvas, &source, &target)) {
            canvas_copy(canvas, bake->pages[i].texture, source, target, (Paint){0});
        }
    }
}
