#include "audit_panel.h"

#include "squall/base/language.h"
#include "squall/overlay/audit_overlay.h"

enum {
    PROGRESS_HEIGHT = 8, // px
    TASK_LINES = 2,
};

static Phrase describe(const AuditJob *job, const Workspace *work)
{
    if (job->state == AUDIT_JOB_NONE) {
        return phrase_format(
            tr("Looks for faults, and plays the level as a fallible player would."));
    }
    if (job->state == AUDIT_JOB_RUNNING) {
        return phrase_format(tr("It is %s."), tr(job->progress.task));
    }
    Phrase words = audit_summary(&job->result);
    if (job->result.finding_count == 0) {
        words = phrase_format(tr("No faults were found. %s"), words.text);
    }
    return audit_job_is_outdated(job, work)
               ? phrase_format(tr("The level has changed since. %s"), words.text)
               : words;
}

static int description_height(const AuditJob *job, const Workspace *work, int width)
{
    const Font *font = work->app->art.text;
    if (job->state == AUDIT_JOB_RUNNING) {
        return TASK_LINES * font_line_height(font) + PROGRESS_HEIGHT + UI_PADDING;
    }
    return font_measure(font, describe(job, work).text, width).h + UI_PADDING;
}

static int finding_count(const AuditJob *job)
{
    return job->state == AUDIT_JOB_DONE ? job->result.finding_count : 0;
}

int audit_panel_height(const AuditJob *job, const Workspace *work, int width)
{
    return UI_BUTTON + description_height(job, work, width) +
           finding_count(job) * ui_note_height(&work->ui);
}

void audit_panel_run(AuditJob *job, Workspace *work, Rect room, int *first)
{
    Ui *ui = &work->ui;
    bool is_running = job->state == AUDIT_JOB_RUNNING;
    Rect buttons = ui_cut_top(&room, UI_BUTTON);
    buttons.h -= UI_PADDING / 2;
    bool starts = ui_button(ui, ui_cut_left(&buttons, room.w / 2 - 1),
                            job->state == AUDIT_JOB_DONE ? tr("Audit again") : tr("Audit"),
                            is_running ? WIDGET_DISABLED : WIDGET_NORMAL, NULL);
    bool stops =
        ui_button(ui, ui_cut_right(&buttons, room.w / 2 - 1), is_running ? tr("Stop") : tr("Clear"),
                  job->state == AUDIT_JOB_NONE ? WIDGET_DISABLED : WIDGET_NORMAL, NULL);

    Rect words = ui_cut_top(&room, description_height(job, work, room.w));
    if (is_running && ui->canvas) {
        widget_progress(ui->canvas, ui_cut_top(&words, PROGRESS_HEIGHT),
                        (float)job->progress.percent / 100, COLOR_LEAF);
        ui_cut_top(&words, UI_PADDING / 2);
    }
    ui_paragraph(ui, &words, describe(job, work).text,
                 audit_job_is_outdated(job, work) ? COLOR_MIST : COLOR_PEARL);

    int shown = ui_list(ui, &room, ui_note_height(ui), finding_count(job), first);
    for (int i = *first; i < *first + shown; i++) {
        const Finding *finding = &job->result.findings[i];
        char text[FINDING_TEXT_SIZE + NUMBER_TEXT_SIZE] = "";
        text_append(text, sizeof text, "%d. %s", i + 1, finding->text);
        if (ui_note(ui, &room, text, COLOR_FLAME)) {
            workspace_go_to(work, finding->place, finding->id);
        }
    }
    if (starts) {
        audit_job_start(job, work);
    } else if (stops) {
        audit_job_stop(job);
    }
}

static Rect legend_area(const Workspace *work)
{
    Rect area = rect_padded(workspace_viewport(work), -UI_PADDING, -UI_PADDING / 2);
    area.w -= SIDEBAR_WIDTH + UI_SCROLLBAR;
    return area;
}

Rect audit_panel_clear_view(const AuditJob *job, const Workspace *work)
{
    Rect view = workspace_viewport(work);
    if (job->state == AUDIT_JOB_DONE && work->sidebar == SIDEBAR_AUDIT) {
        ui_cut_top(&view, audit_legend_draw(NULL, &work->app->art, legend_area(work)) + UI_PADDING);
    }
    return view;
}

void audit_panel_draw_marks(const AuditJob *job, const Workspace *work, Canvas *canvas)
{
    const Art *art = &work->app->art;
    if (job->state != AUDIT_JOB_DONE) {
        return;
    }
    Rect clear = audit_panel_clear_view(job, work);
    Rect strip = workspace_viewport(work);
    strip.h -= clear.h;
    audit_overlay_draw(canvas, art, &job->result, work->preview.lens, clear);
    if (strip.h > 0) {
        draw_rect(canvas, strip, color_faded(COLOR_INK, 0.85F));
        audit_legend_draw(canvas, art, legend_area(work));
    }
}
