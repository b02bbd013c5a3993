#include "guide_routes.h"

#include <math.h>

#include "squall/base/language.h"
#include "squall/view/actors.h"

enum {
    LEAP = PIXELS(96) // in one tick: the hero died and came back
};

static bool is_leap(Trail trail, int index)
{
    return vec_length(vec_subtract(trail.points[index], trail.points[index - 1])) > LEAP;
}

void guide_trail(const Guides *guides, Trail trail, Color color)
{
    const Vec raise = {0, -HERO_HEIGHT / 2};
    // A dark line with a bright one along its middle.
    for (int radius = 2; radius > 0; radius--) {
        Batch batch;
        batch_begin(&batch, guides->canvas, radius > 1 ? COLOR_INK : color, BLEND_OVER);
        for (int i = 1; i < trail.count; i++) {
            Point from = lens_vec(guides->lens, vec_add(trail.points[i - 1], raise));
            Point to = lens_vec(guides->lens, vec_add(trail.points[i], raise));
            int steps = is_leap(trail, i) ? 0 : (int)ceilf(hypotf(to.x - from.x, to.y - from.y));
            for (int step = 0; step < steps; step++) {
                Point at = point_between(from, to, (float)step / (float)steps);
                batch_quad(&batch, guide_square(at, (float)radius));
            }
        }
        batch_end(&batch);
    }
    for (int i = 1; i < trail.count; i++) {
        if (is_leap(trail, i)) {
            Point at = lens_vec(guides->lens, vec_add(trail.points[i - 1], raise));
            widget_icon_in(guides->canvas, &guides->work->app->art, "ui/skull",
                           (Rect){(int)at.x, (int)at.y, 0, 0}, (Paint){0});
        }
    }
}

void guide_proof(const Guides *guides, const ProofSearch *proof)
{
    const Workspace *work = guides->work;
    guide_trail(guides, proof->route, proof->is_won ? COLOR_LEAF : COLOR_RED);
    if (proof->has_end) {
        Box hero = box_on_feet(proof->end, HERO_WIDTH, HERO_HEIGHT);
        actor_draw_kind(guides->canvas, &work->app->art, guides->lens,
                        actor_kind_with_hint(HINT_START), hero, (Paint){.fade = 0.4F});
        guide_box(guides, hero, COLOR_RED);
    }
    if (proof_is_asked_for(proof)) {
        Rect view = guides->clear;
        Rect panel = {view.x + view.w / 4, view.y + UI_PADDING, view.w / 2,
                      2 * UI_ROW + UI_PADDING};
        widget_panel(guides->canvas, &work->app->art, PANEL_SLATE, panel);
        Rect room = rect_grown(panel, -UI_PADDING);
        widget_label(guides->canvas, &work->app->art,
                     tr("Looking for a way to win. Prove again stops."), room.x, room.y,
                     COLOR_WHITE);
        ui_cut_top(&room, UI_ROW);
        widget_progress(guides->canvas, room, (float)proof->percent / 100, COLOR_LEAF);
    }
}

static void draw_path(const Guides *guides, const ReachPath *path, Color color)
{
    for (int shadow = 1; shadow >= 0; shadow--) {
        Batch batch;
        batch_begin(&batch, guides->canvas, shadow ? COLOR_INK : color, BLEND_OVER);
        for (int i = 1; i < path->count; i++) {
            batch_line(&batch,
                       point_moved(lens_vec(guides->lens, path->feet[i - 1]), 0, (float)shadow),
                       point_moved(lens_vec(guides->lens, path->feet[i]), 0, (float)shadow), 0);
        }
        batch_end(&batch);
    }
    if (path->count > 0) {
        guide_dot(guides, path->feet[path->count - 1], 2, color);
    }
}

void guide_jumps(const Guides *guides, const JumpGuide *guide)
{
    const struct {
        const char *name;
        Color color;
    } moves[REACH_MOVE_COUNT] = {
        [REACH_JUMP] = {tr("Jump"), COLOR_WHITE},
        [REACH_SLIDE_JUMP] = {tr("Wet slide"), COLOR_LEAF},
        [REACH_SWING] = {tr("Swing"), COLOR_GOLD},
    };
    const Art *art = &guides->work->app->art;
    actor_draw_kind(guides->canvas, art, guides->lens, actor_kind_with_hint(HINT_START),
                    box_on_feet(guide->feet, HERO_WIDTH, HERO_HEIGHT), (Paint){.fade = 0.5F});
    for (int side = 0; side < COUNT_OF(guide->paths); side++) {
        for (int move = 0; move < REACH_MOVE_COUNT; move++) {
            draw_path(guides, &guide->paths[side][move], moves[move].color);
        }
    }

    Rect view = guides->clear;
    Rect key = {view.x + UI_PADDING, view.y + UI_PADDING, 0, UI_ROW};
    for (int move = 0; move < REACH_MOVE_COUNT; move++) {
        if (guide->paths[0][move].count + guide->paths[1][move].count > 0) {
            key.w = font_width(art->text, moves[move].name) + UI_PADDING;
            draw_rect(guides->canvas, key, color_faded(COLOR_INK, 0.8F));
            widget_label(guides->canvas, art, moves[move].name, key.x + UI_PADDING / 2, key.y + 2,
                         moves[move].color);
            key.x += key.w;
        }
    }
}
