// Copying with no GPU. Nearly all art is opaque or clear, so a copy is mostly plain copying and
// skipping, where SDL's software renderer would blend every pixel.
//
// A frame has thousands of short runs of like strips, and between frames the textures leave the
// cache. So the strips that show are first listed by their kind. Each list is then worked through
// in a loop that has no end to guess, and that can ask for pixels before it needs them.
#include "backend.h"
#include "blending.h"

enum {
    STEP_SHIFT = 32,                // of the fractions that walk a stretched texture
    NARROW_COPY = 2 * STRIP_WIDTH,  // is quicker to blend whole than to pick through
    WIDEST_COPY = 61 * STRIP_WIDTH, // however it lies, its strips and their covers fit a word
    LIST_CAPACITY = 512,
    LOOK_AHEAD = 24, // places in a list
};

typedef struct {
    Color *to;
    PackedImage from;
    Color tint;
} Transfer;

// Indices into a transfer's two images.
typedef struct {
    int to, from;
} CopyPlace;

// Runs of pixels that have one length.
typedef struct {
    int count;
    CopyPlace starts[LIST_CAPACITY];
} RunList;

typedef struct {
    RunList opaque, cut_out, translucent;
    RunList first, last; // of a row's strips, where the source's sides cut them short
} StripLists;

static bool is_white(Color tint)
{
    return (tint.red & tint.green & tint.blue & tint.alpha) == UINT8_MAX;
}

SPECIALISED uint32_t read_pixel(PackedImage from, ptrdiff_t at)
{
    return pixel_bytes(from.colors[from.indices ? from.indices[at] : at]);
}

SPECIALISED Pixels read_pixels(PackedImage from, ptrdiff_t at)
{
    return from.indices ? (Pixels){read_pixel(from, at), read_pixel(from, at + 1),
                                   read_pixel(from, at + 2), read_pixel(from, at + 3)}
                        : load_pixels(&from.colors[at]);
}

SPECIALISED void ask_for_run(PackedImage from, ptrdiff_t at, int length)
{
    if (from.indices) {
        __builtin_prefetch(&from.indices[at]);
    } else {
        __builtin_prefetch(&from.colors[at]);
        __builtin_prefetch(&from.colors[at + length - 1]);
    }
}

SPECIALISED void lay_runs_from(Transfer transfer, const RunList *list, int length, Mix *mix)
{
    Pixels tint = repeat_pixel(transfer.tint);
    int count = list->count;
    for (int i = 0; i < int_min(count, LOOK_AHEAD); i++) {
        ask_for_run(transfer.from, list->starts[i].from, length);
    }
    for (int i = 0; i < count; i++) {
        CopyPlace ahead = list->starts[int_min(i + LOOK_AHEAD, count - 1)];
        ask_for_run(transfer.from, ahead.from, length);
        __builtin_prefetch(transfer.to + ahead.to);

        Color *to = transfer.to + list->starts[i].to;
        ptrdiff_t from = list->starts[i].from;
        ptrdiff_t x = 0;
        for (; x + PIXELS_AT_ONCE <= length; x += PIXELS_AT_ONCE) {
            mix_four(to + x, read_pixels(transfer.from, from + x), tint, mix);
        }
        for (; x < length; x++) {
            mix_one(to + x, (Pixels){read_pixel(transfer.from, from + x)}, tint, mix);
        }
    }
}

// In each branch the compiler knows whether the pixels are packed.
SPECIALISED void lay_runs(Transfer transfer, RunList *list, int length, Mix *mix)
{
    if (transfer.from.indices) {
        lay_runs_from(transfer, list, length, mix);
    } else {
        transfer.from = (PackedImage){.colors = transfer.from.colors};
        lay_runs_from(transfer, list, length, mix);
    }
    list->count = 0;
}

// Right for any pixels at all.
static void blend_runs(const Transfer *transfer, RunList *list, int length)
{
    if (is_white(transfer->tint)) {
        lay_runs(*transfer, list, length, mix_over);
    } else {
        lay_runs(*transfer, list, length, mix_tinted_over);
    }
}

static void lay_strips(const Transfer *transfer, StripLists *lists, int first_length,
                       int last_length)
{
    lay_runs(*transfer, &lists->opaque, STRIP_WIDTH, mix_replacing);
    lay_runs(*transfer, &lists->cut_out, STRIP_WIDTH, mix_cut_out);
    blend_runs(transfer, &lists->translucent, STRIP_WIDTH);
    blend_runs(transfer, &lists->first, first_length);
    blend_runs(transfer, &lists->last, last_length);
}

static inline CopyPlace place_moved(CopyPlace place, int across)
{
    return (CopyPlace){place.to + across, place.from + across};
}

// Lists the strips that have a bit, from the one at `place` on.
static inline void list_strips(RunList *list, CopyPlace place, uint64_t bits)
{
    int count = list->count;
    for (; bits != 0; bits &= bits - 1) {
        list->starts[count++] = place_moved(place, __builtin_ctzll(bits) * STRIP_WIDTH);
    }
    list->count = count;
}

static inline void list_run_if(RunList *list, CopyPlace place, bool is_wanted)
{
    list->starts[list->count] = place;
    list->count += is_wanted;
}

// A bit for each strip that a row's cover hides, if the first begins at `left` on the canvas.
static inline uint64_t hidden_strips(uint64_t covered, int left)
{
    int next = (left + STRIP_WIDTH) / STRIP_WIDTH; // of the canvas's strips: `left` is over -16
    if (next > COVER_STRIPS) {
        return 0;
    }
    uint64_t under_start = (covered << 1 | 1) >> next;
    return left % STRIP_WIDTH == 0 ? under_start : under_start & covered >> next;
}

static void copy_wide(const Canvas *canvas, const Texture *texture, Rect source, Rect target,
                      const Transfer *transfer)
{
    // Where the first and the last strip begin, from the source's left.
    int left = -(source.x % STRIP_WIDTH);
    int last = (source.w - 1 - left) / STRIP_WIDTH;
    int right = left + last * STRIP_WIDTH;
    uint64_t cut_short = (left < 0) | (uint64_t)(right + STRIP_WIDTH > source.w) << last;
    uint64_t plain = is_white(transfer->tint) ? UINT64_MAX : 0;

    StripLists lists;
    lists.opaque.count = lists.cut_out.count = lists.translucent.count = 0;
    lists.first.count = lists.last.count = 0;
    int rows_listed = 0;
    for (int y = 0; y < target.h; y++) {
        StripKinds strips = texture_strips(texture, source.x / STRIP_WIDTH, source.y + y);
        uint64_t shown = filled_strips(strips) & lowest_bits(last + 1) &
                         ~hidden_strips(canvas_covered(canvas, target.y + y), target.x + left);
        if (shown == 0) {
            continue;
        }
        CopyPlace row = {(target.y + y) * canvas->image->width + target.x,
                         (source.y + y) * texture->pixels.width + source.x};
        list_run_if(&lists.first, row, shown & cut_short & 1);
        list_run_if(&lists.last, place_moved(row, right), (shown & cut_short) >> last);
        shown &= ~cut_short;
        row = place_moved(row, left);
        list_strips(&lists.opaque, row, shown & plain & strips.opaque);
        list_strips(&lists.cut_out, row, shown & plain & strips.cut_out);
        list_strips(&lists.translucent, row, shown & (strips.translucent | ~plain));
        if (++rows_listed * (last + 1) + last + 1 > LIST_CAPACITY) {
            lay_strips(transfer, &lists, left + STRIP_WIDTH, source.w - right);
            rows_listed = 0;
        }
    }
    lay_strips(transfer, &lists, left + STRIP_WIDTH, source.w - right);
}

static void copy_narrow(const Canvas *canvas, Rect source, Rect target, const Transfer *transfer)
{
    RunList rows;
    rows.count = 0;
    for (int y = 0; y < target.h; y++) {
        rows.starts[rows.count++] = (CopyPlace){(target.y + y) * canvas->image->width + target.x,
                                                (source.y + y) * transfer->from.width + source.x};
        if (rows.count == LIST_CAPACITY || y == target.h - 1) {
            blend_runs(transfer, &rows, target.w);
        }
    }
}

// Each pixel of `shown`, which is part of `target`, takes the texel under its centre.
static void copy_sampled(Image *image, PackedImage from, Rect source, Rect target, Rect shown,
                         Paint paint)
{
    int64_t step_x = ((int64_t)source.w << STEP_SHIFT) / target.w;
    int64_t step_y = ((int64_t)source.h << STEP_SHIFT) / target.h;
    int first = shown.x - target.x;
    int64_t start = (paint.flipped ? target.w - 1 - first : first) * step_x + step_x / 2;
    int64_t stride = paint.flipped ? -step_x : step_x;
    Pixels tint = repeat_pixel(paint.tint);

    for (int y = shown.y; y < shown.y + shown.h; y++) {
        int source_y = source.y + (int)(((y - target.y) * step_y + step_y / 2) >> STEP_SHIFT);
        Color *to = image->pixels + y * image->width + shown.x;
        for (int i = 0; i < shown.w; i++) {
            int source_x = source.x + (int)((start + i * stride) >> STEP_SHIFT);
            Color pixel = packed_image_pixel(&from, source_x, source_y);
            if (pixel.alpha == UINT8_MAX && is_white(paint.tint)) {
                to[i] = pixel;
            } else if (pixel.alpha != 0) {
                mix_one(to + i, (Pixels){pixel_bytes(pixel)}, tint, mix_tinted_over);
            }
        }
    }
}

void software_copy(Canvas *canvas, Texture *texture, Rect source, Rect target, Paint paint)
{
    Rect shown = rect_intersection(target, canvas->real_clip);
    if (paint.flipped || source.w != target.w || source.h != target.h) {
        copy_sampled(canvas->image, texture->pixels, source, target, shown, paint);
        return;
    }
    Transfer transfer = {canvas->image->pixels, texture->pixels, paint.tint};
    for (int x = 0; x < shown.w; x += WIDEST_COPY) {
        Rect part = {shown.x + x, shown.y, int_min(shown.w - x, WIDEST_COPY), shown.h};
        Rect from = rect_moved(part, source.x - target.x, source.y - target.y);
        if (part.w <= NARROW_COPY) {
            copy_narrow(canvas, from, part, &transfer);
        } else {
            copy_wide(canvas, texture, from, part, &transfer);
        }
    }
}
