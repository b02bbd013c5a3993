// squall audit: play-tests a level, and tells the result in words, as JSON or in a picture.
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "picture.h"
#include "squall/base/terminal.h"
#include "squall/formats/map_level.h"
#include "squall/overlay/audit_overlay.h"
#include "squall/search/proofs.h"
#include "squall/system/system.h"

enum {
    REPORT_SECONDS = 2,
    MARGIN = 8, // px round the words under the picture
    NARROWEST_PICTURE = 480,
    WIDEST_WORDS = 960,
};

static const float VEIL = 0.3F; // how much the level is dimmed, so that the marks stand out

static bool report_progress(void *context, AuditProgress progress)
{
    int64_t *next_report = context;
    if (system_now() >= *next_report) {
        terminal_print(stderr, "%3d%%: %s", progress.percent, progress.task);
        *next_report = system_now() + SECONDS(REPORT_SECONDS);
    }
    return true;
}

static void run_audit(const Invocation *invocation, const Level *level, const char *path,
                      Audit *audit)
{
    int64_t next_report = system_now() + SECONDS(REPORT_SECONDS);
    AuditOptions options = audit_defaults();
    Replay *proofs = proofs_load_beside(level, path, &options.proof_count);
    options.proofs = proofs;
    options.variables = invocation->variables;
    options.max_nodes = (int64_t)(AUDIT_NODES * option_number(invocation, "effort", 1)) + 1;
    options.seed = (uint64_t)option_whole(invocation, "seed", 0);
    options.threads = system_processor_count();
    options.on_progress = report_progress;
    options.context = &next_report;
    audit_level(audit, level, options);
    proofs_free(proofs, options.proof_count);
}

static void print_audit(const Audit *audit, bool as_json)
{
    char *text = as_json ? audit_print_json(audit) : audit_print(audit);
    char *rest = text;
    for (char *line = text_cut(&rest, "\n"); line; line = text_cut(&rest, "\n")) {
        terminal_print(stdout, "%s", line);
    }
    free(text);
}

// The level at the top left, where `render` has it, and the words beneath.
static Image draw_picture(const Art *art, const Map *map, const Image *scene, const Audit *audit)
{
    Rect area = {0, 0, scene->width, scene->height};
    int width = int_max(area.w, NARROWEST_PICTURE);
    Rect legend = {MARGIN, area.h + MARGIN, int_min(width, WIDEST_WORDS) - 2 * MARGIN, 0};
    Rect notes = rect_moved(legend, 0, audit_legend_draw(NULL, art, legend) + MARGIN);
    Image image = image_create(width, notes.y + audit_notes_draw(NULL, art, audit, notes) + MARGIN);

    Canvas *canvas = canvas_create(&image);
    draw_clear(canvas, COLOR_ABYSS);
    for (size_t y = 0; y < (size_t)area.h; y++) {
        memcpy(&image.pixels[y * (size_t)width], &scene->pixels[y * (size_t)area.w],
               (size_t)area.w * sizeof(Color));
    }
    draw_rect(canvas, area, color_faded(COLOR_INK, VEIL));
    audit_overlay_draw(canvas, art, audit, (Lens){.zoom = (float)(1 / map->scale)}, area);
    audit_legend_draw(canvas, art, legend);
    audit_notes_draw(canvas, art, audit, notes);
    canvas_destroy(canvas);
    return image;
}

static bool save_picture(const Invocation *invocation, const Map *map, const Level *level,
                         const Audit *audit, Error *error)
{
    Art art = {0};
    if (!art_load(&art, invocation->paths.assets, error)) {
        return false;
    }
    Warnings warnings = {0};
    Image scene = image_create(map->bounds.w, map->bounds.h);
    picture_draw_level(&art, map, level, map->bounds, &scene, &warnings);
    command_warn(&warnings);

    Image image = draw_picture(&art, map, &scene, audit);
    bool is_saved = image_save_png(&image, option_text(invocation, "output"), error);
    image_free(&image);
    image_free(&scene);
    art_free(&art);
    return is_saved;
}

static Status audit_map(const Invocation *invocation, const Map *map, const Level *level)
{
    Error error;
    const char *output = option_text(invocation, "output");
    if (output && !picture_check(map, map->bounds, output, &error)) {
        return command_fail(&error);
    }

    Audit audit;
    run_audit(invocation, level, map->path, &audit);
    print_audit(&audit, option_given(invocation, "json"));
    Status status = audit.finding_count > 0 ? STATUS_FAILED : STATUS_DONE;
    if (output && !save_picture(invocation, map, level, &audit, &error)) {
        status = command_fail(&error);
    }
    audit_free(&audit);
    return status;
}

static Status run(const Invocation *invocation)
{
    Error error;
    Warnings warnings = {0};
    Map *map = command_load_map(invocation, invocation->operands[0], &warnings, &error);
    Level *level = map ? map_build_level(map, NULL, &warnings, &error) : NULL;
    command_warn(&warnings);
    Status status = level ? audit_map(invocation, map, level) : command_fail(&error);
    level_destroy(level);
    map_destroy(map);
    return status;
}

static const Option options[] = {
    {.name = "json", .help = "Print one line of JSON"},
    {.name = "output",
     .letter = 'o',
     .value = "FILE",
     .help = "Draw the audit over the level, into this PNG"},
    {.name = "effort",
     .value = "N",
     .help = "Search N times as long before giving up (1)",
     .type = OPTION_NUMBER,
     .maximum = 1000},
    {.name = "seed",
     .value = "N",
     .help = "Choose the fallible player's slips (0)",
     .type = OPTION_WHOLE,
     .maximum = INT32_MAX},
};

const Command audit_command = {
    .name = "audit",
    .operands = "LEVEL",
    .help = "Play-test a level: look for faults in its design, and play it as a person would.",
    .options = {options, COUNT_OF(options)},
    .run = run,
};
