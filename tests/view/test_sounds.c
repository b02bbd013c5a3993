// The sound files, and the real mix as SDL's disk driver records it.
#include "support/check.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "squall/view/sounds.h"
#include "support/tones.h"

#define ASSETS SOURCE_DIR "/assets"
#define RECORDING BUILD_DIR "/test_sounds.raw"

enum {
    RATE = 44100,
    FRAME_BYTES = 4,
    HIGHEST_SAMPLE = 31000, // of 32767
};

typedef struct {
    int left, right;
} Peaks;

static Peaks peaks_of(const int16_t *samples, size_t bytes)
{
    Peaks peaks = {0};
    for (size_t frame = 0; frame < bytes / FRAME_BYTES; frame++) {
        peaks.left = int_max(peaks.left, abs(samples[2 * frame]));
        peaks.right = int_max(peaks.right, abs(samples[2 * frame + 1]));
    }
    return peaks;
}

static Audio *open_with_driver(const char *driver)
{
    setenv("SDL_AUDIODRIVER", driver, 1);
    return audio_open(ASSETS);
}

static void check_effect(const char *name)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/sounds/%s.ogg", ASSETS, name);
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    if (!chunk) {
        fail_msg("%s: %s", path, Mix_GetError());
        abort();
    }

    Peaks peaks = peaks_of((const int16_t *)chunk->abuf, chunk->alen);
    assert_between(int_max(peaks.left, peaks.right), 1000, HIGHEST_SAMPLE);
    Mix_FreeChunk(chunk);
}

// Whatever made a noise has a sound, a slide has one for as long as it lasts, and a line is
// voiced as it is typed out.
static bool is_silent(EventType type)
{
    return type == EVENT_NOISE || type == EVENT_SCRAPE || type == EVENT_SAY;
}

static bool is_named_by_each_kind(EventType type)
{
    return type == EVENT_SUSPECT || type == EVENT_ALERT || type == EVENT_GIVE_UP ||
           type == EVENT_SHOUT || type == EVENT_STAGGER || type == EVENT_WAKE ||
           type == EVENT_CALL || type == EVENT_FIRE;
}

TEST(every_event_and_cue_has_a_file_that_does_not_clip)
{
    Audio *audio = open_with_driver("dummy");

    for (int type = 0; type < EVENT_TYPE_COUNT; type++) {
        const char *checked = NULL;
        for (int variant = 0; variant <= KIND_COUNT && !is_silent((EventType)type); variant++) {
            Event event = {.type = (EventType)type, .kind = variant % KIND_COUNT};
            event.value = variant < KIND_COUNT ? variant : 1000;

            const char *name = sounds_event_effect(&event);
            if (is_named_by_each_kind(event.type)) {
                assert_ptr_equal(name, actor_reaction(&event).sound); // never another's voice
            } else {
                assert_non_null(name);
            }
            if (name && name != checked) {
                check_effect(name);
                checked = name;
            }
        }
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const char *refrain = actor_kind(kind)->look.refrain.sound;
        if (refrain) {
            check_effect(refrain);
        }
    }
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        check_effect(sounds_cue_effect((Cue)cue));
    }
    audio_close(audio);
}

TEST(every_watcher_has_a_voice_for_all_that_his_mind_does)
{
    const EventType cries[] = {EVENT_SUSPECT, EVENT_ALERT,   EVENT_GIVE_UP,
                               EVENT_SHOUT,   EVENT_STAGGER, EVENT_WAKE};
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        for (int i = 0; actor_kind(kind)->watcher && i < COUNT_OF(cries); i++) {
            if (!sounds_event_effect(&(Event){.type = cries[i], .kind = kind})) {
                fail_msg("a %s has no sound for \"%s\"", actor_kind(kind)->name,
                         event_name(cries[i]));
            }
        }
    }
}

static Sounds start_recording(void)
{
    setenv("SDL_DISKAUDIOFILE", RECORDING, 1);
    setenv("SDL_DISKAUDIODELAY", "1", 1);
    Sounds sounds = {.audio = open_with_driver("disk"), .assets = ASSETS};
    assert_true(audio_has_device(sounds.audio));
    return sounds;
}

static long recorded_bytes(void)
{
    struct stat status;
    assert_int_equal(stat(RECORDING, &status), 0);
    return status.st_size;
}

// Waits by the length of the recording and not by the clock, so a slow machine changes nothing.
static void record(Sounds *sounds, int milliseconds)
{
    long end = recorded_bytes() + (long)RATE * FRAME_BYTES * milliseconds / 1000;
    while (recorded_bytes() < end) {
        audio_update(sounds->audio);
        SDL_Delay(1);
    }
}

// Gives the peaks from byte `from` onward.
static Peaks finish_recording(Sounds *sounds, long from)
{
    audio_close(sounds->audio);

    size_t bytes = 0;
    int16_t *samples = SDL_LoadFile(RECORDING, &bytes);
    assert_non_null(samples);
    Peaks peaks = peaks_of(samples + from / FRAME_BYTES * 2, bytes - (size_t)from);
    SDL_free(samples);
    remove(RECORDING);
    return peaks;
}

static Peaks hear_smashes(int count, int x, Volumes volumes)
{
    Sounds sounds = start_recording();
    audio_set_volumes(sounds.audio, volumes);

    Events events = {.count = count};
    for (int i = 0; i < count; i++) {
        events.items[i] = (Event){EVENT_SMASH, KIND_CRAB, 1, {PIXELS(x), 0}, 0, 0};
    }
    sounds_play_events(&sounds, &events, (Vec){0, 0});
    record(&sounds, 300);
    return finish_recording(&sounds, 0);
}

TEST(effects_are_panned_and_faded_by_place)
{
    const Volumes full = {VOLUME_FULL, VOLUME_FULL, VOLUME_FULL};
    Peaks middle = hear_smashes(1, 0, full);
    Peaks left = hear_smashes(1, -200, full);
    Peaks far_right = hear_smashes(1, 400, full);

    assert_between(middle.left, 5000, HIGHEST_SAMPLE);
    assert_int_equal(middle.left, middle.right);
    assert_between(left.right, 1, left.left * 2 / 3);
    assert_between(far_right.right, 2 * far_right.left, middle.right / 2);
    assert_int_equal(hear_smashes(1, 900, full).right, 0);
    assert_int_equal(hear_smashes(50, 0, full).left, middle.left);
}

static int hear_slide(bool is_sliding, bool is_wet)
{
    Sounds sounds = start_recording();
    World *world = world_create();
    world->hero_count = 1;
    world->heroes[0] = (Hero){
        .body = {.velocity.x = PIXELS(3), .grounded = true}, .sliding = is_sliding, .wet = is_wet};
    sounds_follow_world(&sounds, world, (Vec){0, 0});
    free(world);
    record(&sounds, 300);
    return finish_recording(&sounds, 0).left;
}

TEST(a_slide_is_heard_and_a_dry_one_more_than_a_wet_one)
{
    assert_int_equal(hear_slide(false, false), 0);
    assert_between(hear_slide(true, true), 1000, hear_slide(true, false) * 3 / 4);
}

TEST(effects_follow_their_own_volume_and_the_master)
{
    int loud = hear_smashes(1, 0, (Volumes){VOLUME_FULL, 0, VOLUME_FULL}).left;
    assert_between(hear_smashes(1, 0, (Volumes){VOLUME_FULL, 0, 50}).left, loud / 4, loud / 2);
    assert_int_equal(hear_smashes(1, 0, (Volumes){0, VOLUME_FULL, VOLUME_FULL}).left, 0);
}

TEST(a_pile_of_loud_effects_is_turned_down_and_not_clipped)
{
    Sounds sounds = start_recording();
    sounds_enter_menus(&sounds);
    for (int i = 0; i < 6; i++) {
        audio_play(sounds.audio, "cistern_burst", (Voice){1, 0, 1});
    }
    record(&sounds, 1000);
    assert_between(finish_recording(&sounds, 0).left, 30000, HIGHEST_SAMPLE);
}

// Plays a tone of this pitch, or silence for 0.
static void set_tone(Scratch *scratch, Sounds *sounds, AudioPart part, int hertz)
{
    const char *path = scratch_path(scratch, scratch_format(scratch, "%d.ogg", hertz));
    if (!file_exists(path)) {
        tone_write(scratch, path, (Tone){.hertz = hertz, .seconds = 1});
    }
    Tune tune = {
        .path = hertz ? path : NULL, .layers = {{.track = {path, 1, 0}}}, .layer_count = 1};
    audio_set_tune(sounds->audio, part, &tune, NULL);
}

// Asserts that the recording ends with that tone alone, of those from 100 to 400 Hz.
static void assert_ends_with(Scratch *scratch, Sounds *sounds, int hertz)
{
    record(sounds, 2200);
    audio_close(sounds->audio);
    int count = 0;
    const Stereo *frames = recording_read(scratch, RECORDING, &count);
    remove(RECORDING);
    for (int heard = 100; heard <= 400; heard += 100) {
        float level = tone_level(frames + count - RATE / 10, RATE / 10, heard).left;
        assert_true(heard == hertz ? level > TONE_LEVEL / 2 : level < TONE_LEVEL / 100);
    }
}

// Fault 54.
SCRATCH_TEST(only_the_last_of_several_quick_changes_plays_on)
{
    const int changes[][6] = {
        {100, 200, 300, 0, 200, 100}, {100, 200, 100, 200, 300, 400}, {100, 0, 100, 200, 100, 0}};
    for (int i = 0; i < AUDIO_PART_COUNT * COUNT_OF(changes); i++) {
        Sounds sounds = start_recording();
        const int *pitches = changes[i / AUDIO_PART_COUNT];
        for (int change = 0; change < COUNT_OF(changes[0]); change++) {
            set_tone(scratch, &sounds, (AudioPart)(i % AUDIO_PART_COUNT), pitches[change]);
            record(&sounds, change % 2 ? 0 : 200);
        }
        assert_ends_with(scratch, &sounds, pitches[COUNT_OF(changes[0]) - 1]);
    }
}

TEST(a_missing_file_or_device_is_only_silence)
{
    Sounds sounds = start_recording();
    audio_play(sounds.audio, "no_such_effect", (Voice){1, 0, 1});
    sounds_play_tune(&sounds, "no_such_tune");
    record(&sounds, 100);
    assert_int_equal(finish_recording(&sounds, 0).left, 0);

    sounds.audio = open_with_driver("no_such_driver");
    assert_false(audio_has_device(sounds.audio));
    sounds_enter_menus(&sounds);
    sounds_play_cue(&sounds, CUE_THUNDER);
    audio_update(sounds.audio);
    audio_close(sounds.audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_and_cue_has_a_file_that_does_not_clip),
        cmocka_unit_test(every_watcher_has_a_voice_for_all_that_his_mind_does),
        cmocka_unit_test(effects_are_panned_and_faded_by_place),
        cmocka_unit_test(a_slide_is_heard_and_a_dry_one_more_than_a_wet_one),
        cmocka_unit_test(effects_follow_their_own_volume_and_the_master),
        cmocka_unit_test(a_pile_of_loud_effects_is_turned_down_and_not_clipped),
        scratch_unit_test(only_the_last_of_several_quick_changes_plays_on),
        cmocka_unit_test(a_missing_file_or_device_is_only_silence),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
