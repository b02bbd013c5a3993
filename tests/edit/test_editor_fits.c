// Every panel and dialog of the editor has room for its text, in every language.
#include "../../src/editor/editor_state.h"
#include "../../src/editor/picker.h"
#include "squall/edit/links.h"
#include "squall/edit/properties.h"
#include "squall/edit/storage.h"
#include "support/desk.h"
#include "support/fit.h"
#include "support/playing.h"

#define PICTURE SOURCE_DIR "/assets/cast/trader/calm.png"

// Places on the canvas, in the pack's popup.
enum {
    PACK_TABS_Y = 73,
    STORY_TAB_X = 120,
    CHART_TAB_X = 185,
    PACK_ACTIONS_X = 560,
    FIRST_ACTION_Y = 94,
    RENAME_LEVEL_Y = 156,
    SEA_CHART_X = 90,
    SEA_CHART_Y = 258,
};

// And in the stamps' tab and a trigger's panel.
enum {
    STAMP_FOOT_Y = 332,
    RENAME_STAMP_X = 45,
    DELETE_STAMP_X = 99,
    UNLINK_X = 266,
    UNLINK_Y = 293,
};

static Editor *editor_of(const App *app)
{
    return app_screen_state(app, SCREEN_EDITOR);
}

static void look_at_popup(App *app, const char *name)
{
    if (!popups_top(&editor_of(app)->work.popups)) {
        fail_msg("there is no popup for %s", name);
    }
    fit_look(app, name);
}

static void close_popups(App *app)
{
    Workspace *work = &editor_of(app)->work;
    popups_close_all(&work->popups);
    work->ui.focus = (Rect){0};
}

static void tour_palette(App *app)
{
    Workspace *work = &editor_of(app)->work;
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        work->tab = (Tab)tab;
        fit_look(app, phrase_format("tab-%d", tab).text);
    }
    for (int tool = 0; tool < TOOL_COUNT; tool++) {
        workspace_choose_tool(work, (Tool)tool);
        fit_look(app, NULL);
    }
    fit_look_after(app, "1", "settings");
    editor_of(app)->sidebar_first = LEVEL_PROPERTY_COUNT;
    fit_look(app, "more-settings");
    fit_look_after(app, "2", "layers");
    fit_look_after(app, "3", "no-problems");
    fit_look_after(app, "3 F4", "playtest");
    fit_press(app, "F4");
}

static void tour_stamps(App *app)
{
    fit_look(app, "stamps");
    rig_click(app, RENAME_STAMP_X, STAMP_FOOT_Y);
    look_at_popup(app, "rename-stamp");
    close_popups(app);
    rig_click(app, DELETE_STAMP_X, STAMP_FOOT_Y);
    look_at_popup(app, "delete-stamp");
    close_popups(app);
    desk_point(0, 0); // where there is no tip
}

SCRATCH_TEST(the_palette_and_the_sidebars_fit)
{
    App *app = desk_open_new(scratch);
    fit_in_each_language(app, tour_palette);
    assert_true(editor_keep_stamp(editor_of(app), "hut", (Rect){0, 14, 4, 4}, &(Error){0}));
    fit_in_each_language(app, tour_stamps);
    rig_close(app);
}

static void tour_actors(App *app)
{
    Editor *editor = editor_of(app);
    Workspace *work = &editor->work;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (!(actor_kind(kind)->traits & TRAIT_SPAWNED)) {
            work->tab = TAB_ACTORS;
            work->kind = kind;
            workspace_select(work, editing_last(work->document, kind)->id);
            editor->sidebar_first = 0;
            fit_look(app, phrase_format("kind-%s", actor_kind(kind)->name).text);
            editor->sidebar_first = actor_kind(kind)->properties.count;
            fit_look(app, NULL);
        }
    }
}

static void tour_targets(App *app)
{
    Document *document = desk_document(app);
    int trigger = editing_last(document, KIND_TRIGGER)->id;
    workspace_select(&editor_of(app)->work, trigger);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (actor_kind(kind)->traits & TRAIT_SPAWNED) {
            continue;
        }
        int target = editing_last(document, kind)->id;
        if (item_toggle_link(document, trigger, target, &(Error){0})) {
            fit_look(app, kind == KIND_SPAWNER ? "link" : NULL);
            assert_done(item_toggle_link(document, trigger, target, &error));
        }
    }
}

// They are placed out of sight, since the panels are meant to cover them.
SCRATCH_TEST(every_kinds_properties_fit)
{
    App *app = desk_open_new(scratch);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (!(actor_kind(kind)->traits & TRAIT_SPAWNED)) {
            editing_place(desk_document(app), kind, 100, 8);
        }
    }
    fit_in_each_language(app, tour_actors);
    fit_in_each_language(app, tour_targets);
    rig_close(app);
}

static void tour_links(App *app)
{
    fit_look(app, "links");
    rig_click(app, UNLINK_X, UNLINK_Y);
    look_at_popup(app, "unlink");
    close_popups(app);
    desk_point(0, 0);
}

SCRATCH_TEST(the_list_of_links_fits)
{
    static const KindId targets[] = {KIND_SPAWNER, KIND_GATE, KIND_RELAY};
    App *app = desk_open_new(scratch);
    Document *document = desk_document(app);
    int trigger = editing_place(document, KIND_TRIGGER, 100, 8);
    for (int i = 0; i < 10; i++) { // for a count of two digits
        int target = editing_place(document, targets[i % COUNT_OF(targets)], 102 + i, 18);
        assert_done(item_toggle_link(document, trigger, target, &error));
    }
    workspace_select(&editor_of(app)->work, trigger);
    fit_in_each_language(app, tour_links);
    rig_close(app);
}

// As many words of the present language as a toast or a tip can hold.
static Phrase longest_message(void)
{
    Phrase words = {0};
    while (strlen(words.text) < ERROR_SIZE - 1) {
        text_append(words.text, ERROR_SIZE, "%s ", tr(actor_kind(KIND_ADMIRAL)->help));
    }
    *strrchr(words.text, ' ') = '\0';
    return words;
}

static void draw_longest_tip(App *app, Canvas *canvas)
{
    widget_tooltip(canvas, &app->art, longest_message().text, VIEW_WIDTH - 1, VIEW_HEIGHT / 2);
}

static void draw_longest_toasts(App *app, Canvas *canvas)
{
    Toasts toasts = {0};
    for (int i = 0; i < MAX_TOASTS; i++) {
        Phrase words = longest_message();
        *strchr(words.text, ' ') = (char)('1' + i); // or it would only renew the last
        toasts_add(&toasts, words.text, true, app->now);
    }
    toasts_draw(&toasts, canvas, &app->art, app->now);
}

static void tour_messages(App *app)
{
    fit_look_at(app, draw_longest_tip, "tip");
    fit_look_at(app, draw_longest_toasts, "toasts");
}

SCRATCH_TEST(the_longest_tip_and_toasts_fit)
{
    App *app = desk_open_new(scratch);
    fit_in_each_language(app, tour_messages);
    rig_close(app);
}

static void tour_dialogs(App *app)
{
    Editor *editor = editor_of(app);
    Workspace *work = &editor->work;
    for (int kind = DIALOG_NEW; kind <= DIALOG_HELP; kind++) {
        dialog_open(&editor->dialog, (DialogKind)kind);
        editor->dialog.area = (Rect){0, 0, 4, 4};
        text_copy(editor->dialog.path, FILE_PATH_SIZE, "reef.tmj");
        text_copy(editor->dialog.unsaved.name, sizeof editor->dialog.unsaved.name, "reef");
        fit_look(app, phrase_format("dialog-%d", kind).text);
    }
    dialog_close(&editor->dialog);

    PropertyTable table = level_properties();
    for (const Property *row = table.rows; row < table.rows + table.count; row++) {
        if (row->type == PROPERTY_TEXT && picker_suits(row)) {
            picker_open(work, (AskedProperty){THE_LEVEL, row}, "");
            look_at_popup(app, phrase_format("pick-%s", row->name).text);
            close_popups(app);
        }
    }
    fit_look_after(app, "^I", "import");
    fit_press(app, "Return");
    look_at_popup(app, "files");
    close_popups(app);
    static const char *const imports[][2] = {
        {"tileset", "Return"}, {"sprite", "Down*2 Return"}, {"portrait", "Down*3 Return"}};
    for (int i = 0; i < COUNT_OF(imports); i++) {
        rig_drop_file(app, PICTURE);
        fit_press(app, imports[i][1]);
        look_at_popup(app, imports[i][0]);
        close_popups(app);
    }
    fit_press(app, "^A T");
    look_at_popup(app, "stamp");
    close_popups(app);
    selection_clear(&work->selected);
    fit_press(app, "5");
    look_at_popup(app, "no-pack");
    fit_press(app, "Return");
    look_at_popup(app, "pack-name");
    close_popups(app);
}

SCRATCH_TEST(the_dialogs_fit)
{
    App *app = desk_open_new(scratch);
    text_copy(editor_of(app)->work.last_folder, FILE_PATH_SIZE, scratch_path(scratch, "."));
    fit_in_each_language(app, tour_dialogs);
    rig_close(app);
}

static void tour_pack(App *app)
{
    fit_press(app, "5");
    look_at_popup(app, "pack-levels");
    rig_click(app, PACK_ACTIONS_X, RENAME_LEVEL_Y);
    look_at_popup(app, "rename-level");
    fit_press(app, "Escape");
    rig_click(app, STORY_TAB_X, PACK_TABS_Y);
    look_at_popup(app, "pack-story");
    rig_click(app, PACK_ACTIONS_X, FIRST_ACTION_Y);
    look_at_popup(app, "pack-page");
    fit_press(app, "Escape");
    rig_click(app, CHART_TAB_X, PACK_TABS_Y);
    fit_look(app, NULL);
    rig_click(app, SEA_CHART_X, SEA_CHART_Y);
    look_at_popup(app, "pack-chart");
    close_popups(app);
}

SCRATCH_TEST(the_packs_popup_fits)
{
    App *app = desk_open_new(scratch);
    rig_execute(app, "save; pack new Reef");
    fit_in_each_language(app, tour_pack);
    rig_close(app);
}

static App *open_dash(Scratch *scratch, const char *row)
{
    return rig_open(scratch, SCREEN_EDITOR, playing_write_dash(scratch, "dash.tmj", row));
}

static void tour_verdicts(App *app)
{
    Phrase path = phrase_format("%s", storage_path(desk_document(app)));
    fit_open(app, SCREEN_EDITOR, path.text, 0); // to find its problems in this language
    Editor *editor = editor_of(app);
    fit_look_after(app, "4", "auditing");
    while (editor->audit.state == AUDIT_JOB_RUNNING) {
        system_sleep(MILLISECONDS(1));
        fit_look(app, NULL);
    }
    int findings = editor->audit.result.finding_count;
    fit_look(app, findings > 0 ? "findings" : "audited");
    fit_look_after(app, "3", findings > 0 ? "problems" : NULL);
    fit_press(app, "3 ^E");
    fit_await(app, findings > 0 ? tr("A level is not proved") : tr("Ready to send"));
    look_at_popup(app, findings > 0 ? "unproved" : "shared");
    close_popups(app);
}

SCRATCH_TEST(what_is_said_of_a_sound_level_fits)
{
    App *app = open_dash(scratch, ".@..X.");
    fit_in_each_language(app, tour_verdicts);
    rig_close(app);
}

SCRATCH_TEST(what_is_said_of_a_faulty_level_fits)
{
    App *app = open_dash(scratch, ".@....");
    fit_in_each_language(app, tour_verdicts);
    rig_close(app);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_palette_and_the_sidebars_fit),
        scratch_unit_test(every_kinds_properties_fit),
        scratch_unit_test(the_list_of_links_fits),
        scratch_unit_test(the_longest_tip_and_toasts_fit),
        scratch_unit_test(the_dialogs_fit),
        scratch_unit_test(the_packs_popup_fits),
        scratch_unit_test(what_is_said_of_a_sound_level_fits),
        scratch_unit_test(what_is_said_of_a_faulty_level_fits),
    };
    cmocka_set_test_filter(count > 1 ? arguments[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
