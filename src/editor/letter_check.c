#include "letter_check.h"

#include <string.h>

#include "squall/base/utf8.h"
#include "squall/platform/system_font.h"
#include "squall/sim/actor.h"
#include "squall/view/font.h"

enum {
    FIRST_BEYOND_ASCII = 0x80
};

// Most levels are all ASCII, so the fonts are loaded only on meeting anything else.
typedef struct {
    const char *assets, *level_path;
    Warnings *warnings;
    bool has_loaded;
    Font *font;
    SystemFonts *others;
} LetterCheck;

static bool font_lacks(LetterCheck *check, uint32_t character)
{
    if (character >= FIRST_BEYOND_ASCII && !check->has_loaded) {
        char folder[FILE_PATH_SIZE];
        path_join(folder, check->assets, "fonts");
        check->has_loaded = true;
        check->font = font_load(folder, "text", &(Error){0});
        check->others = check->font ? system_fonts_create(font_line_height(check->font)) : NULL;
    }
    return character >= FIRST_BEYOND_ASCII && check->font && !font_has(check->font, character);
}

static void check_text(LetterCheck *check, const char *place, const char *text)
{
    uint32_t worst = 0;
    bool can_be_drawn = true;
    while (*text && can_be_drawn) {
        uint32_t character = utf8_take(&text);
        if (font_lacks(check, character)) {
            can_be_drawn = system_fonts_have(check->others, character);
            worst = worst == 0 || !can_be_drawn ? character : worst;
        }
    }
    char bytes[UTF8_CHARACTER_SIZE + 1] = "";
    utf8_encode(bytes, worst);
    if (!can_be_drawn) {
        warnings_add(check->warnings,
                     "%s: %s: \"%s\" (U+%04X) cannot be drawn: no font here has it",
                     check->level_path, place, bytes, (unsigned)worst);
    } else if (worst != 0) {
        warnings_add(
            check->warnings,
            "%s: %s: \"%s\" (U+%04X) is not in the game's font, so it cannot be drawn in a "
            "browser, or on a computer with no font for it",
            check->level_path, place, bytes, (unsigned)worst);
    }
}

void letter_check(const Level *level, const char *assets, const char *level_path,
                  Warnings *warnings)
{
    LetterCheck check = {assets, level_path, warnings, .has_loaded = false};
    check_text(&check, "title", level->settings[LEVEL_TITLE].text);
    for (int index = 0; index < level->placement_count; index++) {
        const Placement *placement = &level->placements[index];
        PropertyTable table = actor_kind(placement->kind)->properties;
        for (int row = 0; row < table.count; row++) {
            if (table.rows[row].is_shown) {
                check_text(&check, level_name_of(level, index).text, placement->values[row].text);
            }
        }
    }
    font_destroy(check.font);
    system_fonts_destroy(check.others);
}
