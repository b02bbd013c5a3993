#include "inspector.h"

#include <string.h>

#include "link_row.h"
#include "picker.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/edit/properties.h"
#include "squall/formats/labels.h"
#include "text_box.h"

enum {
    VALUE_TEXT_SIZE = NUMBER_TEXT_SIZE + ASSET_NAME_SIZE, // room for either
};

// The names that any kind gives to words that are read, and to a script.
#define LONG_TEXTS "text|do"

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
    ui_label(ui, area, label_of_choice(name), COLOR_WHITE, ALIGN_CENTRE);
    property_choice(property, (index + count + on - back) % count, name);
    return back || on ? name : NULL;
}

static const char *run_text(Ui *ui, Rect area, const char *text)
{
    const char *typed = ui_field(ui, area, text, NULL);
    return typed && strcmp(typed, text) != 0 ? typed : NULL;
}

static void run_name(Workspace *work, Rect area, AskedProperty asked, const char *name)
{
    Ui *ui = &work->ui;
    bool back = ui_button(ui, ui_cut_left(&area, STEPPER_WIDTH), "<", WIDGET_NORMAL, NULL);
    bool on = ui_button(ui, ui_cut_right(&area, STEPPER_WIDTH), ">", WIDGET_NORMAL, NULL);
    ui_well(ui, area);
    bool opens = ui_cell(ui, area, false, NULL);
    const char *label = asked.property->role == ROLE_KIND ? label_of_kind(name) : name;
    ui_label(ui, area, picker_label(label), name[0] ? COLOR_WHITE : COLOR_MIST, ALIGN_CENTRE);
    if (opens) {
        picker_open(work, asked, name);
    } else if (back || on) {
        picker_step(work, asked, name, on - back);
    }
}

static bool take_lines(void *context, const char *text)
{
    Workspace *work = context;
    return workspace_set(work, work->asked, text);
}

// Shows how the text begins, and opens a box for the whole.
static void run_lines(Workspace *work, Rect area, int id, const Property *property,
                      const char *text)
{
    Ui *ui = &work->ui;
    int length = (int)strcspn(text, "\n");
    Phrase start = phrase_format("%.*s%s", length, text, text[length] ? "…" : "");
    ui_well(ui, area);
    ui_label(ui, rect_padded(area, -UI_PADDING / 2, 0), text[0] ? start.text : tr("Write…"),
             text[0] ? COLOR_WHITE : COLOR_MIST, ALIGN_LEFT);
    if (ui_hit(ui, area, NULL)) {
        const char *kind = label_of_kind(actor_kind(document_item(work->document, id)->kind)->name);
        work->asked = (AskedProperty){id, property};
        Phrase heading = phrase_format("%s: %s", phrase_capitalised(kind).text,
                                       label_of_property(property->name));
        text_box_open(work, (TextRequest){heading.text, tr(property->help), text}, MAP_TEXT_LIMIT,
                      (Asker){take_lines, work});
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
        if (picker_suits(property)) {
            run_name(work, area, (AskedProperty){id, property}, value.text);
            return NULL;
        }
        if (!text_is_among(property->name, LONG_TEXTS)) {
            return run_text(ui, area, value.text);
        }
        run_lines(work, area, id, property, value.text);
        return NULL;
    case PROPERTY_LINK:
    case PROPERTY_PATH:
        link_row_run(work, area, id, (int)(property - item_properties(work->document, id).rows));
        return NULL;
    case PROPERTY_NUMBER:
        return number_field(ui, area, property, fixed_to_pixels(value.number), buffer);
    default:
        return number_field(ui, area, property, value.number, buffer);
    }
}

static void offer_tip(Ui *ui, Rect row, const Property *property)
{
    if (!ui_is_hot(ui, row) || ui_is_typing(ui)) {
        return;
    }
    Phrase tip = phrase_format("%s", tr(property->help));
    if (property->type == PROPERTY_INT || property->type == PROPERTY_NUMBER) {
        tip = phrase_format(tr("%s (%d to %d%s%s)"), tr(property->help), property->minimum,
                            property->maximum, property->unit[0] ? " " : "", tr(property->unit));
    }
    Phrase name = label_in_full(label_of_property(property->name), property->name);
    text_copy(ui->tip, sizeof ui->tip, phrase_format("%s: %s", name.text, tip.text).text);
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
    const char *name = label_of_property(property->name);
    bool is_typed = property->type == PROPERTY_TEXT && !picker_suits(property);
    Rect label = ui_cut_label(ui, &row, name, is_typed ? 0 : row.w * 2 / 5);
    ui_label(ui, label, name, is_sound ? COLOR_PEARL : COLOR_CORAL, ALIGN_LEFT);

    if (!item_allows_row(work->document, id, index)) {
        Phrase needs = phrase_format(tr("Needs rules %d"), RULES_NEWEST);
        work->needs_newer_rules |= ui_cell(ui, row, false, NULL);
        ui_label(ui, row, needs.text, COLOR_MIST, ALIGN_CENTRE);
        return;
    }
    char buffer[VALUE_TEXT_SIZE];
    const char *text = run_control(work, row, id, property, value, buffer);
    if (text) {
        workspace_set(work, (AskedProperty){id, property}, text);
    }
}
