// The pack popup's tab for the chart on which players choose a level, and each level's spot on it.
#pragma once

#include "pack_pictures.h"

// Set the first field.
typedef struct {
    PackEdit *edit;
    int level, first;
    bool is_dragging;
    PackPicture picture;
} ChartPanel;

void chart_panel_run(ChartPanel *panel, Rect room);
void chart_panel_free(ChartPanel *panel);
