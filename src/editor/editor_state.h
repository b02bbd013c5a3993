// The editor's parts, for the files that join them: the screen, its input, its commands and what
// they draw.
#pragma once

#include "audit_job.h"
#include "dialogs.h"
#include "drag.h"
#include "jump_guide.h"
#include "minimap.h"
#include "palette.h"
#include "proof.h"
#include "share_job.h"
#include "squall/editor/editor.h"

struct Editor {
    Workspace work;
    EditorFiles files;
    Dialog dialog;
    Drag drag;
    int pan_button; // that is dragging the view, or 0
    Vec pan_grip;   // the place in the level that it holds
    PalettePanel palette;
    int sidebar_first; // row in sight
    Minimap minimap;
    JumpGuide jump_guide;
    ProofSearch proof;
    AuditJob audit;
    ShareJob console_share;
};
