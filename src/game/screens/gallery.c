#include "gallery.h"

#include <stdlib.h>

#include "level_card.h"
#include "squall/base/language.h"
#include "squall/base/utf8.h"

// In px.
enum {
    LIST_WIDTH = 262,
    ROW_PITCH = THUMBNAIL_HEIGHT + 10,
    GAP = 6,
    PADDING = 9,
    LINE_PITCH = 13,
    ICON_ZOOM = 3, // on the page
};

enum {
    ROWS_SHOWN = 5
};

void gallery_open(Gallery *gallery, const Paths *paths)
{
    gallery->previews = previews_create(paths, PREVIEW_ALL);
    gallery->buttons.is_row = true;
}

void gallery_free(Gallery *gallery)
{
    previews_destroy(gallery->previews);
    free(gallery->blanks);
}

static void focus(Gallery *gallery, bool on_buttons)
{
    gallery->list.is_idle = on_buttons || gallery->list.count == 0;
    gallery->buttons.is_idle = !gallery->list.is_idle;
}

void gallery_set_rows(Gallery *gallery, int count, int cursor)
{
    free(gallery->blanks);
    gallery->blanks = memory_allocate((size_t)count + 1, sizeof(MenuItem));
    for (int i = 0; i < count; i++) {
        gallery->blanks[i].label = "";
    }
    gallery->list = (Menu){gallery->blanks,
                           count,
                           gallery->list.area,
                           ROW_PITCH,
                           .cursor = int_clamp(cursor, 0, int_max(count - 1, 0)),
                           .first = gallery->list.first};
    focus(gallery, false);
}

void gallery_focus_buttons(Gallery *gallery, int button)
{
    gallery->buttons.cursor = button;
    focus(gallery, true);
}

// How many rows the event leaps by.
static int leap_of(const ScreenEvent *event, int count)
{
    SDL_Scancode key =
        event->sdl->type == SDL_KEYDOWN ? event->sdl->key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
    int button = event->gesture.pressed.type == BINDING_PAD_BUTTON ? event->gesture.pressed.code
                                                                   : SDL_CONTROLLER_BUTTON_INVALID;
    int pages = (key == SDL_SCANCODE_PAGEDOWN || button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) -
                (key == SDL_SCANCODE_PAGEUP || button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    return pages * ROWS_SHOWN + ((key == SDL_SCANCODE_END) - (key == SDL_SCANCODE_HOME)) * count;
}

// Dragging the scroll bar goes anywhere in a long list.
static int scroll_bar_leap(const Menu *list, const ScreenEvent *event)
{
    Rect bar = {list->area.x + list->area.w - GAP, list->area.y, 2 * GAP, list->area.h};
    bool drags =
        event_clicks(event, SDL_BUTTON_LEFT) || (event->holds_click && event_moves_pointer(event));
    if (!drags || list->count <= ROWS_SHOWN || !point_is_in(event->pointer, bar)) {
        return 0;
    }
    return ((int)event->pointer.y - bar.y) * list->count / bar.h - list->cursor;
}

static int handle_list(Gallery *gallery, const MenuKit *kit, const ScreenEvent *event)
{
    MenuAction action = event->gesture.menu;
    if (action == MENU_LEFT || action == MENU_RIGHT) {
        sounds_play_cue(kit->sounds, CUE_MENU_MOVE);
        gallery_focus_buttons(gallery, action == MENU_RIGHT ? 0 : gallery->buttons.count - 1);
        return GALLERY_NOTHING;
    }
    int before = gallery->list.cursor;
    MenuChoice choice = menu_handle(kit, &gallery->list, event);
    if (choice.goes_back) {
        return GALLERY_BACK;
    }
    return choice.item == before ? GALLERY_OPEN : GALLERY_NOTHING; // a first click only chooses
}

int gallery_handle(Gallery *gallery, const MenuKit *kit, const ScreenEvent *event)
{
    Menu *list = &gallery->list;
    MenuAction action = event->gesture.menu;
    int leap = leap_of(event, list->count) + scroll_bar_leap(list, event);
    if (leap != 0 && list->count > 0) {
        list->cursor = int_clamp(list->cursor + leap, 0, list->count - 1);
        sounds_play_cue(kit->sounds, CUE_MENU_MOVE);
        focus(gallery, false);
        return GALLERY_NOTHING;
    }
    if (menu_is_pointed_at(kit, &gallery->buttons, event)) {
        focus(gallery, true);
    } else if (event_moves_pointer(event)) {
        return GALLERY_NOTHING; // crossing the list on the way to a button must not choose a row
    } else if (menu_is_pointed_at(kit, list, event) || event->sdl->type == SDL_MOUSEWHEEL ||
               action == MENU_UP || action == MENU_DOWN) {
        focus(gallery, false);
    }
    if (!list->is_idle) {
        return handle_list(gallery, kit, event);
    }
    MenuChoice choice = menu_handle(kit, &gallery->buttons, event);
    if (choice.goes_back && list->count > 0 && action == MENU_BACK) {
        focus(gallery, false);
        return GALLERY_NOTHING;
    }
    if (choice.goes_back) {
        return GALLERY_BACK;
    }
    return choice.item == NO_ITEM ? GALLERY_NOTHING : choice.item;
}

void gallery_add_facts(GalleryRow *row)
{
    const FilePreview *preview = row->preview;
    if (preview && preview->is_broken) {
        row->icon = "ui/skull";
        row->remark = phrase_format(tr("It cannot be opened"));
        row->page = phrase_format("%s", preview->error.text);
    } else if (preview) {
        row->has_medals = true;
        text_append(row->page.text, PHRASE_SIZE, "\n%s",
                    level_card_times(row->record, preview->prizes).text);
    }
}

static void draw_picture(const Art *art, Canvas *canvas, const GalleryRow *row, Rect area)
{
    bool is_large = area.w == PREVIEW_WIDTH;
    draw_rect(canvas, rect_grown(area, 1), COLOR_INK);
    draw_rect(canvas, area, COLOR_NIGHT);
    const Clip *icon = row->icon ? sprites_find(art->sprites, row->icon) : NULL;
    if (icon) {
        const SpriteFrame *frame = clip_frame(icon, 0);
        int zoom = is_large ? ICON_ZOOM : ICON_ZOOM - 1;
        Point at = point_at(area.x + (area.w - frame->source.w * zoom) / 2 + frame->pivot_x * zoom,
                            area.y + (area.h - frame->source.h * zoom) / 2 + frame->pivot_y * zoom);
        clip_draw(canvas, icon, 0, at,
                  (SpriteStyle){.scale_x = (float)zoom, .scale_y = (float)zoom});
    } else if (row->preview && row->preview->picture) {
        draw_texture(canvas, is_large ? row->preview->picture : row->preview->thumbnail, area.x,
                     area.y);
    }
}

static void draw_row(const Art *art, Canvas *canvas, const GalleryRow *row, Rect area, bool is_hot)
{
    int inset = (area.h - THUMBNAIL_HEIGHT) / 2;
    draw_picture(art, canvas, row,
                 (Rect){area.x + inset, area.y + inset, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT});
    int x = area.x + inset + THUMBNAIL_WIDTH + GAP;
    int y = area.y + area.h / 2 - LINE_PITCH + 1;
    int right = area.x + area.w - GAP;
    TextStyle style = {is_hot ? COLOR_FLAME : COLOR_WHITE, .shadow = true, .limit = right - x};
    Phrase line;
    font_draw(canvas, art->text, utf8_printable(line.text, PHRASE_SIZE, row->title.text), x, y,
              style);
    if (row->preview && row->preview->is_proved && !row->icon) {
        const char *mark = tr("✓ Proved");
        font_draw(canvas, art->text, mark, right, y + LINE_PITCH,
                  (TextStyle){COLOR_FOAM, ALIGN_RIGHT, .shadow = true});
        style.limit -= font_width(art->text, mark) + GAP;
    }
    style.color = COLOR_SAND;
    font_draw(canvas, art->text, utf8_printable(line.text, PHRASE_SIZE, row->remark.text), x,
              y + LINE_PITCH, style);
}

// An error or a piece of advice takes the picture's room too.
static void draw_page(const Art *art, Canvas *canvas, const GalleryRow *row, Rect sheet,
                      bool has_picture)
{
    if (has_picture) {
        draw_picture(art, canvas, row,
                     (Rect){sheet.x + 1, sheet.y + 1, PREVIEW_WIDTH, PREVIEW_HEIGHT});
        sheet.y += PREVIEW_HEIGHT + GAP;
        sheet.h -= PREVIEW_HEIGHT + GAP;
    }
    widget_panel(canvas, art, PANEL_PARCHMENT, sheet);
    Rect inside = rect_grown(sheet, -PADDING);
    if (row->has_medals) {
        Rect strip = {inside.x, inside.y + inside.h - MENU_PITCH, inside.w, MENU_PITCH};
        level_card_draw_prizes(canvas, art, row->record, row->preview->prizes, strip);
        inside.h -= MENU_PITCH;
    }
    inside.h -= inside.h % font_line_height(art->text);
    Rect outer = canvas_clip(canvas, inside);
    font_draw(canvas, art->text, row->page.text, inside.x, inside.y,
              (TextStyle){.color = COLOR_TAR, .wrap = inside.w});
    canvas_clip(canvas, outer);
}

void gallery_draw(Gallery *gallery, App *app, Canvas *canvas, const char *heading,
                  const char *advice)
{
    Menu *list = &gallery->list;
    app_draw_menu_scene(app, canvas);
    Rect board = menu_draw_board(&app->menus, canvas, heading, LIST_WIDTH + GAP + PREVIEW_WIDTH + 2,
                                 ROWS_SHOWN * ROW_PITCH + GAP + MENU_PITCH);
    list->area = (Rect){board.x, board.y, LIST_WIDTH, ROWS_SHOWN * ROW_PITCH};
    gallery->buttons.area =
        (Rect){board.x, board.y + board.h - MENU_PITCH - 2, board.w, MENU_PITCH};

    // The chosen row is described first, so that its preview is the first to be read.
    GalleryRow row = {0};
    Rect sheet = {board.x, board.y, board.w, list->area.h - 2};
    if (list->count > 0) {
        gallery->describe(app, gallery->context, list->cursor, &row);
        sheet.x += LIST_WIDTH + GAP;
        sheet.w -= LIST_WIDTH + GAP;
    } else {
        row.page = phrase_format("%s", advice);
    }
    draw_page(&app->art, canvas, &row, sheet,
              list->count > 0 && !(row.preview && row.preview->is_broken));

    // It stays lit while the cursor is on the buttons.
    Menu lit = *list;
    lit.is_idle = false;
    menu_draw(&app->menus, &lit, canvas);
    for (int i = int_max(list->cursor - ROWS_SHOWN, 0);
         i < int_min(list->cursor + ROWS_SHOWN, list->count); i++) {
        Rect area = menu_item_area(&app->menus, list, i);
        if (!rect_is_empty(area)) {
            row = (GalleryRow){0};
            gallery->describe(app, gallery->context, i, &row);
            draw_row(&app->art, canvas, &row, area, i == list->cursor);
        }
    }
    menu_draw(&app->menus, &gallery->buttons, canvas);
}
