#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/text.h"
#include "squall/base/utf8.h"
#include "squall/base/writing.h"
#include "squall/platform/system_font.h"

enum {
    MOST_OPEN = 24,
    MOST_SEARCHES = 32, // that find nothing: each opens every font on the computer
};

struct SystemFonts {
    int size;
    bool has_started;
    Listing paths; // the likeliest first
    TTF_Font *open[MOST_OPEN];
    int open_count;
    uint32_t lacked[MOST_SEARCHES];
    int lacked_count;
};

static const struct {
    const char *variable; // that holds the start of its path, or NULL
    const char *folder;
} font_folders[] = {
    {NULL, "/usr/share/fonts"},
    {NULL, "/usr/local/share/fonts"},
    {"HOME", ".local/share/fonts"},
    {"HOME", ".fonts"},
    {NULL, "/System/Library/Fonts"},
    {"WINDIR", "Fonts"},
    {"LOCALAPPDATA", "Microsoft/Windows/Fonts"},
};

SystemFonts *system_fonts_create(int size)
{
    SystemFonts *fonts = memory_allocate(1, sizeof *fonts);
    fonts->size = size;
    return fonts;
}

void system_fonts_destroy(SystemFonts *fonts)
{
    if (!fonts) {
        return;
    }
    for (int i = 0; i < fonts->open_count; i++) {
        TTF_CloseFont(fonts->open[i]);
    }
    if (fonts->has_started) {
        TTF_Quit();
    }
    listing_free(&fonts->paths);
    free(fonts);
}

static void list_folder(Listing *paths, const char *folder)
{
    Listing files = listing_read_tree(folder);
    for (int i = 0; i < files.count; i++) {
        char path[FILE_PATH_SIZE];
        path_join(path, folder, files.names[i]);
        if (text_is_among(path_ending(path), ".ttf|.ttc|.otf|.TTF|.TTC|.OTF")) {
            listing_add(paths, path);
        }
    }
    listing_free(&files);
}

// Plain upright letters are the clearest at a few pixels tall.
static int count_frills(const char *path)
{
    static const char *const frills[] = {"Bold",  "Italic", "Oblique", "Light",    "Thin",
                                         "Black", "Serif",  "Mono",    "Condensed"};
    int count = 0;
    for (int i = 0; i < COUNT_OF(frills); i++) {
        count += strstr(path_name(path), frills[i]) != NULL;
    }
    return count;
}

static int compare_paths(const void *first, const void *second)
{
    const char *a = *(const char *const *)first;
    const char *b = *(const char *const *)second;
    int order = count_frills(a) - count_frills(b);
    return order != 0 ? order : strcmp(a, b);
}

static bool start(SystemFonts *fonts)
{
    if (fonts->has_started || TTF_Init() != 0) {
        return fonts->has_started;
    }
    fonts->has_started = true;
    const char *chosen = SDL_getenv("SQUALL_FONTS");
    if (chosen) {
        list_folder(&fonts->paths, chosen);
    }
    for (int i = 0; !chosen && i < COUNT_OF(font_folders); i++) {
        const char *top = font_folders[i].variable ? SDL_getenv(font_folders[i].variable) : "/";
        if (top) {
            char folder[FILE_PATH_SIZE];
            path_join(folder, top, font_folders[i].folder);
            list_folder(&fonts->paths, folder);
        }
    }
    if (fonts->paths.count > 0) {
        qsort(fonts->paths.names, (size_t)fonts->paths.count, sizeof(const char *), compare_paths);
    }
    return true;
}

static bool may_search(const SystemFonts *fonts, uint32_t character)
{
    for (int i = 0; i < fonts->lacked_count; i++) {
        if (fonts->lacked[i] == character) {
            return false;
        }
    }
    return fonts->open_count < MOST_OPEN && fonts->lacked_count < MOST_SEARCHES;
}

static TTF_Font *find_font(SystemFonts *fonts, uint32_t character)
{
    for (int i = 0; i < fonts->open_count; i++) {
        if (TTF_GlyphIsProvided32(fonts->open[i], character)) {
            return fonts->open[i];
        }
    }
    if (!may_search(fonts, character) || !start(fonts)) {
        return NULL;
    }
    for (int i = 0; i < fonts->paths.count; i++) {
        TTF_Font *font = TTF_OpenFont(fonts->paths.names[i], fonts->size);
        // A font of pictures, such as emoji, comes in its own sizes alone.
        if (font && TTF_GlyphIsProvided32(font, character) &&
            TTF_FontHeight(font) <= 3 * fonts->size) {
            return fonts->open[fonts->open_count++] = font;
        }
        if (font) {
            TTF_CloseFont(font);
        }
    }
    fonts->lacked[fonts->lacked_count++] = character;
    return NULL;
}

bool system_fonts_have(SystemFonts *fonts, uint32_t character)
{
    return find_font(fonts, character) != NULL;
}

Image system_fonts_draw(SystemFonts *fonts, const char *run, Color color, int *baseline)
{
    const char *rest = run;
    uint32_t first = utf8_take(&rest);
    TTF_Font *font = find_font(fonts, first);
    if (!font) {
        return (Image){0};
    }
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    const WritingSystem *script = writing_system_of(first);
    TTF_SetFontScriptName(font, script ? script->tag : "Zyyy");
    TTF_SetFontDirection(font, writing_runs_leftward(run) ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
#endif
    *baseline = TTF_FontAscent(font);
    SDL_Surface *drawn =
        TTF_RenderUTF8_Blended(font, run, (SDL_Color){color.red, color.green, color.blue, 255});
    Image image = drawn ? image_create(drawn->w, drawn->h) : (Image){0};
    if (drawn) {
        SDL_ConvertPixels(drawn->w, drawn->h, drawn->format->format, drawn->pixels, drawn->pitch,
                          SDL_PIXELFORMAT_RGBA32, image.pixels, image.width * (int)sizeof(Color));
        SDL_FreeSurface(drawn);
    }
    return image;
}
