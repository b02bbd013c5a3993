// What lies under a crossing.
#include "../zones.h"

// In cells, below the bank.
enum {
    WATER_LEVEL = 3,
    WATER_BED = 7,
    SPIKE_BED = 5,
};

Chasm chasm_open(Pen *pen, int drop)
{
    static const int wet_percent[LANDSCAPE_COUNT] = {
        [LANDSCAPE_HILLS] = 85, [LANDSCAPE_WALLS] = 65, [LANDSCAPE_CAVERNS] = 55};
    bool is_wet = pen_chance(pen, wet_percent[pen->landscape]);
    int bank = pen->y - drop;
    return (Chasm){pen, pen->x, bank, bank - (is_wet ? WATER_BED : SPIKE_BED), is_wet};
}

void chasm_close(const Chasm *chasm)
{
    Pen *pen = chasm->pen;
    int width = pen->x - chasm->first;
    int swell = 0;
    for (int i = 0; i < width; i++) {
        int from_bank = int_min(i, width - 1 - i);
        swell = i % 3 == 0 && !draft_is_built(pen->draft) ? pen_roll(pen, 0, 1) : swell;
        int floor = chasm->bed + int_max(chasm->is_wet ? 2 - from_bank / 2 : 0, swell);
        pen_floor(pen, chasm->first + i, floor);
        if (!chasm->is_wet) {
            pen_fill(pen, MATERIAL_SPIKES, chasm->first + i, floor, 1, 1);
        }
    }
    if (chasm->is_wet) {
        pen_fill(pen, MATERIAL_WATER, chasm->first, chasm->bed, width, WATER_BED - WATER_LEVEL + 1);
    }
    pen_headroom(pen, chasm->first, int_max(pen->y, pen->columns[chasm->first - 1].floor), width);
    pen_keep_clear(pen, chasm->first, width);
}
