#include "link_row.h"

#include <stdlib.h>

#include "choice_list.h"
#include "number_field.h"
#include "squall/base/language.h"
#include "squall/edit/links.h"
#include "squall/edit/properties.h"
#include "squall/formats/labels.h"

static Phrase name_target(const Workspace *work, int id)
{
    const Item *item = document_item(work->document, id);
    if (!item || item->kind == NO_KIND) {
        return phrase_format(item ? tr("object %d") : tr("missing %d"), id);
    }
    return phrase_format("%s %d", label_of_kind(actor_kind(item->kind)->name), id);
}

// An actor's number is left to the tip if there is no room for it.
static void show_target(Workspace *work, Rect area, int id)
{
    Ui *ui = &work->ui;
    const Item *item = document_item(work->document, id);
    Phrase name = name_target(work, id);
    if (item && item->kind != NO_KIND && font_width(ui->app->art.text, name.text) > area.w) {
        ui_offer_tip(ui, area, name.text);
        name = phrase_format("%s", label_of_kind(actor_kind(item->kind)->name));
    }
    ui_label(ui, area, name.text, item ? COLOR_WHITE : COLOR_CORAL, ALIGN_CENTRE);
}

static bool unlink_target(Workspace *work, int target)
{
    int row = (int)(work->asked.property - item_properties(work->document, work->asked.id).rows);
    Error error;
    return workspace_check(
        work, item_toggle_link_in(work->document, work->asked.id, row, target, &error), &error);
}

static bool take_unlinked(void *context, const char *id)
{
    return unlink_target(context, (int)strtol(id, NULL, 10));
}

static void ask_which(Workspace *work, const LinkTargets *targets)
{
    ListPopup *list = choice_list_open(work, tr("Unlink which?"), "", (Asker){take_unlinked, work});
    for (int i = 0; i < targets->count; i++) {
        const Item *item = document_item(work->document, targets->ids[i]);
        Cell cell = cell_at(document_map(work->document), NO_LAYER,
                            item ? box_centre(item->box) : (Vec){0, 0});
        Phrase place = phrase_format(tr("At column %d, row %d"), cell.column, cell.row);
        choice_list_add(
            list, (Choice){phrase_format("%d", targets->ids[i]).text, item ? place.text : NULL,
                           .label = name_target(work, targets->ids[i]).text,
                           .kind = item && item->kind != NO_KIND ? actor_kind(item->kind) : NULL});
    }
}

void link_row_run(Workspace *work, Rect area, int id, int row)
{
    Ui *ui = &work->ui;
    const Item *item = document_item(work->document, id);
    const Property *property = &item_properties(work->document, id).rows[row];
    LinkTargets targets;
    link_targets(item, row, &targets);
    if (targets.count == 0 && property->type == PROPERTY_PATH) {
        ui_label(ui, area, tr("drag its dots"), COLOR_MIST, ALIGN_CENTRE);
        return;
    }
    bool unlinks = targets.count > 0 && ui_button(ui, ui_cut_right(&area, STEPPER_WIDTH), "×",
                                                  WIDGET_NORMAL, tr("Unlink"));
    bool links = targets.count == 0 ? ui_button(ui, area, tr("Link…"), WIDGET_NORMAL, NULL)
                                    : link_takes_list(work->document, property) &&
                                          ui_button(ui, ui_cut_right(&area, STEPPER_WIDTH), "+",
                                                    WIDGET_NORMAL, tr("Link another"));
    if (targets.count == 1) {
        show_target(work, area, targets.ids[0]);
    } else if (targets.count > 1) {
        ui_label(ui, area, phrase_format(tr("%d linked"), targets.count).text,
                 document_item(work->document, targets.ids[0]) ? COLOR_WHITE : COLOR_CORAL,
                 ALIGN_CENTRE);
    }
    if (links) {
        work->link_from = id;
        work->link_row = row;
    } else if (unlinks) {
        work->asked = (AskedProperty){id, property};
        if (targets.count > 1) {
            ask_which(work, &targets);
        } else {
            unlink_target(work, targets.ids[0]);
        }
    }
}
