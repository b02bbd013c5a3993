#include "fallback.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/base/writing.h"
#include "squall/platform/system_font.h"

enum {
    SLOTS = 1024
};

typedef struct {
    char text[WRITING_RUN_SIZE];
    FallbackRun run;
} FallbackSlot;

struct Fallback {
    SystemFonts *fonts;
    Color color;
    FallbackSlot *slots; // by hash; NULL until the first is wanted
};

Fallback *fallback_create(int size, Color color)
{
    Fallback *fallback = memory_allocate(1, sizeof *fallback);
    *fallback = (Fallback){system_fonts_create(size), color, NULL};
    return fallback;
}

void fallback_destroy(Fallback *fallback)
{
    if (fallback) {
        for (int i = 0; fallback->slots && i < SLOTS; i++) {
            texture_destroy(fallback->slots[i].run.texture);
        }
        system_fonts_destroy(fallback->fonts);
        free(fallback->slots);
        free(fallback);
    }
}

FallbackRun fallback_find(Fallback *fallback, const char *text, size_t length)
{
    if (!fallback->slots) {
        fallback->slots = memory_allocate(SLOTS, sizeof(FallbackSlot));
    }
    FallbackSlot *slot = &fallback->slots[hash_bytes(HASH_START, text, length) % SLOTS];
    if (strlen(slot->text) != length || memcmp(slot->text, text, length) != 0) {
        texture_destroy(slot->run.texture);
        *slot = (FallbackSlot){0};
        memcpy(slot->text, text, length);
        Image image =
            system_fonts_draw(fallback->fonts, slot->text, fallback->color, &slot->run.baseline);
        slot->run.texture = image.pixels ? texture_from_image(image) : NULL;
    }
    return slot->run;
}
