#include "support/fit.h"

#include <stdlib.h>
#include <string.h>

#include "squall/platform/languages.h"
#include "support/desk.h"

enum {
    MOST_SEEN = 2048,
    MOST_TRIES = 3000,
    LINE_SIZE = 160,
    SOLID_ALPHA = 200, // from which a plain rectangle is a box
    SMALLEST_BOX = 10, // px
    LEADING = 2,       // px above and below a line's letters
};

// A line of text, or else a box.
typedef struct {
    Rect area;
    char text[LINE_SIZE];
} Seen;

static struct {
    bool scrolls, takes_pictures;
    const char *view, *still_view;
    Seen seen[MOST_SEEN];
    int count;
    TextBuilder faults;
} watch;

static _Thread_local bool is_watching; // previews are drawn on other threads

static void report(const char *text, const char *fault, const char *other)
{
    Phrase line = phrase_format("%s: \"%s\" %s%s", language_code(), text, fault, other);
    if (!watch.faults.text || !strstr(watch.faults.text, line.text)) {
        text_add_format(&watch.faults, "%s, on %s\n", line.text, watch.view);
    }
}

static Phrase describe(Rect box)
{
    return phrase_format("a box of %dx%d at %d,%d", box.w, box.h, box.x, box.y);
}

static bool holds(Rect outer, Rect inner)
{
    Rect both = rect_intersection(outer, inner);
    return both.w == inner.w && both.h == inner.h;
}

static bool meet(Rect a, Rect b)
{
    return !rect_is_empty(rect_intersection(a, b));
}

static void remember(Rect area, const char *text)
{
    assert_true(watch.count < MOST_SEEN);
    watch.seen[watch.count].area = area;
    text_copy(watch.seen[watch.count++].text, LINE_SIZE, text);
}

// Text may be hidden altogether, but not in part.
static void see_box(Rect box)
{
    for (Seen *seen = watch.seen; seen < watch.seen + watch.count; seen++) {
        if (seen->text[0] && meet(seen->area, box)) {
            if (!holds(box, seen->area) && !watch.scrolls) {
                report(seen->text, "is partly covered by ", describe(box).text);
            }
            seen->area = (Rect){0};
        }
    }
    remember(box, "");
}

static bool is_in_box_in_sight(Rect area, Rect clip)
{
    for (const Seen *seen = watch.seen; seen < watch.seen + watch.count; seen++) {
        if (!seen->text[0] && holds(seen->area, area) && meet(seen->area, clip) &&
            !holds(seen->area, clip)) {
            return true;
        }
    }
    return false;
}

static void see_line(Canvas *canvas, const char *text, Rect area)
{
    Rect clip = canvas_clip(canvas, canvas_bounds(canvas));
    canvas_clip(canvas, clip);
    if (!meet(clip, area) && !is_in_box_in_sight(area, clip)) {
        return; // such as a label on a part of the level that is out of sight
    }
    if (!holds(clip, area) && !watch.scrolls) {
        report(text, "is clipped", "");
    }
    for (int i = watch.count - 1; i >= 0; i--) {
        const Seen *seen = &watch.seen[i];
        if (!meet(seen->area, area) || strcmp(seen->text, text) == 0) { // or is its own outline
            continue;
        }
        if (seen->text[0]) {
            report(text, "runs into ", seen->text);
        } else if (!holds(seen->area, area) && !watch.scrolls) {
            report(text, "crosses the edge of ", describe(seen->area).text);
        } else {
            break;
        }
    }
    remember(area, text);
}

static void see_text(Canvas *canvas, const Font *font, const char *text, int x, int y,
                     TextStyle style)
{
    for (int height = font_line_height(font); text; y += height) {
        const char *start = text;
        size_t length = font_break_line(font, start, style.wrap, &text);
        Phrase line = phrase_format("%.*s", (int)length, start);
        int width = font_width(font, line.text);
        if (text == start + length && !strchr(line.text, '/')) { // a path has nowhere to break
            report(line.text, "breaks within a word", "");
        }
        if (style.limit > 0 && width > style.limit) {
            report(line.text, "is cut short", phrase_format(" by %d px", width - style.limit).text);
            width = style.limit;
        }
        Rect area = {text_aligned(x, width, style.align), y, width, height};
        if (line.text[strspn(line.text, " ")]) {
            see_line(canvas, line.text, rect_padded(area, 0, -LEADING));
        }
    }
}

static Rect rect_of(Quad quad)
{
    return (Rect){(int)quad.x, (int)quad.y, (int)quad.w, (int)quad.h};
}

static const char *picture_folder(void)
{
    return getenv("FIT_PICTURES");
}

// The linker sends the game's calls to these. Pixels are set only for pictures, since that is slow.
// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl*, readability-identifier-naming)
__typeof__(font_draw) __real_font_draw, __wrap_font_draw;
__typeof__(clip_draw_nine) __real_clip_draw_nine, __wrap_clip_draw_nine;
__typeof__(canvas_fill) __real_canvas_fill, __wrap_canvas_fill;
__typeof__(canvas_copy) __real_canvas_copy, __wrap_canvas_copy;

int __wrap_font_draw(Canvas *canvas, const Font *font, const char *text, int x, int y,
                     TextStyle style)
{
    if (is_watching) {
        see_text(canvas, font, text, x, y, style);
    }
    return __real_font_draw(canvas, font, text, x, y, style);
}

void __wrap_clip_draw_nine(Canvas *canvas, const Clip *clip, Quad area, int border, float scale,
                           Paint paint)
{
    if (is_watching) {
        see_box(rect_of(area));
    }
    __real_clip_draw_nine(canvas, clip, area, border, scale, paint);
}

void __wrap_canvas_fill(Canvas *canvas, const Quad *quads, int count, Color color, Blend blend)
{
    Rect area = is_watching && count == 1 ? rect_of(quads[0]) : (Rect){0};
    if (holds(area, canvas_bounds(canvas))) {
        watch.count = 0; // the shade behind a dialog
    } else if (color.alpha >= SOLID_ALPHA && int_min(area.w, area.h) >= SMALLEST_BOX) {
        see_box(area);
    }
    if (watch.takes_pictures) {
        __real_canvas_fill(canvas, quads, count, color, blend);
    }
}

void __wrap_canvas_copy(Canvas *canvas, Texture *texture, Rect source, Quad target, Paint paint)
{
    if (watch.takes_pictures) {
        __real_canvas_copy(canvas, texture, source, target, paint);
    }
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl*, readability-identifier-naming)

static void begin_watching(const char *view)
{
    is_watching = true;
    watch.view = view;
    watch.count = 0;
}

char *fit_take_faults(void)
{
    text_add(&watch.faults, "");
    char *faults = watch.faults.text;
    watch.faults = (TextBuilder){0};
    return faults;
}

static Phrase picture_path(const char *name)
{
    return phrase_format("%s/%s-%s.png", picture_folder(), language_code(), name);
}

void fit_look_at(App *app, void (*draw)(App *app, Canvas *canvas), const char *name)
{
    Image image = image_create(VIEW_WIDTH, VIEW_HEIGHT);
    Canvas *canvas = canvas_create(&image);
    begin_watching(name ? name : "a drawing");
    draw(app, canvas);
    is_watching = false;
    if (name && watch.takes_pictures) {
        assert_true(image_save_png(&image, picture_path(name).text, &(Error){0}));
    }
    canvas_destroy(canvas);
    image_free(&image);
}

void fit_look(App *app, const char *name)
{
    app->messages.toasts.count = 0; // they are meant to cover things
    if (name && watch.takes_pictures) {
        app_screenshot(app, picture_path(name).text);
    }
    app_wake(app);
    begin_watching(name ? name : rig_screen_name(app));
    rig_frames(app, 1);
    is_watching = false;
    assert_true(watch.count > 0);
}

void fit_let_text_scroll(bool scrolls)
{
    watch.scrolls = scrolls;
}

void fit_await(App *app, const char *text)
{
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        fit_look(app, NULL);
        for (int i = 0; i < watch.count; i++) {
            if (strstr(watch.seen[i].text, text)) {
                return;
            }
        }
        system_sleep(MILLISECONDS(10));
    }
    fail_msg("\"%s\" was never shown on %s", text, rig_screen_name(app));
}

void fit_press(App *app, const char *keys)
{
    Phrase list = phrase_format("%s", keys);
    char *rest = list.text;
    for (char *key = text_cut(&rest, " "); key; key = text_cut(&rest, " ")) {
        char *star = strchr(key, '*');
        long times = star ? strtol(star + 1, NULL, 10) : 1;
        key[strcspn(key, "*")] = '\0';
        SDL_Scancode code = SDL_GetScancodeFromName(key + (key[0] == '^'));
        assert_int_not_equal(code, SDL_SCANCODE_UNKNOWN);
        for (; times > 0; times--) {
            desk_press(app, code, key[0] == '^' ? KMOD_LCTRL : KMOD_NONE);
            fit_look(app, NULL);
        }
    }
}

void fit_look_after(App *app, const char *keys, const char *name)
{
    fit_press(app, keys);
    fit_look(app, name);
}

void fit_open(App *app, ScreenId screen, const char *path, int number)
{
    app_switch(app, screen, (ScreenArguments){path, number});
    app_insist(app);
    rig_settle(app);
    assert_non_null(app_screen_state(app, screen));
    rig_ticks(app, TICKS_PER_SECOND / 2);
}

void fit_in_each_language(App *app, void (*tour)(App *app))
{
    KnownLanguage languages[MOST_LANGUAGES];
    int count = languages_list(&app->paths, languages);
    assert_true(count > 1);
    free(fit_take_faults()); // of a test that failed part way
    watch.takes_pictures = picture_folder() != NULL;
    for (int i = count - 1; i >= 0; i--) { // ending with English
        assert_true(languages_choose(&app->paths, languages[i].code, NULL));
        tour(app);
    }
    char *faults = fit_take_faults();
    bool fits = !faults[0];
    fputs(faults, stderr);
    free(faults);
    assert_true(fits);
}

static void look_at_still_view(App *app)
{
    fit_look(app, watch.still_view);
}

void fit_in_each_language_as_it_is(App *app, const char *name)
{
    watch.still_view = name;
    fit_in_each_language(app, look_at_still_view);
}
