#include "pieces.h"

#include <string.h>

#include "zones.h"

enum {
    FRESHNESS = 1000, // how much likelier a piece is if the level has not had it
};

typedef enum {
    COVER_ANY,
    COVER_SKY,
    COVER_ROCK,
} PieceCover;

typedef struct {
    const char *name;
    void (*draw)(Pen *pen);
    const char *stops;            // the letters that it may stand for
    int weights[LANDSCAPE_COUNT]; // in hills, walls, caverns and a town
    PieceCover cover;
    int least_difficulty;
} SetPiece;

static const SetPiece pieces[] = {
    {"jetty", zone_jetty, "a", {3, 4, 0, 1}, COVER_SKY, 1},
    {"castaway", zone_castaway, "a", {3, 1, 2, 3}, COVER_ANY, 1},
    {"camp", zone_camp, "a", {2, 2, 3, 3}, COVER_ANY, 1},
    {"lookout", zone_lookout, "a", {2, 3, 2, 3}, COVER_ANY, 1},
    {"slipway", zone_slipway, "a", {2, 2, 3, 0}, COVER_ANY, 1},

    {"ruin", zone_ruin, "x", {1, 1, 1, 1}, COVER_ANY, 1},
    {"gallery", zone_gallery, "x", {1, 1, 1, 1}, COVER_ANY, 1},
    {"stranded hulk", zone_stranded_hulk, "x", {1, 0, 1, 1}, COVER_ANY, 1},
    {"islet", zone_islet, "x", {1, 1, 1, 1}, COVER_ANY, 1},

    {"roost", zone_roost, "g", {1, 1, 1, 1}, COVER_ANY, 1},
    {"cellar", zone_cellar, "g", {1, 1, 1, 1}, COVER_ANY, 1},
    {"burrow", zone_burrow, "g", {1, 1, 1, 1}, COVER_ANY, 1},
    {"perch", zone_perch, "g", {1, 1, 1, 1}, COVER_ANY, 1},

    {"ring chain", zone_ring_chain, "wr", {3, 3, 3, 3}, COVER_ANY, 1},
    {"stack swings", zone_stack_swings, "wr", {3, 3, 3, 3}, COVER_ANY, 1},
    {"ring gauntlet", zone_ring_gauntlet, "wr", {3, 4, 3, 3}, COVER_ANY, 2},
    {"ring ferry", zone_ring_ferry, "w", {3, 3, 3, 3}, COVER_ANY, 2},
    {"ring stair", zone_ring_stair, "wu", {3, 3, 3, 3}, COVER_ANY, 1},
    {"ring cliff", zone_ring_cliff, "u", {4, 4, 4, 4}, COVER_ANY, 1},
    {"crane", zone_crane, "w", {4, 4, 4, 4}, COVER_ANY, 1},
    {"flying leap", zone_flying_leap, "wd", {2, 2, 2, 1}, COVER_ANY, 1},

    {"wet leap", zone_wet_leap, "d", {5, 4, 5, 2}, COVER_ANY, 1},
    {"low arch", zone_low_arch, "d", {4, 4, 5, 2}, COVER_ANY, 1},
    {"cascade", zone_cascade, "d", {4, 3, 4, 1}, COVER_ANY, 1},
    {"kennel", zone_kennel, "dp", {1, 2, 1, 1}, COVER_ANY, 2},
    {"descent", zone_descent, "d", {1, 1, 1, 3}, COVER_ANY, 1},

    {"dry leap", zone_dry_leap, "m", {2, 3, 2, 7}, COVER_ANY, 1},
    {"lantern gate", zone_lantern_gate, "m", {2, 4, 3, 3}, COVER_ANY, 1},
    {"thirsty barrel", zone_thirsty_barrel, "m", {2, 2, 2, 5}, COVER_ANY, 1},
    {"rain puzzle", zone_rain_puzzle, "m", {3, 2, 2, 0}, COVER_ANY, 1},
    {"lever gate", zone_lever_gate, "m", {2, 2, 2, 1}, COVER_ANY, 1},
    {"counterweight", zone_counterweight, "mu", {4, 3, 5, 3}, COVER_ANY, 1},

    {"guard post", zone_guard_post, "pt", {3, 4, 3, 3}, COVER_ANY, 1},
    {"alarm yard", zone_alarm_yard, "p", {3, 5, 3, 4}, COVER_ANY, 1},
    {"drum", zone_drum, "p", {3, 4, 4, 2}, COVER_ANY, 1},
    {"sleepers", zone_sleepers, "pt", {3, 4, 3, 0}, COVER_ANY, 1},
    {"battery", zone_battery, "po", {2, 4, 2, 2}, COVER_ANY, 1},
    {"rooftops", zone_rooftops, "pu", {2, 3, 0, 8}, COVER_SKY, 1},
    {"shelling", zone_shelling, "po", {2, 3, 0, 2}, COVER_SKY, 2},

    {"beach", zone_beach, "ot", {4, 0, 2, 0}, COVER_ANY, 1},
    {"upland", zone_upland, "ot", {2, 2, 0, 3}, COVER_SKY, 1},
    {"cave", zone_cave, "ot", {3, 2, 3, 0}, COVER_ROCK, 1},
    {"fork", zone_fork, "ot", {2, 1, 2, 2}, COVER_ANY, 1},
    {"stacks", zone_stacks, "ot", {3, 2, 3, 2}, COVER_ANY, 1},
    {"bridge", zone_bridge, "ot", {2, 3, 2, 2}, COVER_ANY, 1},
    {"ferry", zone_ferry, "o", {1, 2, 2, 1}, COVER_ANY, 1},
    {"sinking lifts", zone_sinking_lifts, "om", {3, 3, 5, 3}, COVER_ANY, 1},
    {"tailwind", zone_tailwind, "om", {3, 3, 4, 3}, COVER_ANY, 1},
    {"updraughts", zone_updraughts, "oum", {2, 2, 5, 2}, COVER_ANY, 1},
    {"awnings", zone_awnings, "ot", {2, 2, 1, 7}, COVER_ANY, 1},
    {"rigging", zone_rigging, "ou", {4, 3, 2, 0}, COVER_ANY, 1},
    {"cliff climb", zone_cliff_climb, "u", {2, 2, 2, 2}, COVER_ANY, 1},
};

static bool suits(const SetPiece *piece, const Pen *pen, char stop)
{
    return strchr(piece->stops, stop) && piece->cover != (pen->roofed ? COVER_SKY : COVER_ROCK) &&
           piece->least_difficulty <= pen->draft->difficulty;
}

void pieces_draw(Pen *pen, char stop)
{
    int weights[COUNT_OF(pieces)];
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        int freshness = draft_has(pen->draft, pieces[i].name) ? 1 : FRESHNESS;
        weights[i] =
            suits(&pieces[i], pen, stop) ? pieces[i].weights[pen->landscape] * freshness : 0;
    }
    const SetPiece *piece = &pieces[pen_pick(pen, weights, COUNT_OF(pieces))];
    draft_note(pen->draft, piece->name);
    piece->draw(pen);
}
