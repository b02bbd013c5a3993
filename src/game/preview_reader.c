#include "preview_reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/catalog/level_proof.h"
#include "squall/catalog/level_wording.h"
#include "squall/catalog/packs.h"
#include "squall/catalog/replay_level.h"
#include "squall/formats/map_level.h"
#include "squall/game/campaign.h"
#include "squall/game/library.h"
#include "squall/sim/dance.h"

#define CACHE_FOLDER "thumbnails"

enum {
    LEVEL_PIXELS_A_PIXEL = 2, // of its picture
    LARGEST_ZOOM = 8,         // map pixels to a pixel of the picture, for maps with vast tiles
    CACHE_LIMIT = 2000,       // pictures
};

// Why a level is read.
typedef enum {
    FOR_ITSELF,
    AS_PART_OF_PACK, // whose title is shown in place of the level's
    FOR_REPLAY,      // which has no need of a proof
} Purpose;

// The worker's side.
typedef struct {
    Art art; // its own, loaded for the first picture that has to be drawn

    // Of the question in hand.
    const Errand *errand;
    const Paths *paths;
    PreviewDetail detail;
} PreviewReader;

// As much of the image's middle as has that shape, at that size, over the night sky.
static Image fitted(const Image *image, int width, int height)
{
    int across = int_clamp(image->height * width / height, 1, image->width);
    int down = int_clamp(image->width * height / width, 1, image->height);
    Image result = image_create(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Rect area = {(image->width - across) / 2 + x * across / width,
                         (image->height - down) / 2 + y * down / height, int_max(across / width, 1),
                         int_max(down / height, 1)};
            result.pixels[y * width + x] = pixel_over(image_average(image, area), COLOR_NIGHT);
        }
    }
    return result;
}

static void take_picture(FilePreview *preview, Image picture)
{
    preview->thumbnail = texture_from_image(fitted(&picture, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT));
    preview->picture = texture_from_image(picture);
}

// Named by the file that it shows, and then by the state of all that it was drawn from.
static void name_in_cache(const PreviewReader *reader, const char *subject, uint64_t state,
                          char path[FILE_PATH_SIZE])
{
    char first[HASH_TEXT_SIZE];
    char second[HASH_TEXT_SIZE];
    hash_format(hash_bytes(HASH_START, subject, strlen(subject)), first);
    hash_format(state, second);
    path_join(path, reader->paths->user,
              phrase_format(CACHE_FOLDER "/%s-%s.png", first, second).text);
}

static bool take_cached(const char *path, FilePreview *preview)
{
    Image image = {0};
    Error ignored;
    if (image_load(path, &image, &ignored) && image.width == PREVIEW_WIDTH &&
        image.height == PREVIEW_HEIGHT) {
        take_picture(preview, image);
        return true;
    }
    image_free(&image);
    return false;
}

// Drops older pictures of the same file. A cache that cannot be written only costs time.
static void keep_in_cache(const char *path, const Image *picture)
{
    char folder[FILE_PATH_SIZE];
    path_folder(folder, path);
    Listing listing = listing_read(folder);
    for (int i = 0; i < listing.count; i++) {
        if (strncmp(listing.names[i], path_name(path), HASH_TEXT_SIZE) == 0 || i >= CACHE_LIMIT) {
            char stale[FILE_PATH_SIZE];
            path_join(stale, folder, listing.names[i]);
            system_remove(stale);
        }
    }
    listing_free(&listing);
    Error ignored;
    if (file_make_folders(folder, &ignored)) {
        image_save_png(picture, path, &ignored);
    }
}

static void take_new(const char *cache_path, Image *whole, FilePreview *preview)
{
    Image picture = fitted(whole, PREVIEW_WIDTH, PREVIEW_HEIGHT);
    image_free(whole);
    keep_in_cache(cache_path, &picture);
    take_picture(preview, picture);
}

// Where one side of a region starts, to be about `middle` and, if it fits, within the map.
static int start_within(double middle, int length, int first, int room)
{
    return length >= room ? first + (room - length) / 2
                          : int_clamp((int)middle - length / 2, first, first + room - length);
}

// Starts look much alike, so a level shows its middle checkpoint if it has one.
static Rect region_to_show(const Map *map, const Level *level)
{
    IndexList checkpoints = level->by_kind[KIND_CHECKPOINT];
    Vec feet = checkpoints.count > 0
                   ? box_feet(level->placements[checkpoints.items[checkpoints.count / 2]].box)
                   : level->start;
    MapPoint middle = map_from_level(map, vec_subtract(feet, (Vec){0, HERO_HEIGHT}));
    int zoom = int_clamp((int)lround(LEVEL_PIXELS_A_PIXEL / map->scale), 1, LARGEST_ZOOM);
    Rect region = {.w = PREVIEW_WIDTH * zoom, .h = PREVIEW_HEIGHT * zoom};
    region.x = start_within(middle.x, region.w, map->bounds.x, map->bounds.w);
    region.y = start_within(middle.y, region.h, map->bounds.y, map->bounds.h);
    return region;
}

static void picture_level(PreviewReader *reader, const Map *map, const Level *level,
                          FilePreview *preview)
{
    uint64_t state = HASH_START;
    for (int i = 0; i < map->file_count; i++) {
        state = hash_add(state, (int64_t)map->files[i].stamp);
    }
    char cache_path[FILE_PATH_SIZE];
    Error ignored;
    name_in_cache(reader, map->path, state, cache_path);
    if (take_cached(cache_path, preview) || errand_is_called_off(reader->errand) ||
        (!reader->art.sprites && !art_load(&reader->art, reader->paths->assets, &ignored))) {
        return;
    }
    Rect region = region_to_show(map, level);
    Image whole = image_create(region.w, region.h);
    LevelView *view = level_view_create(&reader->art, map, level, NULL);
    level_view_render(view, region, &whole);
    level_view_destroy(view);
    take_new(cache_path, &whole, preview);
}

static void picture_file(const PreviewReader *reader, const char *path, FilePreview *preview)
{
    char cache_path[FILE_PATH_SIZE];
    Image whole = {0};
    Error ignored;
    name_in_cache(reader, path, file_stamp(path), cache_path);
    if (!take_cached(cache_path, preview) && image_load(path, &whole, &ignored)) {
        take_new(cache_path, &whole, preview);
    }
}

// Gives it a picture only if it has none yet.
static bool read_level(PreviewReader *reader, const char *path, Purpose purpose,
                       FilePreview *preview)
{
    Map *map = map_load(path, NULL, &preview->error);
    Level *level = map ? map_build_level(map, NULL, NULL, &preview->error) : NULL;
    if (level) {
        const char *author = cJSON_GetStringValue(map_property(&map->properties, "author"));
        if (purpose != AS_PART_OF_PACK) {
            Wording wording = level_wording(reader->paths, path, NULL);
            preview->title = wording_title(&wording, level->settings[LEVEL_TITLE].text);
            wording_close(&wording);
        }
        preview->author = phrase_format("%s", author ? author : "");
        preview->level_hash = level->hash;
        preview->prizes = records_prizes(level, path);
    }
    if (level && reader->detail == PREVIEW_ALL) {
        preview->is_proved =
            purpose != FOR_REPLAY && level_proof_find(level, path, NULL, &(Error){0});
        if (!preview->picture) {
            picture_level(reader, map, level, preview);
        }
    }
    bool was_read = level != NULL;
    level_destroy(level);
    map_destroy(map);
    return was_read;
}

// One broken level does not make the pack broken: its own list says which.
static bool read_pack(PreviewReader *reader, const char *path, FilePreview *preview)
{
    char file[FILE_PATH_SIZE];
    Campaign campaign;
    if (!library_open_pack(reader->paths, path, file, NULL, &preview->error) ||
        !campaign_open(&campaign, reader->paths, NULL, file, &preview->error)) {
        return false;
    }
    const Pack *pack = campaign.pack;
    if (pack->picture[0]) {
        picture_file(reader, campaign_find_file(&campaign, pack->picture, file), preview);
    }
    bool is_proved = pack->level_count > 0;
    for (int i = 0; i < pack->level_count && is_proved && !errand_is_called_off(reader->errand);
         i++) {
        is_proved = campaign_is_hub(&campaign, i) ||
                    (read_level(reader, pack_path(pack, pack->levels[i].file, file),
                                AS_PART_OF_PACK, preview) &&
                     preview->is_proved);
    }
    preview->is_proved = is_proved;
    preview->title = phrase_format("%s", wording_show(&campaign.wording, pack->title));
    preview->author = phrase_format("%s", pack->author);
    preview->description = phrase_format("%s", wording_show(&campaign.wording, pack->description));
    preview->level_count = pack->level_count;
    campaign_close(&campaign);
    return true;
}

// A replay does not hold its score, so the round is played through.
static void score_round(const Replay *replay, const Level *level, FilePreview *preview)
{
    World *world = world_create();
    preview->is_scored =
        replay_verify(replay, level, world, &(Error){0}) == REPLAY_MATCHES && dance_is_over(world);
    preview->score = dance_score(world);
    free(world);
}

static bool read_replay(PreviewReader *reader, const char *path, FilePreview *preview)
{
    Replay replay = {0};
    char level_path[FILE_PATH_SIZE];
    Level *level =
        replay_load(&replay, path, &preview->error)
            ? replay_load_level(&replay, reader->paths, path, level_path, NULL, &preview->error)
            : NULL;
    bool was_read = level && read_level(reader, level_path, FOR_REPLAY, preview);
    if (was_read && !preview->title.text[0]) {
        char name[LEVEL_NAME_SIZE];
        preview->title = phrase_format("%s", levels_name(level_path, name));
    }
    preview->ticks = replay.inputs.ticks;
    preview->deaths = replay.deaths;
    preview->is_won = replay.won;
    if (level && level_is_dance(level)) {
        score_round(&replay, level, preview);
    }
    level_destroy(level);
    replay_free(&replay);
    return was_read;
}

static void read_file(PreviewReader *reader, const char *path, FilePreview *preview)
{
    if (packs_is_pack(path)) {
        preview->is_broken = !read_pack(reader, path, preview);
    } else if (replay_is_path(path)) {
        preview->is_broken = !read_replay(reader, path, preview);
    } else {
        preview->is_broken = !read_level(reader, path, FOR_ITSELF, preview);
    }
}

static void send_texture(Parcel *parcel, Texture *texture)
{
    parcel_put_image(parcel, texture ? texture_image(texture) : &(Image){0});
    texture_destroy(texture);
}

static Texture *take_texture(Parcel *parcel)
{
    Image image = parcel_take_image(parcel);
    return image.pixels ? texture_from_image(image) : NULL;
}

static bool work_on(Errand *errand, Error *error)
{
    (void)error;
    PreviewReader *reader = errand->state;
    reader->errand = errand;
    reader->paths = errand->paths;
    PARCEL_TAKE(&errand->question, reader->detail);
    FilePreview preview = {0};
    read_file(reader, parcel_take_text(&errand->question), &preview);
    PARCEL_PUT(&errand->answer, preview);
    send_texture(&errand->answer, preview.picture);
    send_texture(&errand->answer, preview.thumbnail);
    return true;
}

static void release(void *state)
{
    PreviewReader *reader = state;
    art_free(&reader->art);
}

Worker *preview_reader_create(const Paths *paths)
{
    static const WorkerType type = {sizeof(PreviewReader), work_on, release};
    return worker_create(&type, paths);
}

void preview_reader_ask(Worker *reader, const char *path, PreviewDetail detail)
{
    Parcel question = {0};
    PARCEL_PUT(&question, detail);
    parcel_put_text(&question, path);
    worker_ask(reader, question);
}

bool preview_reader_collect(Worker *reader, FilePreview *preview)
{
    Parcel answer;
    Error error;
    WorkerStatus status = worker_collect(reader, &answer, &error);
    if (status == WORKER_FAILED) {
        *preview = (FilePreview){.is_broken = true, .error = error};
    } else if (status == WORKER_ANSWERED) {
        PARCEL_TAKE(&answer, *preview);
        preview->picture = take_texture(&answer);
        preview->thumbnail = take_texture(&answer);
        parcel_free(&answer);
    }
    return status == WORKER_FAILED || status == WORKER_ANSWERED;
}
