#include "squall/base/color.h"

#include <stdlib.h>
#include <string.h>

bool color_parse(const char *text, Color *color)
{
    text += text[0] == '#';
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if (text[length] != '\0' || (length != 6 && length != 8)) {
        return false;
    }
    unsigned long bits = strtoul(text, NULL, 16);
    *color = (Color){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits,
                     length == 8 ? (uint8_t)(bits >> 24) : UINT8_MAX};
    return true;
}
