// The game's own tunes and ambiences.
#include "support/check.h"

#include <math.h>
#include <stdlib.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "squall/base/fixed.h"
#include "squall/formats/tune_file.h"
#include "squall/platform/tune_player.h"

#define ASSETS SOURCE_DIR "/assets"

enum {
    HIGHEST_SAMPLE = 31000, // of 32767
    SEAM_FRAMES = SOUND_BLOCK_FRAMES,
    SEAM_WIDTH = 4, // frames to either side, over which resampling spreads a step
};

static void for_each(AssetKind kind, int least, void (*check)(const Tune *tune))
{
    AssetSearch search = asset_search(NULL, ASSETS);
    Listing names = asset_names(&search, kind);
    assert_true(names.count >= least);
    for (int i = 0; i < names.count; i++) {
        char path[FILE_PATH_SIZE];
        Tune tune = {0};
        Warnings warnings = {0};
        Error error;
        if (!asset_find(&search, kind, names.names[i], path, &error) ||
            !tune_read(&tune, path, kind, ASSETS, &warnings, &error)) {
            fail_msg("%s", error.text);
        }
        assert_int_equal(warnings.count, 0);
        check(&tune);
        tune_free(&tune);
    }
    listing_free(&names);
}

// A click would be a step at the seam that is larger than any near it. Returns the loop's length.
static int64_t check_loop(const char *path)
{
    Error error;
    SoundStream *stream = sound_stream_open(path, true, &error);
    assert_non_null(stream);
    int64_t length = sound_stream_length(stream);
    Stereo frames[2 * SEAM_FRAMES];
    sound_stream_read(stream, length - SEAM_FRAMES, frames, SEAM_FRAMES);
    sound_stream_read(stream, length, frames + SEAM_FRAMES, SEAM_FRAMES);
    sound_stream_close(stream);

    float at_seam = 0, elsewhere = 0;
    for (int i = 1; i < COUNT_OF(frames); i++) {
        float *largest = abs(i - SEAM_FRAMES) <= SEAM_WIDTH ? &at_seam : &elsewhere;
        *largest = fmaxf(*largest, fabsf(frames[i].left - frames[i - 1].left));
        *largest = fmaxf(*largest, fabsf(frames[i].right - frames[i - 1].right));
    }
    if (at_seam > 1.5F * elsewhere) {
        fail_msg("%s steps by %f at its seam, and by %f near it", path, at_seam, elsewhere);
    }
    return length;
}

static void check_tune(const Tune *tune)
{
    int64_t length = check_loop(tune->layers[0].track.path);
    assert_between(length, 90L * SOUND_RATE, 150L * SOUND_RATE);
    assert_true(tune_layer_suits(&tune->layers[0], 0));
    assert_true(tune_layer_suits(&tune->layers[0], ~(Mood)0));

    double bar = SOUND_RATE * 60 / tune->tempo * tune->bar_beats;
    for (int i = 0; i < tune->layer_count; i++) {
        int64_t own = check_loop(tune->layers[i].track.path);
        assert_int_equal(length % own, 0);
        assert_true(fabs(remainder((double)own, bar)) < 1);
    }
}

TEST(each_layer_of_a_tune_is_whole_bars_and_joins_without_a_click)
{
    for_each(ASSET_MUSIC, 13, check_tune);
}

static void check_ambience(const Tune *tune)
{
    enum {
        LEAST_SECONDS = 6 * 60 // a level's first play
    };
    int64_t lengths[TUNE_MOST_LAYERS] = {0};
    for (int i = 0; i < tune->layer_count; i++) {
        lengths[i] = check_loop(tune->layers[i].track.path);
    }
    for (int64_t frame = lengths[0]; frame < (int64_t)LEAST_SECONDS * SOUND_RATE;
         frame += lengths[0]) {
        int together = 0;
        for (int i = 0; i < tune->layer_count; i++) {
            together += frame % lengths[i] == 0;
        }
        assert_true(together < tune->layer_count);
    }
    assert_true(tune->call_count > 0);
}

TEST(no_ambience_repeats_within_a_level_or_clicks)
{
    for_each(ASSET_AMBIENCE, 7, check_ambience);
}

static void check_peaks(const Tune *tune)
{
    for (int i = 0; tune_track(tune, i); i++) {
        OggVorbis_File file;
        assert_int_equal(ov_fopen(tune_track(tune, i)->path, &file), 0);
        int16_t samples[4096];
        int peak = 0, piece = 0;
        for (long bytes;
             (bytes = ov_read(&file, (char *)samples, sizeof samples, 0, 2, 1, &piece));) {
            assert_true(bytes > 0);
            for (long at = 0; at < bytes / 2; at++) {
                peak = int_max(peak, abs(samples[at]));
            }
        }
        ov_clear(&file);
        assert_between(peak, 1000, HIGHEST_SAMPLE);
    }
}

TEST(no_file_clips_or_is_silent)
{
    for_each(ASSET_MUSIC, 13, check_peaks);
    for_each(ASSET_AMBIENCE, 7, check_peaks);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layer_of_a_tune_is_whole_bars_and_joins_without_a_click),
        cmocka_unit_test(no_ambience_repeats_within_a_level_or_clicks),
        cmocka_unit_test(no_file_clips_or_is_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
