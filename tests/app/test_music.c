// A level's own music, in the real program, as SDL's disk driver records it. The band is a tone in
// the left ear, and the layer for a chase is another in the right.
#include "support/process.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/tones.h"

enum {
    BEAT = SOUND_RATE * 60 / 140,
    ENTRY = SOUND_RATE / 100,
    QUIET_FRAMES = 50, // that the start of a fade takes to reach the least that can be recorded
};

// The room, with a guard who looks at its start.
static const char *write_level(Scratch *scratch, const char *music)
{
    char *text = scratch_read(scratch, ROOM_LEVEL);
    static const char coin[] = "\"coin\",";
    char *rest = strstr(text, coin);
    *rest = '\0';
    scratch_copy(scratch, SOURCE_DIR "/tests/app/room/tiles.png", "tiles.png");
    scratch_write(scratch, USER_FOLDER "/settings.json", "{\"format\": 1, \"effects\": 0}");
    return scratch_write(
        scratch, "room.tmj",
        scratch_format(scratch,
                       "{\"properties\": [{\"name\": \"rules\", \"value\": 2}, {\"name\": "
                       "\"music\", \"value\": \"%s\"}], %s \"coin\"}, {\"id\": 9, \"type\": "
                       "\"guard\", \"x\": 140, \"y\": 144}, {\"type\": \"coin\", %s",
                       music, text + 1, rest + strlen(coin)));
}

static Outcome record(Scratch *scratch, const char *level, const char *commands)
{
    return process_run(scratch, WORDS("env", "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=mix.raw",
                                      SQUALL_PROGRAM, level, "--exec", commands));
}

static int first_sound(const Stereo *frames, int count, bool is_left)
{
    for (int i = 0; i < count; i++) {
        if ((is_left ? frames[i].left : frames[i].right) != 0) {
            return i;
        }
    }
    return -1;
}

SCRATCH_TEST(the_layer_for_a_chase_enters_on_the_beat)
{
    tone_write(scratch, "music/band.ogg",
               (Tone){.hertz = 210, .seconds = 8 * 60.0 / 140, .rate = 22050});
    tone_write(scratch, "music/drums.ogg",
               (Tone){.hertz = 700, .seconds = 4 * 60.0 / 140, .rate = 48000, .channels = 2});
    scratch_write(scratch, "music/jig.json",
                  "{\"format\": 1, \"tempo\": 140, \"layers\": [{\"file\": \"band.ogg\", \"pan\": "
                  "-1}, {\"file\": \"drums.ogg\", \"pan\": 1, \"when\": \"chase\"}]}");
    assert_int_equal(record(scratch, write_level(scratch, "jig"), "wait 150; quit").status, 0);

    int count = 0;
    const Stereo *frames = recording_read(scratch, "mix.raw", &count);
    int start = first_sound(frames, count, true);
    int entry = first_sound(frames, count, false) + ENTRY;
    assert_true(start >= 0 && entry - start > BEAT / 2);
    assert_between((entry - start + BEAT / 2) % BEAT - BEAT / 2, -QUIET_FRAMES, QUIET_FRAMES);
}

SCRATCH_TEST(a_plain_file_plays_on_through_deaths_and_reloads)
{
    tone_write(scratch, "Tunes/my song.ogg", (Tone){.hertz = 441, .seconds = 1, .rate = 32000});
    Outcome outcome = record(scratch, write_level(scratch, "Tunes/my song.ogg"),
                             "wait 30; warp 100 900; wait 80; status; reload; wait 30; quit");
    assert_int_equal(outcome.status, 0);
    assert_between((int)number_after(outcome.out, "y"), 0, 144);

    // After its fade, each cycle is the same as the one before.
    int count = 0;
    const Stereo *frames = recording_read(scratch, "mix.raw", &count);
    int start = first_sound(frames, count, true) + SOUND_RATE / 2;
    assert_true(count - start > SOUND_RATE / 2);
    float level = tone_level(frames + start, SOUND_RATE / 10, 441).left;
    assert_true(level > 0.1F);
    for (int i = start; i < count; i++) {
        assert_true(fabsf(frames[i].left - frames[start + (i - start) % 100].left) < level / 8);
    }
}

SCRATCH_TEST(a_broken_tune_is_a_warning_and_silence_and_check_reports_it)
{
    scratch_write(scratch, "song.ogg", "RIFF and the rest of a WAV");
    const char *level = write_level(scratch, "song.ogg");
    Outcome played = record(scratch, level, "wait 10; quit");
    assert_int_equal(played.status, 0);
    assert_contains(played.err, "song.ogg: is not an Ogg Vorbis file");
    int count = 0;
    const Stereo *frames = recording_read(scratch, "mix.raw", &count);
    assert_int_equal(first_sound(frames, count, true), -1);

    Outcome checked = run_squall(scratch, "check", level);
    assert_int_equal(checked.status, 1);
    assert_contains(checked.err, "song.ogg: is not an Ogg Vorbis file");

    scratch_write(scratch, "music/jig.json", "{\"layers\": [{\"file\": \"../song.ogg\"}]}");
    checked = run_squall(scratch, "check", write_level(scratch, "jig"));
    assert_int_equal(checked.status, 1);
    assert_contains(checked.err, "music/jig.json: ");
    assert_contains(checked.err, "song.ogg: is not an Ogg Vorbis file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_layer_for_a_chase_enters_on_the_beat),
        scratch_unit_test(a_plain_file_plays_on_through_deaths_and_reloads),
        scratch_unit_test(a_broken_tune_is_a_warning_and_silence_and_check_reports_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
