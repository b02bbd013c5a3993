#include "picker.h"

#include <string.h>

#include "choice_list.h"
#include "importer.h"
#include "squall/base/language.h"
#include "squall/edit/properties.h"
#include "squall/formats/labels.h"
#include "squall/formats/theme.h"
#include "squall/formats/wording.h"
#include "squall/sim/spawning.h"
#include "text_box.h"

// The answer that asks for a name to be typed. No file has it as its name.
#define OTHER_NAME "/"

bool picker_suits(const Property *property)
{
    return property->found_in || property->role == ROLE_KIND;
}

const char *picker_label(const char *value)
{
    return value[0] ? value : tr("(usual)");
}

static bool is_own(const AssetSearch *search, AssetKind kind, const char *name)
{
    char path[FILE_PATH_SIZE];
    Error is_not_there;
    return asset_find(search, kind, name, path, &is_not_there) && !asset_is_the_games(search, path);
}

// The default, "none" if the theme would give one, the maker's own, and then the game's.
static Listing list_names(const Document *document, const Property *property)
{
    Listing names = {0};
    if (!property->found_in) {
        for (int kind = 0; kind < KIND_COUNT; kind++) {
            if (brood_may_be(kind)) {
                listing_add(&names, actor_kind(kind)->name);
            }
        }
        return names;
    }
    AssetSearch search = document_search(document);
    AssetKind kind = asset_kind_in(property->found_in);
    listing_add(&names, property->fallback);
    if (strcmp(property->fallback, "auto") == 0) {
        listing_add(&names, "none");
    }
    Listing found = kind == ASSET_THEME ? theme_list(&search) : asset_names(&search, kind);
    // The game's atlases each hold many kinds, and are no one enemy's look.
    for (int own = 1; own >= (kind == ASSET_SPRITE); own--) {
        for (int i = 0; i < found.count; i++) {
            if (is_own(&search, kind, found.names[i]) == own &&
                strcmp(found.names[i], "none") != 0) {
                listing_add(&names, found.names[i]);
            }
        }
    }
    listing_free(&found);
    return names;
}

static bool take_name(void *context, const char *name)
{
    Workspace *work = context;
    if (strcmp(name, OTHER_NAME) == 0) {
        text_box_open_line(work,
                           (TextRequest){tr("Who speaks?"),
                                         tr("Any name will do, for a speaker with no portrait."),
                                         ""},
                           tr("Choose"), (Asker){take_name, work});
        return true;
    }
    return workspace_set(work, work->asked, name);
}

static bool take_import(void *context, const char *label)
{
    (void)label;
    Workspace *work = context;
    importer_choose_file(work, asset_kind_in(work->asked.property->found_in), work->asked.id);
    return true;
}

// With the title or the name that its description gives, and a character's first portrait.
static void add_asset(ListPopup *list, const AssetSearch *search, AssetKind kind, const char *name)
{
    char path[FILE_PATH_SIZE];
    char portrait[FILE_PATH_SIZE] = "";
    Error has_no_details;
    bool is_found = asset_find(search, kind, name, path, &has_no_details);
    bool has_title = is_found && (kind == ASSET_CAST || kind == ASSET_THEME);
    cJSON *description = has_title ? asset_read_description(path, &has_no_details) : NULL;
    const cJSON *portraits = json_member(description, "portraits");
    if (portraits && cJSON_IsString(portraits->child)) {
        asset_find_part(search, path, kind, portraits->child->valuestring, portrait,
                        &has_no_details);
    }
    const char *detail = json_text(description, kind == ASSET_CAST ? "name" : "title");
    if (detail[0] && asset_is_the_games(search, path)) {
        detail = wording_show(&GAMES_WORDING, detail);
    } else if (!detail[0] && is_found && !asset_is_the_games(search, path)) {
        detail = tr("Your own");
    } else if (strcmp(name, "auto") == 0) {
        detail = tr("Whatever the theme has");
    }
    choice_list_add(
        list, (Choice){name, detail, portrait[0] ? portrait : NULL, .label = picker_label(name)});
    cJSON_Delete(description);
}

void picker_open(Workspace *work, AskedProperty asked, const char *current)
{
    const Property *property = asked.property;
    Phrase heading = label_in_full(label_of_property(property->name), property->name);
    AssetSearch search = document_search(work->document);
    Listing names = list_names(work->document, property);
    work->asked = asked;
    ListPopup *list = choice_list_open(work, heading.text, current, (Asker){take_name, work});
    for (int i = 0; i < names.count; i++) {
        if (property->found_in) {
            add_asset(list, &search, asset_kind_in(property->found_in), names.names[i]);
        } else {
            const ActorKind *kind = actor_kind(actor_kind_find(names.names[i]));
            choice_list_add(list, (Choice){kind->name, tr(kind->help), .kind = kind,
                                           .label = label_of_kind(kind->name)});
        }
    }
    if (property->found_in && asset_kind_in(property->found_in) == ASSET_CAST) {
        choice_list_add(list, (Choice){OTHER_NAME, .label = tr("Someone else…")});
    }
    if (property->found_in && importer_handles(asset_kind_in(property->found_in))) {
        choice_list_offer(list, tr("Import your own…"), (Asker){take_import, work});
    }
    listing_free(&names);
}

void picker_step(Workspace *work, AskedProperty asked, const char *current, int step)
{
    Listing names = list_names(work->document, asked.property);
    int index = 0;
    for (int i = 0; i < names.count; i++) {
        index = text_equal_any_case(current, names.names[i]) ? i : index;
    }
    if (names.count > 0) {
        workspace_set(work, asked, names.names[(index + names.count + step) % names.count]);
    }
    listing_free(&names);
}
