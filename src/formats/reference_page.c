#include "squall/formats/map.h"
#include "squall/formats/reference.h"
#include "squall/sim/level.h"
#include "squall/sim/variables.h"

static void write_values(FILE *page, const Property *property)
{
    char choice[CHOICE_NAME_SIZE];
    switch (property->type) {
    case PROPERTY_INT:
    case PROPERTY_NUMBER:
        fprintf(page, "%d to %d%s%s%s", property->minimum, property->maximum,
                property->unit[0] ? " " : "", property->unit,
                property->type == PROPERTY_INT ? ", whole" : "");
        break;
    case PROPERTY_BOOL:
        fputs("true or false", page);
        break;
    case PROPERTY_CHOICE:
        for (int i = 0; property_choice(property, i, choice); i++) {
            fprintf(page, "%s`%s`", i > 0 ? ", " : "", choice);
        }
        break;
    case PROPERTY_TEXT:
        fputs("text", page);
        break;
    case PROPERTY_LINK:
        fputs("an actor", page);
        break;
    case PROPERTY_PATH:
        fputs("a polyline or polygon", page);
        break;
    }
}

static void write_table(FILE *page, PropertyTable table)
{
    if (table.count > 0) {
        fputs("\n| Name | Takes | Default | Meaning |\n|---|---|---|---|\n", page);
    }
    for (int i = 0; i < table.count; i++) {
        const Property *property = &table.rows[i];
        bool is_reference = property->type == PROPERTY_LINK || property->type == PROPERTY_PATH;
        fprintf(page, "| `%s` | ", property->name);
        write_values(page, property);
        fprintf(page, " | %s | %s |\n",
                is_reference || !property->fallback[0] ? "none" : property->fallback,
                property->help);
    }
}

static void write_kind(FILE *page, const ActorKind *kind)
{
    fprintf(page, "\n### %s\n\n%s\n\n", kind->name, kind->help);
    if (kind->traits & TRAIT_SIZED) {
        fprintf(page, "Its box is the object's rectangle, or %d×%d px at a point.", kind->width,
                kind->height);
    } else {
        fprintf(page, "Its box is %d×%d px.", kind->width, kind->height);
    }
    if (kind->traits & TRAIT_SPAWNED) {
        fputs(" It appears only in play, and cannot be placed.", page);
    }
    if (kind->traits & TRAIT_POWERED) {
        fputs(" Switches can be linked to it.", page);
    }
    if (kind->states && kind->states[0] && kind->states[1]) {
        for (int i = 0; kind->states[i]; i++) {
            fprintf(page, "%s`%s`", i == 0 ? " States: " : ", ", kind->states[i]);
        }
        fputc('.', page);
    }
    fputc('\n', page);
    write_table(page, kind->properties);
}

void reference_write_page(FILE *page)
{
    fputs(
        "# Actors, properties and variables\n\n"
        "`squall reference .` makes this page from the game's own tables, so change those and not\n"
        "this file. [levels.md](levels.md) says how to use them in a map. Lengths are in\n"
        "simulation pixels, 16 to a cell, and there are 60 ticks a second.\n\n"
        "## Actors\n\n"
        "An actor is an object whose class is one of these: ",
        page);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const char *name = actor_kind(kind)->name;
        fprintf(page, "[%s](#%s)%s", name, name, kind + 1 < KIND_COUNT ? ", " : ".\n");
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        write_kind(page, actor_kind(kind));
    }

    fputs("\n## Level properties\n\nThese are the custom properties of the map itself.\n", page);
    write_table(page, level_properties());

    fputs("\n## Marks\n\nThese go on tiles, layers and shapes. A class of the same name is the "
          "same as\n"
          "a true property.\n",
          page);
    write_table(page, map_tile_properties());

    fputs("\n## Variables\n\nSet these with `--set NAME=VALUE`, or with `set` in the console.\n",
          page);
    write_table(page, variable_table());
}
