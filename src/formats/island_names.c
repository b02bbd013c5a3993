#include "squall/formats/island_names.h"

#include <string.h>

#include "squall/base/language.h"

#define ISLAND_CONTEXT "island"
#define PLACE_MARK "{place}"
#define ISLAND_WORD(text) text // marks it for translation

enum {
    PLACE_COUNT = 14
};

// Any place may stand for {place}, so a translation cannot count on its gender.
static const char *const patterns[] = {
    ISLAND_WORD("Gull's {place}"),     ISLAND_WORD("Widow's {place}"),
    ISLAND_WORD("Bosun's {place}"),    ISLAND_WORD("Smuggler's {place}"),
    ISLAND_WORD("Dead Man's {place}"), ISLAND_WORD("Purser's {place}"),
    ISLAND_WORD("Mermaid's {place}"),  ISLAND_WORD("Mutineer's {place}"),
    ISLAND_WORD("Cooper's {place}"),   ISLAND_WORD("Parrot's {place}"),
    ISLAND_WORD("Beggar's {place}"),   ISLAND_WORD("Kraken's {place}"),
    ISLAND_WORD("Thirsty {place}"),    ISLAND_WORD("Crooked {place}"),
    ISLAND_WORD("Barnacle {place}"),   ISLAND_WORD("Doubloon {place}"),
    ISLAND_WORD("Hardtack {place}"),   ISLAND_WORD("Weeping {place}"),
    ISLAND_WORD("Rusty {place}"),      ISLAND_WORD("Lantern {place}"),
    ISLAND_WORD("Cutlass {place}"),    ISLAND_WORD("Brackish {place}"),
    ISLAND_WORD("Tarry {place}"),      ISLAND_WORD("Forgotten {place}"),
    ISLAND_WORD("Whistling {place}"),  ISLAND_WORD("Limpet {place}"),
    ISLAND_WORD("Drowned {place}"),    ISLAND_WORD("Last Drop {place}"),
};

static const char *const places[LANDSCAPE_COUNT][PLACE_COUNT] = {
    [LANDSCAPE_HILLS] = {ISLAND_WORD("Cove"), ISLAND_WORD("Landing"), ISLAND_WORD("Point"),
                         ISLAND_WORD("Bluff"), ISLAND_WORD("Strand"), ISLAND_WORD("Reach"),
                         ISLAND_WORD("Head"), ISLAND_WORD("Bight"), ISLAND_WORD("Cay"),
                         ISLAND_WORD("Rock"), ISLAND_WORD("Sands"), ISLAND_WORD("Haven"),
                         ISLAND_WORD("Ridge"), ISLAND_WORD("Inlet")},
    [LANDSCAPE_WALLS] = {ISLAND_WORD("Keep"), ISLAND_WORD("Bastion"), ISLAND_WORD("Rampart"),
                         ISLAND_WORD("Watch"), ISLAND_WORD("Battery"), ISLAND_WORD("Quay"),
                         ISLAND_WORD("Gate"), ISLAND_WORD("Tower"), ISLAND_WORD("Redoubt"),
                         ISLAND_WORD("Wharf"), ISLAND_WORD("Barracks"), ISLAND_WORD("Citadel"),
                         ISLAND_WORD("Wall"), ISLAND_WORD("Yard")},
    [LANDSCAPE_CAVERNS] = {ISLAND_WORD("Grotto"), ISLAND_WORD("Hollow"), ISLAND_WORD("Deep"),
                           ISLAND_WORD("Cavern"), ISLAND_WORD("Gullet"), ISLAND_WORD("Vault"),
                           ISLAND_WORD("Well"), ISLAND_WORD("Warren"), ISLAND_WORD("Sump"),
                           ISLAND_WORD("Hole"), ISLAND_WORD("Gallery"), ISLAND_WORD("Throat"),
                           ISLAND_WORD("Chasm"), ISLAND_WORD("Den")},
    [LANDSCAPE_TOWN] = {ISLAND_WORD("Market"), ISLAND_WORD("Bazaar"), ISLAND_WORD("Square"),
                        ISLAND_WORD("Cistern"), ISLAND_WORD("Terrace"), ISLAND_WORD("Arcade"),
                        ISLAND_WORD("Quarter"), ISLAND_WORD("Steps"), ISLAND_WORD("Wells"),
                        ISLAND_WORD("Exchange"), ISLAND_WORD("Row"), ISLAND_WORD("Pans"),
                        ISLAND_WORD("Court"), ISLAND_WORD("Mint")},
};

static Phrase fill(const char *pattern, const char *place)
{
    const char *mark = strstr(pattern, PLACE_MARK);
    return mark ? phrase_format("%.*s%s%s", (int)(mark - pattern), pattern, place,
                                mark + strlen(PLACE_MARK))
                : phrase_format("%s", pattern);
}

Phrase island_name_invent(Rng *rng, Landscape landscape)
{
    const char *pattern = patterns[rng_range(rng, 0, COUNT_OF(patterns) - 1)];
    return fill(pattern, places[landscape][rng_range(rng, 0, PLACE_COUNT - 1)]);
}

static bool is_place(const char *word)
{
    for (int i = 0; i < LANDSCAPE_COUNT * PLACE_COUNT; i++) {
        if (strcmp(word, places[i / PLACE_COUNT][i % PLACE_COUNT]) == 0) {
            return true;
        }
    }
    return false;
}

bool island_name_translate(const char *name, Phrase *shown)
{
    const char *space = strrchr(name, ' ');
    if (!space || !is_place(space + 1)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        if (strcmp(fill(patterns[i], space + 1).text, name) == 0) {
            *shown = fill(tr_context(ISLAND_CONTEXT, patterns[i]),
                          tr_context(ISLAND_CONTEXT, space + 1));
            return true;
        }
    }
    return false;
}
