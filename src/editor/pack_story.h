// The pack popup's tab for the pages that are shown at its start, round each level and at its end.
#pragma once

#include "pack_pictures.h"

// Set the first field.
typedef struct {
    PackEdit *edit;
    int story, first_story; // the opening; before and after each level; the ending
    int page, first_page;
    PackPicture picture;
} StoryPanel;

void story_panel_run(StoryPanel *panel, Rect room);
void story_panel_free(StoryPanel *panel);
