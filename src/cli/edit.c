// squall edit [LEVEL]: the level editor.
#include <string.h>

#include "squall/base/text.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/packs.h"
#include "window.h"

static Status run(const Invocation *invocation)
{
    const char *level = invocation->operand_count > 0 ? invocation->operands[0] : "";
    char path[FILE_PATH_SIZE] = "";
    Error is_new;
    if (level[0] && !levels_resolve(&invocation->paths, level, path, &is_new)) {
        if (packs_is_archive(level)) {
            return command_fail(&is_new);
        }
        // A file's name is for this folder, and a level's name for the player's own levels.
        bool is_file = strchr(level, '.') || file_is_folder(level);
        path_join(path, is_file ? "." : invocation->paths.user_levels, level);
        text_append(path, sizeof path, "%s", is_file ? "" : ".tmj");
    }
    return window_run(invocation, SCREEN_EDITOR, (ScreenArguments){.path = path});
}

const Command edit_command = {
    .name = "edit",
    .operands = "[LEVEL]",
    .help = "Edit a level. One that does not exist yet starts from a playable template.",
    .opens_window = true,
    .run = run,
};
