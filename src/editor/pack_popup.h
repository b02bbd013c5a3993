// The popup for the open level's pack: its title, its levels, its story and its chart.
#pragma once

#include "dialogs.h"

// For a level that is in no pack, it offers to make one.
void pack_popup_open(Dialog *dialog);
