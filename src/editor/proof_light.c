#include "proof_light.h"

#include <math.h>

#include "squall/base/language.h"

enum {
    ARROW_ROOM = 12, // px
    ARROW_REACH = 4, // px each way from its middle
};

typedef enum {
    LIGHT_OFF,
    LIGHT_PROVED,
    LIGHT_SEARCHING,
    LIGHT_STUCK,
} ProofLight;

static const struct {
    const char *name, *label, *tip;
} lights[] = {
    [LIGHT_OFF] = {"off", "", ""},
    [LIGHT_PROVED] =
        {"proved", TR_NOOP("✓ Proved"),
         TR_NOOP("It has been won as it is. That win is kept beside it, and goes with it when "
                 "you share it.")},
    [LIGHT_SEARCHING] =
        {"searching", TR_NOOP("Searching…"),
         TR_NOOP("Looking for a way to win the level as it is now. You can go on drawing.")},
    [LIGHT_STUCK] =
        {"stuck", TR_NOOP("No way found"),
         TR_NOOP("The best route ends where the arrow points. Click to go there. Prove searches "
                 "for longer, and a win of your own with Play counts too.")},
};

static ProofLight light_of(const ProofSearch *proof, const Workspace *work)
{
    return workspace_is_proved(work)                    ? LIGHT_PROVED
           : proof->job || proof_is_coming(proof, work) ? LIGHT_SEARCHING
           : proof->has_end                             ? LIGHT_STUCK
                                                        : LIGHT_OFF;
}

const char *proof_light_name(const ProofSearch *proof, const Workspace *work)
{
    return lights[light_of(proof, work)].name;
}

static void point_toward(Canvas *canvas, Point middle, Point target, Color color)
{
    float angle = atan2f(target.y - middle.y, target.x - middle.x);
    Point along = {ARROW_REACH * cosf(angle), ARROW_REACH * sinf(angle)};
    draw_arrow(canvas, point_moved(middle, -along.x, -along.y),
               point_moved(middle, along.x, along.y), color);
}

void proof_light_run(const ProofSearch *proof, Workspace *work, Rect room)
{
    ProofLight light = light_of(proof, work);
    if (light == LIGHT_OFF) {
        return;
    }
    bool points = light != LIGHT_PROVED && proof->has_end;

    int width = font_width(work->app->art.text, tr(lights[light].label)) + 2 * UI_PADDING;
    Rect mark = ui_cut_left(&room, width + (points ? ARROW_ROOM : 0));
    if (!points) {
        ui_offer_tip(&work->ui, mark, tr(lights[light].tip));
    } else if (ui_hit(&work->ui, mark, tr(lights[light].tip))) {
        preview_look_at(&work->preview, workspace_viewport(work), proof->end);
    }

    Canvas *canvas = work->ui.canvas;
    if (!canvas) {
        return;
    }
    Color color = light == LIGHT_PROVED  ? COLOR_LEAF
                  : light == LIGHT_STUCK ? COLOR_CORAL
                                         : COLOR_GOLD;
    draw_rect(canvas, mark, COLOR_INK);
    draw_frame(canvas, quad_from_rect(mark), color);
    ui_label(&work->ui, ui_cut_left(&mark, width), tr(lights[light].label), color, ALIGN_CENTRE);
    if (points) {
        point_toward(canvas, point_at(mark.x + ARROW_REACH - 1, mark.y + mark.h / 2),
                     lens_vec(work->preview.lens, proof->end), color);
    }
}
