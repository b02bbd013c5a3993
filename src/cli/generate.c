// squall generate: makes a level from a seed, with its proof.
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "squall/base/terminal.h"
#include "squall/formats/theme.h"
#include "squall/search/generator.h"

static const Option options[] = {
    {.name = "seed",
     .value = "N",
     .help = "The same seed always gives the same level",
     .required = true,
     .type = OPTION_WHOLE,
     .minimum = 0,
     .maximum = INT64_MAX},
    {.name = "output",
     .letter = 'o',
     .value = "LEVEL",
     .help = "The map to write; its proof is LEVEL.replay",
     .required = true},
    {.name = "difficulty",
     .value = "1..5",
     .help = "How hard it is (3)",
     .type = OPTION_WHOLE,
     .minimum = DIFFICULTY_EASIEST,
     .maximum = DIFFICULTY_HARDEST},
    {.name = "theme",
     .value = "THEME",
     .help = "Such as cove, fort, cave or parch; else the seed decides"},
    {.name = "shape",
     .value = "SHAPE",
     .help = "strip, tower, pit or heist; else the seed decides"},
};

static bool check_theme(const Recipe *recipe, const char *assets, Error *error)
{
    char path[FILE_PATH_SIZE];
    AssetSearch search = asset_search(recipe->path, assets);
    if (recipe->theme && !theme_is_island(recipe->theme)) {
        return error_set(error, "--theme must be one with tiles, such as cove");
    }
    return !recipe->theme || asset_find(&search, ASSET_THEME, recipe->theme, path, error) ||
           error_locate(error, "--theme");
}

static bool read_shape(const char *name, IslandShape *shape, Error *error)
{
    for (int i = SHAPE_ANY; name && i < SHAPE_COUNT; i++) {
        if (strcmp(name, island_shape_name((IslandShape)i)) == 0) {
            *shape = (IslandShape)i;
            return true;
        }
    }
    return !name || error_set(error, "--shape must be strip, tower, pit or heist");
}

static void report(const Generated *made, const char *output)
{
    terminal_print(stdout, "%s: \"%s\", %s, %s, %dx%d cells, par %d s", output, made->title,
                   made->theme, island_shape_name(made->shape), made->columns, made->rows,
                   made->par);
    terminal_print(stdout, "  route: %s", made->route);
    terminal_print(stdout, "%s.replay: won in %d ticks", output, made->proof->inputs.ticks);
}

static Status run_generate(const Invocation *invocation)
{
    const char *output = option_text(invocation, "output");
    Recipe recipe = {
        .seed = (uint64_t)option_whole(invocation, "seed", 0),
        .difficulty = (int)option_whole(invocation, "difficulty", DIFFICULTY_USUAL),
        .theme = option_text(invocation, "theme"),
        .path = output,
    };
    Error error;
    if (!check_theme(&recipe, invocation->paths.assets, &error) ||
        !read_shape(option_text(invocation, "shape"), &recipe.shape, &error)) {
        return command_misused(invocation, &error);
    }

    Generator *generator = generator_create(invocation->paths.assets, recipe, &error);
    bool done = generator && generator_finish(generator, &error) &&
                generator_write(generator, output, &error);
    if (done) {
        report(generator_result(generator), output);
    }
    generator_destroy(generator);
    return done ? STATUS_DONE : command_fail(&error);
}

const Command generate_command = {
    .name = "generate",
    .operands = "",
    .help = "Make a level from a seed, with a replay that proves it can be won.",
    .options = {options, COUNT_OF(options)},
    .run = run_generate,
};
