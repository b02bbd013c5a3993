// SDL_image gives false colours to PNGs that have one transparent grey, or one of 16 bits.
#include <png.h>
#include <stdio.h>

#include "image_codecs.h"
#include "squall/base/files.h"
#include "squall/base/language.h"

static void on_error(png_structp png, png_const_charp cause)
{
    error_set(png_get_error_ptr(png), "%s", cause);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp cause)
{
    (void)png;
    (void)cause;
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count)
{
    if (fread(bytes, 1, count, png_get_io_ptr(png)) != count) {
        png_error(png, tr("the file is cut short"));
    }
}

// Like Tiled, takes the values as they are stored, whatever gamma or profile the file names.
static void read_rows(png_structp png, png_infop info, const Image *image)
{
    png_read_info(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (png_get_rowbytes(png, info) != (size_t)image->width * sizeof(Color) ||
        png_get_image_height(png, info) != (png_uint_32)image->height) {
        png_error(png, tr("the file changed while it was read"));
    }
    for (int row = 0; row < passes * image->height; row++) {
        png_read_row(png, (png_bytep)&image->pixels[row % image->height * image->width], NULL);
    }
}

static bool try_rows(png_structp png, png_infop info, const Image *image)
{
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    read_rows(png, info, image);
    return true;
}

bool image_decode_png(const char *path, const ImageHeader *header, Image *image, Error *error)
{
    int64_t size = 0;
    FILE *file = file_open(path, &size, error);
    if (!file) {
        return false;
    }
    *image = image_create((int)header->width, (int)header->height);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, file, read_bytes);
    bool done = info ? try_rows(png, info, image) : error_set(error, "libpng cannot start");
    png_destroy_read_struct(&png, &info, NULL);
    fclose(file);
    if (!done) {
        image_free(image);
    }
    return done;
}
