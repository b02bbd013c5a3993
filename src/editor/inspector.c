#include "inspector.h"

#include <math.h>
#include <string.h>

#include "squall/base/text.h"
#include "squall/edit/links.h"
#include "squall/edit/properties.h"
#include "squall/edit/theme.h"
#include "text_box.h"

enum {
    STEPPER_WIDTH = 16,                                   // px
    VALUE_TEXT_SIZE = NUMBER_TEXT_SIZE + ASSET_NAME_SIZE, // room for either
};

static double step_of(const Property *property)
{
    static const struct {
        const char *unit;
        int step;
    } steps[] = {{"px", 16},   {"px/s", 10},   {"px/s²", 100}, {"degrees", 15}, {"ticks", 15},
                 {"drops", 5}, {"drops/s", 5}, {"%", 10},      {"s", 5},        {"cells", 4}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        if (strcmp(property->unit, steps[i].unit) == 0) {
            return steps[i].step;
        }
    }
    return 1;
}

const char *inspector_number(Ui *ui, Rect area, const Property *property, double number,
                             char text[NUMBER_TEXT_SIZE])
{
    bool less = ui_button(ui, ui_cut_left(&area, STEPPER_WIDTH), "-", WIDGET_NORMAL, NULL);
    bool more = ui_button(ui, ui_cut_right(&area, STEPPER_WIDTH), "+", WIDGET_NORMAL, NULL);
    const char *typed = ui_field(ui, area, text_from_number(text, number), NULL);
    if (!less && !more) {
        return typed && strcmp(typed, text) != 0 ? typed : NULL;
    }
    number += (more - less) * step_of(property);
    return text_from_number(text, fmin(fmax(number, property->minimum), property->maximum));
}

static const char *run_choice(Ui *ui, Rect area, const Property *property, int index,
                              char name[CHOICE_NAME_SIZE])
{
    int count = 1;
    while (property_choice(property, count, name)) {
        count++;
    }
    property_choice(property, index, name);
    bool back = ui_button(ui, ui_cut_left(&area, STEPPER_WIDTH), "<", WIDGET_NORMAL, NULL);
    bool on = ui_button(ui, ui_cut_right(&area, STEPPER_WIDTH), ">", WIDGET_NORMAL, NULL);
    on = ui_cell(ui, area, false, NULL) || on;
    ui_label(ui, area, name, COLOR_WHITE, ALIGN_CENTRE);
    property_choice(property, (index + count + on - back) % count, name);
    return back || on ? name : NULL;
}

// Links are made by pointing, so this offers only to start that, or to clear one.
static const char *run_link(Workspace *work, Rect area, const Property *property, int id,
                            int target)
{
    Ui *ui = &work->ui;
    if (target == 0) {
        if (property->type == PROPERTY_PATH) {
            ui_label(ui, area, "drag its dots", COLOR_MIST, ALIGN_CENTRE);
        } else if (ui_button(ui, area, "Link…", WIDGET_NORMAL, NULL)) {
            work->link_from = id;
        }
        return NULL;
    }
    bool clears = ui_button(ui, ui_cut_right(&area, STEPPER_WIDTH), "×", WIDGET_NORMAL, "Unlink");
    const Item *item = document_item(work->document, target);
    Phrase words = phrase_format("%s %d",
                                 !item                   ? "missing"
                                 : item->kind == NO_KIND ? "object"
                                                         : actor_kind(item->kind)->name,
                                 target);
    ui_label(ui, area, words.text, item ? COLOR_WHITE : COLOR_CORAL, ALIGN_CENTRE);
    return clears ? "0" : NULL;
}

static const char *run_text(Ui *ui, Rect area, const char *text)
{
    const char *typed = ui_field(ui, area, text, NULL);
    return typed && strcmp(typed, text) != 0 ? typed : NULL;
}

// The name that is `step` places from `name`, in a ring of the default, "none" and all that can be
// found.
static const char *step_name(const Document *document, const Property *property, const char *name,
                             int step, char next[ASSET_NAME_SIZE])
{
    AssetSearch search = document_search(document);
    AssetKind kind = asset_kind_in(property->found_in);
    Listing found = kind == ASSET_THEME ? theme_list(&search) : asset_names(&search, kind);
    const char *const usual[] = {property->fallback, "none"};
    int first = strcmp(property->fallback, "auto") == 0 ? 2 : 1;
    int count = first + found.count;
    int index = 0;
    for (int i = 0; i < count; i++) {
        index =
            text_equal_any_case(name, i < first ? usual[i] : found.names[i - first]) ? i : index;
    }
    index = (index + count + step) % count;
    text_copy(next, ASSET_NAME_SIZE, index < first ? usual[index] : found.names[index - first]);
    listing_free(&found);
    return next;
}

static const char *run_name(Workspace *work, Rect area, const Property *property, const char *name,
                            char next[ASSET_NAME_SIZE])
{
    Ui *ui = &work->ui;
    bool back = ui_button(ui, ui_cut_left(&area, STEPPER_WIDTH), "<", WIDGET_NORMAL, NULL);
    bool on = ui_button(ui, ui_cut_right(&area, STEPPER_WIDTH), ">", WIDGET_NORMAL, NULL);
    const char *typed = run_text(ui, area, name);
    return back || on ? step_name(work->document, property, name, on - back, next) : typed;
}

static bool take_lines(void *context, const char *text)
{
    Workspace *work = context;
    Error error;
    return workspace_check(
        work, item_set(work->document, work->asked.id, work->asked.property->name, text, &error),
        &error);
}

// Shows how the text begins, and opens a box for the whole.
static void run_lines(Workspace *work, Rect area, int id, const Property *property,
                      const char *text)
{
    Ui *ui = &work->ui;
    int length = (int)strcspn(text, "\n");
    Phrase start = phrase_format("%.*s%s", length, text, text[length] ? "…" : "");
    if (ui->canvas) {
        widget_text_field(ui->canvas, &ui->app->art, area, "", -1);
    }
    ui_label(ui, rect_padded(area, -UI_PADDING / 2, 0), text[0] ? start.text : "Write…",
             text[0] ? COLOR_WHITE : COLOR_MIST, ALIGN_LEFT);
    if (ui_hit(ui, area, NULL)) {
        const char *kind = actor_kind(document_item(work->document, id)->kind)->name;
        work->asked = (AskedProperty){id, property};
        text_box_open(
            work,
            (TextRequest){
                phrase_format("%c%s: %s", SDL_toupper(kind[0]), kind + 1, property->name).text,
                property->help, text},
            MAP_TEXT_LIMIT, (Asker){take_lines, work});
    }
}

static const char *run_control(Workspace *work, Rect area, int id, const Property *property,
                               Value value, char buffer[VALUE_TEXT_SIZE])
{
    Ui *ui = &work->ui;
    switch (property->type) {
    case PROPERTY_BOOL:
        if (ui_checkbox(ui, area, "", value.number != 0, NULL)) {
            return value.number ? "false" : "true";
        }
        return NULL;
    case PROPERTY_CHOICE:
        return run_choice(ui, area, property, value.number, buffer);
    case PROPERTY_TEXT:
        if (property->found_in) {
            return run_name(work, area, property, value.text, buffer);
        }
        if (id == THE_LEVEL || property->role != ROLE_NONE) {
            return run_text(ui, area, value.text);
        }
        run_lines(work, area, id, property, value.text);
        return NULL;
    case PROPERTY_LINK:
    case PROPERTY_PATH:
        return run_link(work, area, property, id, value.number);
    case PROPERTY_NUMBER:
        return inspector_number(ui, area, property, fixed_to_pixels(value.number), buffer);
    default:
        return inspector_number(ui, area, property, value.number, buffer);
    }
}

static bool change(Workspace *work, int id, int row, Value old, const char *text, Error *error)
{
    Document *document = work->document;
    const Property *property = &item_properties(document, id).rows[row];
    if (id == THE_LEVEL && row == LEVEL_THEME) {
        work->prop = 0;
        return theme_change(document, text, error);
    }
    if (property->type == PROPERTY_LINK && document_item(document, old.number)) {
        return item_toggle_link(document, id, old.number, error);
    }
    return item_set(document, id, property->name, text, error);
}

static void offer_tip(Ui *ui, Rect row, const Property *property)
{
    if (!ui_is_hot(ui, row) || ui_is_typing(ui)) {
        return;
    }
    Phrase tip = phrase_format("%s", property->help);
    if (property->type == PROPERTY_INT || property->type == PROPERTY_NUMBER) {
        tip = phrase_format("%s (%d to %d%s%s)", property->help, property->minimum,
                            property->maximum, property->unit[0] ? " " : "", property->unit);
    }
    text_copy(ui->tip, sizeof ui->tip, tip.text);
}

void inspector_run_row(Workspace *work, Rect *room, int id, int index)
{
    Ui *ui = &work->ui;
    const Property *property = &item_properties(work->document, id).rows[index];
    Value value;
    Error error;
    bool is_sound = item_get(work->document, id, index, &value, &error);
    Rect row = ui_cut_top(room, INSPECTOR_ROW);
    offer_tip(ui, row, property);
    row.h--;
    int name_width = font_width(ui->app->art.text, property->name) + UI_PADDING;
    Rect label = ui_cut_left(
        &row, property->type == PROPERTY_TEXT && !property->found_in ? name_width : row.w * 2 / 5);
    ui_label(ui, label, property->name, is_sound ? COLOR_PEARL : COLOR_CORAL, ALIGN_LEFT);

    if (!item_allows_row(work->document, id, index)) {
        Phrase needs = phrase_format("Needs rules %d", RULES_NEWEST);
        work->needs_newer_rules |= ui_cell(ui, row, false, NULL);
        ui_label(ui, row, needs.text, COLOR_MIST, ALIGN_CENTRE);
        return;
    }
    char buffer[VALUE_TEXT_SIZE];
    const char *text = run_control(work, row, id, property, value, buffer);
    if (text) {
        workspace_check(work, change(work, id, index, value, text, &error), &error);
    }
}
