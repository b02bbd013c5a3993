// The words that Tab offers for each sort of operand.
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "squall/base/text.h"
#include "squall/ui/text_field.h"

void completions_offer(Completions *completions, const char *word)
{
    if (text_starts_with(word, completions->stem)) {
        completions->words = memory_grow(completions->words, &completions->capacity,
                                         completions->count + 1, sizeof(const char *));
        completions->words[completions->count++] = arena_copy_text(&completions->arena, word);
    }
}

void complete_commands(const App *app, Completions *completions)
{
    (void)app;
    for (int i = 0; console_command_at(i); i++) {
        completions_offer(completions, console_command_at(i)->name);
    }
}

void complete_files(const App *app, Completions *completions)
{
    (void)app;
    char folder[TEXT_FIELD_SIZE];
    text_copy(folder, sizeof folder, completions->stem);
    system_adopt_path(folder);
    text_copy(folder, (size_t)(path_name(folder) - folder) + 1,
              completions->stem); // as it is typed
    char expanded[FILE_PATH_SIZE];
    Listing listing = listing_read(folder[0] ? path_from_typed(expanded, folder) : ".");
    for (int i = 0; i < listing.count; i++) {
        if (listing.names[i][0] != '.') {
            char path[FILE_PATH_SIZE] = "";
            text_append(path, sizeof path, "%s%s/", folder, listing.names[i]);
            if (!file_is_folder(path_from_typed(expanded, path))) {
                path[strlen(path) - 1] = '\0';
            }
            completions_offer(completions, path);
        }
    }
    listing_free(&listing);
}

void complete_levels(const App *app, Completions *completions)
{
    LevelList levels = level_list_all(&app->paths);
    for (int i = 0; i < levels.count; i++) {
        const char *name = levels.items[i].name;
        const char *short_name = levels_without_number(name);
        completions_offer(completions, name);
        if (completions->stem[0] && short_name != name) {
            completions_offer(completions, short_name);
        }
    }
    level_list_free(&levels);
    if (completions->count == 0) {
        complete_files(app, completions);
    }
}

void complete_kinds(const App *app, Completions *completions)
{
    (void)app;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        completions_offer(completions, actor_kind(kind)->name);
    }
}

void complete_toggle(const App *app, Completions *completions)
{
    (void)app;
    completions_offer(completions, "on");
    completions_offer(completions, "off");
}
