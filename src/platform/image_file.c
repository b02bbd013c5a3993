// Pictures to and from files.
#include <SDL_image.h>
#include <stdlib.h>

#include "image_codecs.h"
#include "squall/base/files.h"

static bool decode(const char *path, Image *image, Error *error)
{
    ImageHeader header;
    if (!image_header_read(path, &header, error) || !image_header_check(&header, error)) {
        return false;
    }
    bool done = false;
    if (header.format == IMAGE_PNG) {
        done = image_decode_png(path, &header, image, error);
    } else if (header.format == IMAGE_GIF) {
        done = image_decode_gif(path, &header, image, error);
    } else {
        done = image_decode_other(path, header.format, image, error);
    }
    return done || error_locate(error, "cannot be decoded");
}

bool image_load(const char *path, Image *image, Error *error)
{
    *image = (Image){0};
    return decode(path, image, error) || error_locate(error, "%s", path);
}

bool image_encode_png(const Image *image, FileData *data, Error *error)
{
    // Deflate adds well under a sixty-fourth to what it cannot shrink, and each row gains a byte.
    const size_t room_for_headers = 4096;
    size_t plain = ((size_t)image->width * sizeof(Color) + 1) * (size_t)image->height;
    size_t room = plain + plain / 64 + room_for_headers;
    char *bytes = memory_allocate(room, 1);

    SDL_Surface *surface = image_wrap(image);
    SDL_RWops *stream = SDL_RWFromMem(bytes, (int)room);
    bool is_done = (surface && stream && IMG_SavePNG_RW(surface, stream, false) == 0) ||
                   error_set(error, "cannot write: %s", SDL_GetError());
    *data = (FileData){bytes, is_done ? (size_t)SDL_RWtell(stream) : 0};
    if (stream) {
        SDL_RWclose(stream);
    }
    SDL_FreeSurface(surface);
    return is_done;
}

bool image_save_png(const Image *image, const char *path, Error *error)
{
    FileData data;
    bool saved = image_encode_png(image, &data, error)
                     ? file_write(path, FILE_PNG, data.bytes, data.size, error)
                     : error_locate(error, "%s", path);
    free(data.bytes);
    return saved;
}
