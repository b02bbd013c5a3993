#include "number_field.h"

#include <math.h>
#include <string.h>

#include "squall/base/language.h"
#include "squall/formats/labels.h"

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

const char *number_field(Ui *ui, Rect area, const Property *property, double number,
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

bool number_field_row(Workspace *work, Rect *room, const Property *property, int *number)
{
    Rect row = ui_cut_top(room, INSPECTOR_ROW);
    row.h--;
    const char *name = label_of_property(property->name);
    Rect label = ui_cut_label(&work->ui, &row, name, row.w * 2 / 5);
    ui_label(&work->ui, label, name, COLOR_PEARL, ALIGN_LEFT);
    ui_hit(&work->ui, label, tr(property->help));

    char buffer[NUMBER_TEXT_SIZE];
    const char *text = number_field(&work->ui, row, property, *number, buffer);
    Value value = {0};
    Error error;
    if (!text || !workspace_check(work, property_parse(property, text, &value, &error), &error)) {
        return false;
    }
    *number = value.number;
    return true;
}
