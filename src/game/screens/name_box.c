#include "name_box.h"

#include "squall/base/language.h"

static const char letters[] = "1234567890abcdefghijklmnopqrstuvwxyz-_.'";

// The row under the letters, in which each key is two columns wide.
enum {
    KEY_SHIFT,
    KEY_SPACE,
    KEY_ERASE,
    KEY_CANCEL,
    KEY_DONE,
};

enum {
    COLUMNS = 10,
    LETTER_COUNT = sizeof letters - 1,
    ROWS = LETTER_COUNT / COLUMNS + 1,
};

// In px.
enum {
    KEY_PITCH = 32,
    FIELD_HEIGHT = 20,
    COMPLAINT_HEIGHT = 28,
    GAP = 2,
};

void name_box_open(NameBox *box, const char *name)
{
    *box = (NameBox){.is_open = true, .cursor = ROWS * COLUMNS - 1};
    text_field_set(&box->field, name);
}

static int wide_key_at(int cursor)
{
    return cursor < LETTER_COUNT ? NO_ITEM : (cursor - LETTER_COUNT) / 2;
}

static Phrase label_of(const NameBox *box, int cursor)
{
    static const char *const wide_labels[] = {TR_NOOP("Capitals"), TR_NOOP("Space"),
                                              TR_NOOP("Erase"), TR_NOOP("Cancel"), TR_NOOP("Done")};
    if (cursor >= LETTER_COUNT) {
        return phrase_format("%s", tr(wide_labels[wide_key_at(cursor)]));
    }
    char letter = letters[cursor];
    return phrase_format("%c", box->is_shifted && letter >= 'a' ? letter - 'a' + 'A' : letter);
}

static bool press_key(NameBox *box, const MenuKit *kit)
{
    int key = wide_key_at(box->cursor);
    sounds_play_cue(kit->sounds, CUE_MENU_MOVE);
    if (key == NO_ITEM || key == KEY_SPACE) {
        text_field_insert(&box->field, key == NO_ITEM ? label_of(box, box->cursor).text : " ");
    } else if (key == KEY_ERASE) {
        text_field_handle(&box->field,
                          &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_BACKSPACE}});
    }
    box->is_shifted ^= key == KEY_SHIFT;
    box->is_open = key != KEY_CANCEL;
    return key == KEY_DONE;
}

static bool handle_pad(NameBox *box, const MenuKit *kit, MenuAction action)
{
    int stride = box->cursor < LETTER_COUNT ? 1 : 2;
    int column = box->cursor % COLUMNS + stride * ((action == MENU_RIGHT) - (action == MENU_LEFT));
    int row = box->cursor / COLUMNS + (action == MENU_DOWN) - (action == MENU_UP);
    box->cursor = (row + ROWS) % ROWS * COLUMNS + (column + COLUMNS) % COLUMNS;
    box->is_open = action != MENU_BACK;
    if (action != MENU_NONE && action != MENU_ACCEPT) {
        sounds_play_cue(kit->sounds, box->is_open ? CUE_MENU_MOVE : CUE_MENU_BACK);
    }
    return action == MENU_START || (action == MENU_ACCEPT && press_key(box, kit));
}

bool name_box_handle(NameBox *box, const MenuKit *kit, const ScreenEvent *event)
{
    // A keyboard's menu keys are letters here.
    if (event->sdl->type == SDL_KEYDOWN || event->sdl->type == SDL_TEXTINPUT) {
        text_field_handle(&box->field, event->sdl);
        box->is_open = !event_presses(event, SDL_SCANCODE_ESCAPE);
        return event_presses(event, SDL_SCANCODE_RETURN) ||
               event_presses(event, SDL_SCANCODE_KP_ENTER);
    }
    int x = (int)event->pointer.x;
    int y = (int)event->pointer.y;
    bool clicks = event_clicks(event, SDL_BUTTON_LEFT);
    if ((clicks || event_moves_pointer(event)) && rect_contains(box->keys, x, y)) {
        box->cursor = (y - box->keys.y) / MENU_PITCH * COLUMNS + (x - box->keys.x) / KEY_PITCH;
        return clicks && press_key(box, kit);
    }
    return handle_pad(box, kit,
                      event_clicks(event, SDL_BUTTON_RIGHT) ? MENU_BACK : event->gesture.menu);
}

void name_box_draw(NameBox *box, const MenuKit *kit, Canvas *canvas, const char *heading)
{
    menu_draw_shade(canvas);
    Rect board = menu_draw_board(kit, canvas, heading, COLUMNS * KEY_PITCH - GAP,
                                 FIELD_HEIGHT + COMPLAINT_HEIGHT + ROWS * MENU_PITCH);
    widget_text_field(canvas, kit->art, (Rect){board.x, board.y, board.w, FIELD_HEIGHT},
                      box->field.text, box->field.caret);
    font_draw(canvas, kit->art->text, box->complaint.text, board.x, board.y + FIELD_HEIGHT + GAP,
              (TextStyle){COLOR_CORAL, .shadow = true, .wrap = board.w});
    box->keys = (Rect){board.x, board.y + FIELD_HEIGHT + COMPLAINT_HEIGHT, COLUMNS * KEY_PITCH,
                       ROWS * MENU_PITCH};
    for (int i = 0; i < ROWS * COLUMNS; i += i < LETTER_COUNT ? 1 : 2) {
        bool is_wide = i >= LETTER_COUNT;
        bool is_hot = is_wide ? wide_key_at(i) == wide_key_at(box->cursor) : i == box->cursor;
        Rect key = {box->keys.x + i % COLUMNS * KEY_PITCH, box->keys.y + i / COLUMNS * MENU_PITCH,
                    (is_wide ? 2 : 1) * KEY_PITCH - GAP, MENU_PITCH - GAP};
        widget_button(canvas, kit->art, key, label_of(box, i).text,
                      is_hot ? WIDGET_HOT : WIDGET_NORMAL);
        if (is_hot) {
            draw_frame(canvas, quad_from_rect(rect_grown(key, 1)), COLOR_FLAME);
        }
    }
    menu_draw_footer(kit, canvas, tr("Type the name, or pick its letters."), MENU_PROMPTS);
}
