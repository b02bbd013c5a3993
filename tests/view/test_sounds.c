// The sound files, and the real mix as SDL's disk driver records it.
#include "support/check.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "squall/view/sounds.h"

#define ASSETS SOURCE_DIR "/assets"
#define RECORDING BUILD_DIR "/test_sounds.raw"

enum {
    RATE = 44100,
    FRAME_BYTES = 4,
    HIGHEST_SAMPLE = 31000, // of 32767
    SEAM_FRAMES = 256,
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

static Mix_Chunk *decode_unclipped(const char *folder, const char *name)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/%s/%s.ogg", ASSETS, folder, name);
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    if (!chunk) {
        fail_msg("%s: %s", path, Mix_GetError());
        abort();
    }

    Peaks peaks = peaks_of((const int16_t *)chunk->abuf, chunk->alen);
    assert_between(int_max(peaks.left, peaks.right), 1000, HIGHEST_SAMPLE);
    return chunk;
}

// A click would be a step from the last sample to the first, larger than any near it.
static void check_loop(const char *folder, const char *name, int least_seconds)
{
    Mix_Chunk *chunk = decode_unclipped(folder, name);
    const int16_t *samples = (const int16_t *)chunk->abuf;
    int count = (int)(chunk->alen / sizeof *samples);
    assert_true(count / 2 >= least_seconds * RATE);

    int largest_step = 0;
    for (int i = 0; i < 2 * SEAM_FRAMES; i++) {
        largest_step = int_max(largest_step, abs(samples[i + 2] - samples[i]));
        largest_step = int_max(largest_step, abs(samples[count - i - 1] - samples[count - i - 3]));
    }
    assert_between(samples[0] - samples[count - 2], -largest_step, largest_step);
    assert_between(samples[1] - samples[count - 1], -largest_step, largest_step);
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
                Mix_FreeChunk(decode_unclipped("sounds", name));
                checked = name;
            }
        }
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const char *refrain = actor_kind(kind)->look.refrain.sound;
        if (refrain) {
            Mix_FreeChunk(decode_unclipped("sounds", refrain));
        }
    }
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        Mix_FreeChunk(decode_unclipped("sounds", sounds_cue_effect((Cue)cue)));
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

TEST(tunes_last_a_minute_and_loops_join_without_a_click)
{
    Audio *audio = open_with_driver("dummy");
    const char *tunes[] = {"title", "cove", "fort", "cave", "boss"};
    const char *ambiences[] = {"sea", "rain", "cave"};

    for (int i = 0; i < COUNT_OF(tunes); i++) {
        check_loop("music", tunes[i], 60);
    }
    for (int i = 0; i < COUNT_OF(ambiences); i++) {
        check_loop("ambience", ambiences[i], 5);
    }
    audio_close(audio);
}

static Sounds start_recording(void)
{
    setenv("SDL_DISKAUDIOFILE", RECORDING, 1);
    setenv("SDL_DISKAUDIODELAY", "1", 1);
    Sounds sounds = {.audio = open_with_driver("disk")};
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

TEST(music_comes_back_when_asked_for_during_its_fade)
{
    Sounds sounds = start_recording();
    audio_set_music(sounds.audio, "title");
    record(&sounds, 600);
    audio_set_music(sounds.audio, "cove");
    audio_update(sounds.audio);
    audio_set_music(sounds.audio, "title");
    record(&sounds, 1000);

    long from = recorded_bytes();
    audio_update(sounds.audio);
    record(&sounds, 1000);
    assert_between(finish_recording(&sounds, from).left, 2000, HIGHEST_SAMPLE);
}

TEST(music_fades_to_silence)
{
    Sounds sounds = start_recording();
    audio_set_music(sounds.audio, "boss");
    record(&sounds, 600);
    audio_set_music(sounds.audio, NULL);
    audio_update(sounds.audio);
    record(&sounds, 800);

    long from = recorded_bytes();
    record(&sounds, 200);
    assert_int_equal(finish_recording(&sounds, from).left, 0);
}

// Fault 54. Each fade-in is held at silence, where it is until the mixer next runs.
TEST(only_the_last_of_several_quick_changes_of_ambience_plays_on)
{
    Audio *audio = open_with_driver("dummy");
    const char *const changes[] = {"sea", "rain", "cave", NULL, "rain", "sea"};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        audio_set_ambience(audio, changes[i]);
        audio_update(audio);
        Mix_Pause(-1);
        Mix_Volume(-1, 0);

        int lasting = 0;
        for (int channel = 0; channel < Mix_AllocateChannels(-1); channel++) {
            lasting += Mix_Playing(channel) && Mix_FadingChannel(channel) != MIX_FADING_OUT;
        }
        assert_int_equal(lasting, changes[i] != NULL);
    }
    audio_close(audio);
}

TEST(a_missing_file_or_device_is_only_silence)
{
    Sounds sounds = start_recording();
    audio_play(sounds.audio, "no_such_effect", (Voice){1, 0, 1});
    audio_set_music(sounds.audio, "no_such_tune");
    audio_set_ambience(sounds.audio, "no_such_place");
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
        cmocka_unit_test(tunes_last_a_minute_and_loops_join_without_a_click),
        cmocka_unit_test(effects_are_panned_and_faded_by_place),
        cmocka_unit_test(a_slide_is_heard_and_a_dry_one_more_than_a_wet_one),
        cmocka_unit_test(effects_follow_their_own_volume_and_the_master),
        cmocka_unit_test(music_comes_back_when_asked_for_during_its_fade),
        cmocka_unit_test(music_fades_to_silence),
        cmocka_unit_test(only_the_last_of_several_quick_changes_of_ambience_plays_on),
        cmocka_unit_test(a_missing_file_or_device_is_only_silence),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
