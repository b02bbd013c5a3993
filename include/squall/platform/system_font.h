// The fonts that are installed on the computer, for scripts that the game's own lacks. A build
// without SDL2_ttf has none. Use them from one thread only.
#pragma once

#include "squall/platform/image.h"

typedef struct SystemFonts SystemFonts;

// `size` is in px. No font is looked for until one is needed. SQUALL_FONTS names a folder to search
// in place of the system's.
SystemFonts *system_fonts_create(int size);

// NULL is allowed.
void system_fonts_destroy(SystemFonts *fonts);

bool system_fonts_have(SystemFonts *fonts, uint32_t character);

// Draws one run of a script, as writing_run_length finds it, and gives the row of its baseline. The
// image is empty if no font has the run's first character.
Image system_fonts_draw(SystemFonts *fonts, const char *run, Color color, int *baseline);
