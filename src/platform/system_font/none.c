// For a build without SDL2_ttf, such as a browser's.
#include "squall/platform/system_font.h"

SystemFonts *system_fonts_create(int size)
{
    (void)size;
    return NULL;
}

void system_fonts_destroy(SystemFonts *fonts)
{
    (void)fonts;
}

bool system_fonts_have(SystemFonts *fonts, uint32_t character)
{
    (void)fonts;
    (void)character;
    return false;
}

Image system_fonts_draw(SystemFonts *fonts, const char *run, Color color, int *baseline)
{
    (void)fonts;
    (void)run;
    (void)color;
    *baseline = 0;
    return (Image){0};
}
