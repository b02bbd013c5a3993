#include "pack_story.h"

#include <string.h>

#include "file_chooser.h"
#include "squall/base/language.h"
#include "text_box.h"

// In pixels.
enum {
    STORIES_WIDTH = 150,
    ACTIONS_WIDTH = 104,
    STORY_ROW = 17,
    PREVIEW_HEIGHT = 108,
};

static int story_count(const Pack *pack)
{
    return 2 * pack->level_count + 2;
}

// Or PACK_NONE, for the opening and the ending.
static int level_of(const Pack *pack, int story)
{
    return story == 0 || story == story_count(pack) - 1 ? PACK_NONE : (story - 1) / 2;
}

static PackStory pages_of(const Pack *pack, int story)
{
    int level = level_of(pack, story);
    if (level == PACK_NONE) {
        return story == 0 ? pack->opening : pack->ending;
    }
    return story % 2 ? pack->levels[level].before : pack->levels[level].after;
}

static Phrase name_of(const Pack *pack, int story)
{
    int level = level_of(pack, story);
    if (level == PACK_NONE) {
        return phrase_format(story == 0 ? tr("Opening") : tr("Ending"));
    }
    return phrase_format(story % 2 ? tr("Before %s") : tr("After %s"), pack->levels[level].name);
}

// The chosen story's list in a copy of the pack's "story", which gains one if it has none.
static cJSON *find_pages(const StoryPanel *panel, cJSON *stories)
{
    const Pack *pack = panel->edit->pack;
    int level = level_of(pack, panel->story);
    if (level == PACK_NONE) {
        return json_ensure_array(stories, panel->story == 0 ? "opening" : "ending");
    }
    cJSON *group = json_ensure_object(stories, panel->story % 2 ? "before" : "after");
    const cJSON *named = pack_edit_member_for(panel->edit, group, level);
    return json_ensure_array(group, named ? named->string : pack->levels[level].key);
}

static bool store(StoryPanel *panel, cJSON *stories)
{
    Error error;
    return workspace_check(panel->edit->files->work,
                           pack_edit_set(panel->edit, "story", stories, &error), &error);
}

// Of the chosen page; one past the last is a new page. NULL removes the member.
static bool set_member(StoryPanel *panel, const char *key, const char *text)
{
    cJSON *stories = pack_edit_copy(panel->edit, "story");
    cJSON *pages = find_pages(panel, stories);
    if (panel->page == cJSON_GetArraySize(pages)) {
        cJSON_AddItemToArray(pages, cJSON_CreateObject());
    }
    json_put(cJSON_GetArrayItem(pages, panel->page), key, text ? cJSON_CreateString(text) : NULL);
    return store(panel, stories);
}

static bool take_text(void *context, const char *text)
{
    return set_member(context, "text", text);
}

static bool take_picture(void *context, const char *path)
{
    StoryPanel *panel = context;
    char name[FILE_PATH_SIZE];
    Error error;
    return workspace_check(panel->edit->files->work,
                           pack_picture_import(panel->edit, path, name, &error), &error) &&
           set_member(panel, "image", name);
}

static void write_page(StoryPanel *panel, int page, const char *text)
{
    Phrase heading = name_of(panel->edit->pack, panel->story);
    panel->page = page;
    text_box_open(
        panel->edit->files->work,
        (TextRequest){heading.text, tr("The words of one page, shown under its picture."), text},
        MAP_TEXT_LIMIT, (Asker){take_text, panel});
}

// A step of 0 removes it.
static void move_page(StoryPanel *panel, int step)
{
    cJSON *stories = pack_edit_copy(panel->edit, "story");
    cJSON *pages = find_pages(panel, stories);
    cJSON *page = cJSON_GetArrayItem(pages, panel->page);
    if (step == 0) {
        cJSON_DeleteItemFromArray(pages, panel->page);
    } else {
        cJSON *other = step < 0 ? page->prev : page->next;
        cJSON *members = page->child;
        page->child = other->child;
        other->child = members;
    }
    panel->page += store(panel, stories) ? step : 0;
}

static void run_stories(StoryPanel *panel, Ui *ui, Rect room)
{
    const Pack *pack = panel->edit->pack;
    room = ui_well(ui, room);
    panel->story = int_min(panel->story, story_count(pack) - 1);
    int shown = ui_list(ui, &room, STORY_ROW, story_count(pack), &panel->first_story);
    for (int i = panel->first_story; i < panel->first_story + shown; i++) {
        Rect row = ui_cut_top(&room, STORY_ROW);
        if (ui_cell(ui, row, i == panel->story, NULL)) {
            panel->story = i;
            panel->page = 0;
        }
        int count = pages_of(pack, i).count;
        row = rect_padded(row, -UI_PADDING / 2, 0);
        ui_label(ui, ui_cut_right(&row, UI_ROW), count > 0 ? phrase_format("%d", count).text : "",
                 COLOR_GOLD, ALIGN_RIGHT);
        ui_label(ui, row, name_of(pack, i).text, count > 0 ? COLOR_WHITE : COLOR_PEARL, ALIGN_LEFT);
    }
}

static void run_pages(StoryPanel *panel, Ui *ui, Rect room, PackStory story)
{
    Rect preview = ui_cut_bottom(&room, story.count > 0 ? PREVIEW_HEIGHT : 0);
    room = ui_well(ui, room);
    if (story.count == 0) {
        ui_label(ui, room, tr("There are no pages here yet."), COLOR_MIST, ALIGN_CENTRE);
        return;
    }
    int shown = ui_list(ui, &room, STORY_ROW, story.count, &panel->first_page);
    for (int i = panel->first_page; i < panel->first_page + shown; i++) {
        Rect row = ui_cut_top(&room, STORY_ROW);
        const char *text = story.pages[i].text;
        if (ui_cell(ui, row, i == panel->page, NULL)) {
            panel->page = i;
            if (ui->is_double_click) {
                write_page(panel, i, text);
            }
        }
        ui_label(ui, rect_padded(row, -UI_PADDING / 2, 0),
                 phrase_format("%d. %.*s", i + 1, (int)strcspn(text, "\n"), text).text, COLOR_WHITE,
                 ALIGN_LEFT);
    }
    Texture *picture =
        pack_picture_get(&panel->picture, panel->edit, story.pages[panel->page].image);
    ui_cut_top(&preview, UI_PADDING / 2);
    ui_picture(ui, preview, picture);
    ui_label(ui, preview, picture ? "" : tr("This page has no picture."), COLOR_MIST, ALIGN_CENTRE);
}

void story_panel_run(StoryPanel *panel, Rect room)
{
    Workspace *work = panel->edit->files->work;
    Ui *ui = &work->ui;
    run_stories(panel, ui, ui_cut_left(&room, STORIES_WIDTH));
    PackStory story = pages_of(panel->edit->pack, panel->story);
    panel->page = int_clamp(panel->page, 0, int_max(story.count - 1, 0));
    Rect side = ui_cut_right(&room, ACTIONS_WIDTH);
    run_pages(panel, ui, rect_padded(room, -UI_PADDING, 0), story);

    // A change makes the pack anew, so only these are used after the first button.
    bool has_any = story.count > 0;
    bool has_picture = has_any && story.pages[panel->page].image[0];
    if (ui_action(ui, &side, tr("New page…"), true, NULL)) {
        write_page(panel, story.count, "");
    }
    ui_cut_top(&side, UI_PADDING);
    if (ui_action(ui, &side, tr("Words…"), has_any, NULL)) {
        write_page(panel, panel->page, story.pages[panel->page].text);
    }
    if (ui_action(ui, &side, tr("Picture…"), has_any, tr("It fills the view at 640 × 360."))) {
        file_chooser_open(work, tr("A picture for the page"), PICTURE_ENDINGS,
                          (Asker){take_picture, panel});
    }
    if (ui_action(ui, &side, tr("No picture"), has_picture, NULL)) {
        set_member(panel, "image", NULL);
    }
    int step = -ui_action(ui, &side, tr("↑ Earlier"), panel->page > 0, NULL);
    step += ui_action(ui, &side, tr("↓ Later"), panel->page + 1 < story.count, NULL);
    if (ui_action(ui, &side, tr("Remove"), has_any, NULL) || step != 0) {
        move_page(panel, step);
    }
}

void story_panel_free(StoryPanel *panel)
{
    pack_picture_free(&panel->picture);
}
