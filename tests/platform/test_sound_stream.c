// Streams of Ogg Vorbis: any rate, any channels, loops, jumps, and files that are broken.
#include "support/tones.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "squall/base/files.h"
#include "squall/base/fixed.h"
#include "squall/base/rng.h"

static SoundStream *open_stream(const char *path, bool is_loop)
{
    Error error;
    SoundStream *stream = sound_stream_open(path, is_loop, &error);
    if (!stream) {
        fail_msg("%s", error.text);
    }
    return stream;
}

// Closes the stream.
static Stereo *read_all(Scratch *scratch, SoundStream *stream, int count)
{
    Stereo *frames = arena_allocate(&scratch->arena, (size_t)count, sizeof *frames);
    for (int i = 0; i < count; i += SOUND_BLOCK_FRAMES) {
        sound_stream_read(stream, i, frames + i, int_min(count - i, SOUND_BLOCK_FRAMES));
    }
    sound_stream_close(stream);
    return frames;
}

static int percent_of_tone(float level)
{
    return (int)lround(100 * level / TONE_LEVEL);
}

SCRATCH_TEST(a_loop_of_any_rate_is_the_same_wave_in_phase_across_its_seams)
{
    const int rates[] = {8000, 11025, 22050, 32000, 44100, 44110, 48000, 96000, 192000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        const char *path =
            tone_write(scratch, "a.ogg", (Tone){.hertz = 440, .seconds = 0.2, .rate = rates[i]});
        SoundStream *stream = open_stream(path, true);
        assert_int_equal(sound_stream_length(stream), SOUND_RATE / 5);

        const Stereo *frames = read_all(scratch, stream, SOUND_RATE / 2);
        for (int at = 0; at < SOUND_RATE / 2; at++) {
            double wanted = TONE_LEVEL * cos(2 * M_PI * 440 * at / SOUND_RATE);
            if (fabs(frames[at].left - wanted) > TONE_LEVEL / 25) {
                fail_msg("at %d Hz, frame %d is %f, not %f", rates[i], at, frames[at].left, wanted);
            }
        }
    }
}

SCRATCH_TEST(a_loop_whose_end_misses_its_start_does_not_click)
{
    const char *path = tone_write(scratch, "a.ogg", (Tone){.hertz = 105, .seconds = 0.1});
    const Stereo *frames = read_all(scratch, open_stream(path, true), SOUND_RATE / 2);
    for (int at = 1; at < SOUND_RATE / 2; at++) {
        assert_true(fabsf(frames[at].left - frames[at - 1].left) < TONE_LEVEL / 20);
    }
}

SCRATCH_TEST(resampling_adds_no_tone_of_its_own)
{
    const char *low =
        tone_write(scratch, "low.ogg", (Tone){.hertz = 7000, .seconds = 0.2, .rate = 22050});
    const Stereo *frames = read_all(scratch, open_stream(low, true), SOUND_RATE / 5);
    assert_between(percent_of_tone(tone_level(frames, SOUND_RATE / 5, 7000).left), 90, 110);
    assert_int_equal(percent_of_tone(tone_level(frames, SOUND_RATE / 5, 22050 - 7000).left), 0);

    const char *high =
        tone_write(scratch, "high.ogg", (Tone){.hertz = 34100, .seconds = 0.2, .rate = 96000});
    frames = read_all(scratch, open_stream(high, true), SOUND_RATE / 5);
    assert_int_equal(percent_of_tone(tone_level(frames, SOUND_RATE / 5, 10000).left), 0);
}

SCRATCH_TEST(each_channel_reaches_its_own_ear)
{
    static const struct {
        int channels, channel;
        int left, right; // per cent
    } cases[] = {
        {1, 0, 100, 100}, {2, 0, 100, 0}, {2, 1, 0, 100}, {3, 1, 50, 50}, {3, 2, 0, 50},
        {8, 1, 25, 25},   {8, 3, 25, 0},  {8, 7, 0, 0},   {10, 9, 0, 20},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Tone tone = {200, 0.1, .channels = cases[i].channels};
        const Stereo *frames = read_all(
            scratch, open_stream(tone_write(scratch, "a.ogg", tone), false), SOUND_RATE / 10);
        Stereo level = tone_level(frames, SOUND_RATE / 10, 200 * (cases[i].channel + 1));
        assert_between(percent_of_tone(level.left), cases[i].left - 4, cases[i].left + 4);
        assert_between(percent_of_tone(level.right), cases[i].right - 4, cases[i].right + 4);
    }
}

SCRATCH_TEST(a_jump_gives_the_very_frames_that_reading_on_would)
{
    const char *path = tone_write(
        scratch, "a.ogg", (Tone){.hertz = 313.7, .seconds = 1.5, .rate = 48000, .channels = 2});
    const int count = 4 * SOUND_RATE;
    const Stereo *straight = read_all(scratch, open_stream(path, true), count);

    SoundStream *stream = open_stream(path, true);
    Rng rng = {1};
    for (int jump = 0; jump < 100; jump++) {
        Stereo frames[SOUND_BLOCK_FRAMES];
        int first = rng_range(&rng, 0, count - SOUND_BLOCK_FRAMES);
        int length = rng_range(&rng, 1, SOUND_BLOCK_FRAMES);
        sound_stream_read(stream, first, frames, length);
        assert_memory_equal(frames, straight + first, (size_t)length * sizeof *frames);
    }
    sound_stream_close(stream);
}

SCRATCH_TEST(what_is_no_loop_is_silent_after_its_end)
{
    const char *path =
        tone_write(scratch, "a.ogg", (Tone){.hertz = 440, .seconds = 0.1, .rate = 22050});
    const Stereo *frames = read_all(scratch, open_stream(path, false), SOUND_RATE / 2);
    assert_between(percent_of_tone(tone_level(frames, SOUND_RATE / 10, 440).left), 95, 105);
    assert_true(tone_level(frames + SOUND_RATE / 5, SOUND_RATE / 5, 440).left == 0);
}

static void assert_refused(const char *path, const char *cause)
{
    Error error;
    assert_null(sound_stream_open(path, true, &error));
    assert_ptr_equal(strstr(error.text, path), error.text);
    assert_contains(error.text, cause);
}

static FileData bytes_of(const char *path)
{
    FileData data;
    Error error;
    assert_true(file_read(path, &data, &error));
    return data;
}

static void write_at(const char *path, long place, int from, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    fseek(file, place, from);
    fwrite(bytes, 1, size, file);
    fclose(file);
}

static const char *join(Scratch *scratch, Tone first, Tone second)
{
    const char *path = tone_write(scratch, "joined.ogg", first);
    FileData more = bytes_of(tone_write(scratch, "more.ogg", second));
    write_at(path, 0, SEEK_END, more.bytes, more.size);
    free(more.bytes);
    return path;
}

SCRATCH_TEST(a_broken_file_is_refused_with_its_cause)
{
    assert_refused(scratch_path(scratch, "none.ogg"), "No such file");
    assert_refused(scratch_write(scratch, "empty.ogg", ""), "is empty");
    assert_refused(scratch_write(scratch, "song.ogg", "ID3 an MP3"), "is not an Ogg Vorbis file");
    assert_refused(tone_write(scratch, "blip.ogg", (Tone){.hertz = 440, .seconds = 0.005}),
                   "less than 20 ms");
    assert_refused(join(scratch, (Tone){.hertz = 440, .seconds = 0.1},
                        (Tone){.hertz = 440, .seconds = 0.1, .rate = 22050}),
                   "different sample rates");

    const char *path = tone_write(scratch, "a.ogg", (Tone){.hertz = 440, .seconds = 3});
    write_at(path, -100, SEEK_END, "scratched", 9);
    assert_refused(path, "is damaged near byte");

    FileData whole = bytes_of(tone_write(scratch, "a.ogg", (Tone){.hertz = 440, .seconds = 3}));
    assert_int_equal(truncate(path, (off_t)whole.size - 100), 0);
    assert_refused(path, "is cut short after byte");
    free(whole.bytes);
}

SCRATCH_TEST(joined_pieces_and_a_trailing_tag_are_played)
{
    const char *path = join(scratch, (Tone){.hertz = 440, .seconds = 0.1},
                            (Tone){.hertz = 300, .seconds = 0.1, .channels = 2});
    write_at(path, 0, SEEK_END, "TAGA title that a tagger put here, and an artist", 48);
    const Stereo *frames = read_all(scratch, open_stream(path, true), SOUND_RATE / 5);
    assert_between(percent_of_tone(tone_level(frames, SOUND_RATE / 10, 440).right), 95, 105);
    Stereo second = tone_level(frames + SOUND_RATE / 10, SOUND_RATE / 10, 600);
    assert_between(percent_of_tone(second.right), 95, 105);
}

SCRATCH_TEST(a_file_that_is_emptied_while_it_plays_falls_silent)
{
    const char *path = tone_write(scratch, "a.ogg", (Tone){.hertz = 440, .seconds = 1});
    SoundStream *stream = open_stream(path, true);
    assert_int_equal(truncate(path, 0), 0);
    const Stereo *frames = read_all(scratch, stream, 3 * SOUND_RATE);
    assert_true(tone_level(frames + 2L * SOUND_RATE, SOUND_RATE, 440).left == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_loop_of_any_rate_is_the_same_wave_in_phase_across_its_seams),
        scratch_unit_test(a_loop_whose_end_misses_its_start_does_not_click),
        scratch_unit_test(resampling_adds_no_tone_of_its_own),
        scratch_unit_test(each_channel_reaches_its_own_ear),
        scratch_unit_test(a_jump_gives_the_very_frames_that_reading_on_would),
        scratch_unit_test(what_is_no_loop_is_silent_after_its_end),
        scratch_unit_test(a_broken_file_is_refused_with_its_cause),
        scratch_unit_test(joined_pieces_and_a_trailing_tag_are_played),
        scratch_unit_test(a_file_that_is_emptied_while_it_plays_falls_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
