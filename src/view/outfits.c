#include "squall/view/outfits.h"

#include "squall/base/language.h"

enum {
    SHADES = 4
};

typedef enum {
    CLOTH_RED,
    CLOTH_BLUE,
    CLOTH_GREEN,
    CLOTH_GOLD,
    CLOTH_VIOLET,
    CLOTH_TEAL,
    CLOTH_BLACK,
    CLOTH_WHITE,
    CLOTH_ROSE,
} Cloth;

// From the art's palette, dark to light.
static const uint32_t cloths[][SHADES] = {
    [CLOTH_RED] = {0x6b1c3d, 0xad2a45, 0xe64b45, 0xff8a5c},
    [CLOTH_BLUE] = {0x2c56a8, 0x4690da, 0x6cb8ea, 0xa2daf2},
    [CLOTH_GREEN] = {0x226547, 0x3f9447, 0x80bf48, 0xcbe368},
    [CLOTH_GOLD] = {0xa7653f, 0xe08526, 0xffc53d, 0xfff18f},
    [CLOTH_VIOLET] = {0x3f2673, 0x7740b3, 0xbf6ce2, 0xf6bbf5},
    [CLOTH_TEAL] = {0x14768e, 0x1fa3ab, 0x55d2c2, 0xb2f5e0},
    [CLOTH_BLACK] = {0x252b50, 0x34416b, 0x4a5e88, 0x6c87ab},
    [CLOTH_WHITE] = {0x6c87ab, 0x9ab4cd, 0xcde0e8, 0xfffbef},
    [CLOTH_ROSE] = {0x7a6aa0, 0xba7a98, 0xee968c, 0xf6bbf5},
};

// No coat is red, which is the watch's.
static const struct {
    const char *title, *remark;
    Cloth bandana, coat;
} outfits[OUTFIT_COUNT] = {
    {TR_NOOP("Castaway"), TR_NOOP("What you washed up in."), CLOTH_RED, CLOTH_BLUE},
    {TR_NOOP("Oilskins"), TR_NOOP("For people who expect it to rain."), CLOTH_TEAL, CLOTH_GOLD},
    {TR_NOOP("Parrot"), TR_NOOP("Loud, though not in a way that guards can hear."), CLOTH_GOLD,
     CLOTH_GREEN},
    {TR_NOOP("Midnight"), TR_NOOP("It hides the dirt. It does not hide you."), CLOTH_RED,
     CLOTH_BLACK},
    {TR_NOOP("Sunday Best"), TR_NOOP("It will stay white for about a minute."), CLOTH_BLUE,
     CLOTH_WHITE},
    {TR_NOOP("Admiralty"), TR_NOOP("Fell off the back of a flagship."), CLOTH_GOLD, CLOTH_VIOLET},
    {TR_NOOP("Coral"), TR_NOOP("One red sock got into the wash."), CLOTH_TEAL, CLOTH_ROSE},
};

const char *outfit_title(int outfit)
{
    return outfits[outfit].title;
}

const char *outfit_remark(int outfit)
{
    return outfits[outfit].remark;
}

static Color shade_of(Cloth cloth, int shade)
{
    uint32_t rgb = cloths[cloth][shade];
    return (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, UINT8_MAX};
}

static void dye(Sprites *sprites, Cloth bandana, Cloth coat)
{
    ColorSwap swaps[2 * SHADES];
    for (int i = 0; i < SHADES; i++) {
        swaps[i] = (ColorSwap){shade_of(outfits[0].bandana, i), shade_of(bandana, i)};
        swaps[SHADES + i] = (ColorSwap){shade_of(outfits[0].coat, i), shade_of(coat, i)};
    }
    sprites_swap_colors(sprites, "player/", swaps, COUNT_OF(swaps));
}

void outfit_wear(Sprites *sprites, int outfit)
{
    dye(sprites, outfits[outfit].bandana, outfits[outfit].coat);
}

// A bandana matches its coat, since in a slide or a crowd it may be all that shows. But the first
// hero keeps his own, as all in blue he would be lost against the sky.
void outfit_wear_crew(Sprites *sprites, int number)
{
    static const Cloth coats[] = {CLOTH_BLUE, CLOTH_GOLD, CLOTH_GREEN, CLOTH_VIOLET};
    dye(sprites, number == 0 ? CLOTH_RED : coats[number], coats[number]);
}
