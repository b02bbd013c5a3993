// Pictures in every form that other programs write. The JPEGs in images/ are two squares of 8 px,
// #c86432 and #2050a0.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "squall/platform/packed_image.h"
#include "support/maps.h"
#include "support/studio.h"

enum {
    GREY = 0,
    RGB = 2,
    PALETTE = 3,
    GREY_ALPHA = 4,
    RGB_ALPHA = 6,
};

typedef struct {
    uint8_t bytes[2048];
    size_t size;
} ImageBytes;

static void put(ImageBytes *file, const void *bytes, size_t count)
{
    memcpy(file->bytes + file->size, bytes, count);
    file->size += count;
}

static void put_number(ImageBytes *file, unsigned long number, int count)
{
    while (count-- > 0) {
        file->bytes[file->size++] = (uint8_t)(number >> (8 * count));
    }
}

static void put_chunk(ImageBytes *file, const char *name, const void *bytes, size_t count)
{
    put_number(file, count, 4);
    const uint8_t *start = file->bytes + file->size;
    put(file, name, 4);
    put(file, bytes, count);
    put_number(file, crc32(0, start, (uInt)count + 4), 4);
}

static const char *save(Scratch *scratch, const ImageBytes *file)
{
    const char *path = scratch_path(scratch, "picture");
    FILE *stream = fopen(path, "wb");
    assert_non_null(stream);
    assert_int_equal(fwrite(file->bytes, 1, file->size, stream), file->size);
    fclose(stream);
    return path;
}

static Image load(const char *path)
{
    Image image;
    Error error;
    if (!image_load(path, &image, &error)) {
        fail_msg("%s", error.text);
    }
    return image;
}

typedef struct {
    int type, depth;
    bool has_key, is_interlaced;
} PngForm;

// Of three pixels: one a third as bright as can be, one a single step brighter, and one as bright
// as can be. Alpha is the same as brightness, and the key is the first pixel.
static unsigned sample_at(PngForm form, int x)
{
    unsigned most = (1U << form.depth) - 1;
    return x == 2 ? most : most / 3 + (unsigned)x;
}

static void put_row(ImageBytes *rows, PngForm form, int first, int count)
{
    static const int channels[] = {
        [GREY] = 1, [RGB] = 3, [PALETTE] = 1, [GREY_ALPHA] = 2, [RGB_ALPHA] = 4};

    size_t bit = 8 * (rows->size + 1);
    for (int i = 0; i < count * channels[form.type]; i++) {
        for (int shift = form.depth - 1; shift >= 0; shift--, bit++) {
            unsigned value = sample_at(form, first + i / channels[form.type]) >> shift & 1;
            rows->bytes[bit / 8] |= (uint8_t)(value << (7 - bit % 8));
        }
    }
    rows->size = (bit + 7) / 8;
}

static ImageBytes make_png(PngForm form)
{
    ImageBytes file = {0};
    put(&file, "\x89PNG\r\n\x1a\n", 8);
    const uint8_t header[] = {
        0, 0, 0, 3, 0, 0, 0, 1, (uint8_t)form.depth, (uint8_t)form.type, 0, 0, form.is_interlaced};
    put_chunk(&file, "IHDR", header, sizeof header);
    put_chunk(&file, "gAMA", "\0\1\x86\xa0", 4);

    ImageBytes palette = {0};
    ImageBytes key = {0};
    for (unsigned i = 0; form.type == PALETTE && i <= sample_at(form, 2); i++) {
        put_number(&palette, 0x010101UL * (i * 255 / sample_at(form, 2)), 3);
        put_number(&key, i == sample_at(form, 0) ? 0 : 255, 1);
    }
    for (int i = 0; form.type != PALETTE && i < (form.type == RGB ? 3 : 1); i++) {
        put_number(&key, sample_at(form, 0), 2);
    }
    if (form.type == PALETTE) {
        put_chunk(&file, "PLTE", palette.bytes, palette.size);
    }
    if (form.has_key) {
        put_chunk(&file, "tRNS", key.bytes, key.size);
    }

    ImageBytes rows = {0};
    put_row(&rows, form, 0, form.is_interlaced ? 1 : 3);
    for (int x = 2; form.is_interlaced && x > 0; x--) {
        put_row(&rows, form, x, 1);
    }
    uint8_t packed[256];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, rows.bytes, rows.size), Z_OK);
    put_chunk(&file, "IDAT", packed, size);
    put_chunk(&file, "IEND", "", 0);
    return file;
}

static void assert_png(Scratch *scratch, PngForm form)
{
    ImageBytes file = make_png(form);
    Image image = load(save(scratch, &file));
    for (int x = 0; x < 3; x++) {
        uint8_t level = (uint8_t)(sample_at(form, x) * 255 / sample_at(form, 2));
        uint8_t alpha = form.has_key && x == 0 ? 0 : 255;
        Color expected = {level, level, level, form.type >= GREY_ALPHA ? level : alpha};
        assert_memory_equal(&image.pixels[x], &expected, sizeof expected);
    }
    image_free(&image);
}

SCRATCH_TEST(a_png_may_have_any_colour_type_and_depth)
{
    static const int types[][3] = {
        {GREY, 1, 16}, {RGB, 8, 16}, {PALETTE, 1, 8}, {GREY_ALPHA, 8, 16}, {RGB_ALPHA, 8, 16}};
    for (int i = 0; i < COUNT_OF(types); i++) {
        for (int depth = types[i][1]; depth <= types[i][2]; depth *= 2) {
            for (int way = 0; way < (types[i][0] >= GREY_ALPHA ? 2 : 4); way++) {
                assert_png(scratch, (PngForm){types[i][0], depth, way / 2, way % 2});
            }
        }
    }
}

SCRATCH_TEST(a_png_cut_short_is_refused)
{
    ImageBytes file = make_png((PngForm){RGB, 16, true, false});
    for (file.size -= 17; file.size > 0; file.size--) {
        Image image;
        Error error;
        assert_false(image_load(save(scratch, &file), &image, &error));
        assert_null(image.pixels);
    }
}

TEST(a_jpeg_may_be_grey_progressive_or_in_inks)
{
    static const struct {
        const char *path;
        Color colours[2];
    } files[] = {
        {SOURCE_DIR "/tests/platform/images/progressive.jpg",
         {{200, 100, 50, 255}, {32, 80, 160, 255}}},
        {SOURCE_DIR "/tests/platform/images/cmyk.jpg", {{200, 100, 50, 255}, {32, 80, 160, 255}}},
        {SOURCE_DIR "/tests/platform/images/ycck.jpg", {{200, 100, 50, 255}, {32, 80, 160, 255}}},
        {SOURCE_DIR "/tests/platform/images/grey.jpg", {{124, 124, 124, 255}, {75, 75, 75, 255}}},
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        Image image = load(files[i].path);
        for (int side = 0; side < 2; side++) {
            Color found = image.pixels[4 * image.width + 4 + 8 * side];
            Color expected = files[i].colours[side];
            assert_between(found.red - expected.red, -2, 2);
            assert_between(found.green - expected.green, -2, 2);
            assert_between(found.blue - expected.blue, -2, 2);
            assert_int_equal(found.alpha, 255);
        }
        image_free(&image);
    }
}

typedef struct {
    int width, height;
    Rect frame;
    bool is_interlaced, has_clear_red;
} GifForm;

static void put_pair(ImageBytes *file, int first, int second)
{
    put(file,
        (uint8_t[]){(uint8_t)first, (uint8_t)(first >> 8), (uint8_t)second, (uint8_t)(second >> 8)},
        4);
}

// The frame's pixels are stored as red, green and blue. The background is white.
static ImageBytes make_gif(GifForm form)
{
    ImageBytes file = {0};
    put(&file, "GIF89a", 6);
    put_pair(&file, form.width, form.height);
    put(&file, "\x81\3\0\xff\0\0\0\xff\0\0\0\xff\xff\xff\xff", 15);
    put(&file, "!\xfe\3,;!\0", 7); // a comment that looks like other blocks
    put(&file, (uint8_t[]){'!', 0xf9, 4, form.has_clear_red, 0, 0, 0, 0, ','}, 9);
    put_pair(&file, form.frame.x, form.frame.y);
    put_pair(&file, form.frame.w, form.frame.h);
    put(&file, (uint8_t[]){form.is_interlaced ? 0x40 : 0, 7, 5, 128, 0, 1, 2, 129, 0, ';'}, 10);
    return file;
}

static const char *write_gif_map(Scratch *scratch, GifForm form)
{
    ImageBytes file = make_gif(form);
    save(scratch, &file);
    return maps_write(scratch, (MapText){.columns = 4,
                                         .rows = 3,
                                         .tile_width = 1,
                                         .tile_height = 1,
                                         .layers = "{'type':'imagelayer','image':'picture'}"});
}

SCRATCH_TEST(a_gif_is_its_canvas_with_its_first_frame)
{
    static const struct {
        GifForm form;
        const char *picture;
    } gifs[] = {
        {{3, 1, {0, 0, 3, 1}, false, false}, "RGB.|....|...."},
        {{4, 2, {1, 1, 3, 1}, false, false}, "WWWW|WRGB|...."},
        {{4, 2, {1, 1, 3, 1}, false, true}, "....|..GB|...."},
        {{3, 1, {1, 0, 3, 1}, false, false}, "WRG.|....|...."},
        {{1, 1, {2, 2, 3, 1}, false, false}, "W...|....|...."},
        {{0, 0, {0, 0, 3, 1}, false, false}, "RGB.|....|...."},
        {{1, 3, {0, 0, 1, 3}, true, false}, "R...|B...|G..."},
    };
    for (int i = 0; i < COUNT_OF(gifs); i++) {
        assert_string_equal(maps_picture(scratch, write_gif_map(scratch, gifs[i].form)),
                            gifs[i].picture);
    }
}

// noise.gif is large enough to use codes of every width, and noise.png has the same pixels.
SCRATCH_TEST(a_gif_is_unpacked_exactly_and_damage_does_no_harm)
{
    Image gif = load(SOURCE_DIR "/tests/platform/images/noise.gif");
    Image png = load(SOURCE_DIR "/tests/platform/images/noise.png");
    assert_int_equal(gif.width * gif.height, png.width * png.height);
    assert_memory_equal(gif.pixels, png.pixels, (size_t)(png.width * png.height) * sizeof(Color));
    image_free(&gif);
    image_free(&png);

    // In the place of the first colour: a code that is not defined yet, and the end of the frame.
    static const uint8_t codes[] = {130, 200, 129};
    for (int i = 0; i < COUNT_OF(codes); i++) {
        ImageBytes file = make_gif((GifForm){3, 1, {0, 0, 3, 1}, false, false});
        file.bytes[file.size - 6] = codes[i];
        Error error;
        assert_false(image_load(save(scratch, &file), &gif, &error));
        assert_contains(error.text, "damaged");
    }
}

SCRATCH_TEST(a_vast_frame_on_a_small_canvas_is_refused_before_it_is_decoded)
{
    const char *map = write_gif_map(scratch, (GifForm){32, 32, {0, 0, 20000, 4000}, false, false});
    assert_contains(maps_refusal(scratch, map), "its first frame: 20000x4000 px is past the limit");

    write_gif_map(scratch, (GifForm){32, 32, {0, 0, 9000, 9000}, false, false});
    Image image;
    Error error;
    assert_false(image_load(scratch_path(scratch, "picture"), &image, &error));
    assert_contains(error.text, "past the limit of 64 million pixels");
}

static void a_packed_image_keeps_its_pixels_however_many_colours_it_has(void **state)
{
    (void)state;
    for (int colors = 255; colors <= 257; colors++) {
        Image image = image_create(30, 20);
        for (int i = 0; i < 30 * 20; i++) {
            int color = i % colors;
            image.pixels[i] = (Color){(uint8_t)color, 7, 0, (uint8_t)(color >> 8)};
        }
        PackedImage packed = packed_image_from(image_copy(&image));
        assert_int_equal(packed.indices != NULL, colors <= 256);

        Color part[18][25];
        packed_image_read(&packed, (Rect){3, 2, 25, 18}, &part[0][0]);
        for (int y = 0; y < 18; y++) {
            assert_memory_equal(part[y], &image.pixels[(y + 2) * 30 + 3], sizeof part[y]);
            Color first = packed_image_pixel(&packed, 3, y + 2);
            assert_memory_equal(&first, part[y], sizeof first);
        }
        packed_image_free(&packed);
        image_free(&image);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_png_may_have_any_colour_type_and_depth),
        scratch_unit_test(a_png_cut_short_is_refused),
        cmocka_unit_test(a_jpeg_may_be_grey_progressive_or_in_inks),
        scratch_unit_test(a_gif_is_its_canvas_with_its_first_frame),
        scratch_unit_test(a_gif_is_unpacked_exactly_and_damage_does_no_harm),
        scratch_unit_test(a_vast_frame_on_a_small_canvas_is_refused_before_it_is_decoded),
        cmocka_unit_test(a_packed_image_keeps_its_pixels_however_many_colours_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
