// Layers, stings and calls, frame by frame. The band is in the left ear and the rest in the right.
#include "support/tones.h"

#include <math.h>

#include "squall/base/fixed.h"
#include "squall/platform/tune_player.h"

enum {
    BEAT = SOUND_RATE / 2,
    BAR = 3 * BEAT,
    FIRST_BEAT = SOUND_RATE / 10,
    ENTRY = SOUND_RATE / 100,
    LONGEST = 60 * SOUND_RATE,
};

typedef struct {
    TunePlayer *player;
    Stereo *frames;
    int count;
} Take;

// Two bars of band, and one bar, at another rate, for a chase.
static Tune waltz(Scratch *scratch)
{
    const char *band =
        tone_write(scratch, "band.ogg", (Tone){.hertz = 200, .seconds = 3, .rate = 22050});
    const char *drums =
        tone_write(scratch, "drums.ogg", (Tone){.hertz = 1000, .seconds = 1.5, .rate = 48000});
    return (Tune){.path = "waltz.json",
                  .tempo = 120,
                  .bar_beats = 3,
                  .first_beat = 0.1,
                  .layers = {{.track = {band, 1, -1}, .unless = MOOD_SNEAK},
                             {.track = {drums, 1, 1}, .when = MOOD_CHASE}},
                  .layer_count = 2};
}

static Take start(Scratch *scratch, const Tune *tune, Mood mood, uint64_t seed)
{
    Warnings warnings = {0};
    Take take = {tune_player_create(tune, mood, seed, &warnings),
                 arena_allocate(&scratch->arena, LONGEST, sizeof(Stereo)), 0};
    assert_int_equal(warnings.count, 0);
    return take;
}

static void play_to(Take *take, int frame)
{
    while (take->count < frame) {
        int count = int_min(frame - take->count, SOUND_BLOCK_FRAMES);
        tune_player_mix(take->player, take->frames + take->count, count);
        take->count += count;
    }
}

static void change_at(Take *take, int frame, Mood mood)
{
    play_to(take, frame);
    tune_player_set_mood(take->player, mood);
}

static void finish(Take *take, int frame)
{
    play_to(take, frame);
    tune_player_destroy(take->player);
}

// The first frame from `from` at which the right ear has sound, or has had none for a while.
static int find_right(const Take *take, int from, bool has_sound)
{
    for (int at = from; at < take->count - 2; at++) {
        bool is_silent = take->frames[at].right == 0;
        if (has_sound ? !is_silent : is_silent && take->frames[at + 1].right == 0) {
            return at;
        }
    }
    return -1;
}

// In per cent, over the 10 ms from `at`.
static int right_level(const Take *take, int at)
{
    return (int)lround(100 * tone_level(take->frames + at, ENTRY, 1000).right / TONE_LEVEL);
}

static int left_level(const Take *take, int at)
{
    return (int)lround(100 * tone_level(take->frames + at, ENTRY, 200).left / TONE_LEVEL);
}

SCRATCH_TEST(a_layer_is_at_full_strength_on_the_next_beat_and_silent_until_just_before)
{
    Tune tune = waltz(scratch);
    for (int asked = 0; asked < 3 * BAR; asked += 9001) {
        int beat = FIRST_BEAT;
        while (beat < asked + ENTRY) {
            beat += BEAT;
        }
        Take take = {tune_player_create(&tune, 0, 0, NULL),
                     arena_allocate(&scratch->arena, (size_t)beat + BEAT, sizeof(Stereo)), 0};
        change_at(&take, asked, MOOD_CHASE);
        finish(&take, beat + BEAT);
        assert_int_equal(find_right(&take, 0, true), beat - ENTRY);
        assert_between(right_level(&take, beat), 97, 103);
    }
}

SCRATCH_TEST(a_layer_plays_out_its_bar_and_fades_over_the_next_beat)
{
    Tune tune = waltz(scratch);
    Take take = start(scratch, &tune, MOOD_CHASE, 0);
    change_at(&take, FIRST_BEAT + 100, 0);
    finish(&take, 2 * BAR);
    const int line = FIRST_BEAT + BAR;
    assert_between(right_level(&take, line - ENTRY), 97, 103);
    assert_between(right_level(&take, line + BEAT / 2), 45, 53);
    assert_between(find_right(&take, 0, false), line + BEAT - 20, line + BEAT + 20);
}

SCRATCH_TEST(a_change_of_mind_before_the_line_changes_nothing)
{
    Tune tune = waltz(scratch);
    Take take = start(scratch, &tune, 0, 0);
    change_at(&take, FIRST_BEAT + 100, MOOD_CHASE | MOOD_SNEAK);
    change_at(&take, FIRST_BEAT + 200, 0);
    change_at(&take, 2 * BAR, MOOD_SNEAK);
    finish(&take, 3 * BAR);
    assert_int_equal(find_right(&take, 0, true), -1);
    assert_between(left_level(&take, FIRST_BEAT + BAR + BEAT), 97, 103);
    assert_int_equal(left_level(&take, FIRST_BEAT + 2 * BAR + BEAT + 20), 0);
}

// The short layer is a few frames too long, as an export may leave it.
SCRATCH_TEST(a_layer_that_comes_back_is_where_it_would_have_been_however_long_the_tune_has_run)
{
    Tune tune = waltz(scratch);
    tune.layers[1].track.path =
        tone_write(scratch, "late.ogg", (Tone){.hertz = 313.7, .seconds = 1.5003});
    Take throughout = start(scratch, &tune, MOOD_CHASE, 0);
    finish(&throughout, 2 * BAR);

    Take late = start(scratch, &tune, 0, 0);
    change_at(&late, 17 * BAR, MOOD_CHASE);
    finish(&late, 20 * BAR);
    assert_memory_equal(late.frames + 18L * BAR, throughout.frames, 2L * BAR * sizeof(Stereo));
}

SCRATCH_TEST(a_sting_starts_on_the_beat_over_quieter_layers)
{
    Tune tune = waltz(scratch);
    TuneTrack blast = {tone_write(scratch, "blast.ogg", (Tone){.hertz = 1000, .seconds = 1}), 0.5,
                       1};
    tune.stings[STING_SPOTTED] = (TuneSting){blast, .under = 0.25, .is_on_beat = true};
    tune.stings[STING_WIN] = (TuneSting){blast, .under = 1};
    Take take = start(scratch, &tune, 0, 0);
    play_to(&take, FIRST_BEAT + 100);
    assert_false(tune_player_sting(take.player, STING_PRIZE));
    assert_true(tune_player_sting(take.player, STING_SPOTTED));
    play_to(&take, 2 * BEAT);
    assert_true(tune_player_sting(take.player, STING_SPOTTED));
    play_to(&take, 2 * BAR + 7);
    assert_true(tune_player_sting(take.player, STING_WIN));
    finish(&take, 3 * BAR);

    const int beat = FIRST_BEAT + BEAT;
    assert_int_equal(find_right(&take, 0, true), beat);
    assert_int_equal(find_right(&take, beat, false), beat + SOUND_RATE);
    assert_between(right_level(&take, beat + BEAT / 2), 47, 53);
    assert_between(left_level(&take, beat + BEAT / 2), 23, 27);
    assert_between(left_level(&take, beat + SOUND_RATE), 97, 103);
    assert_int_equal(find_right(&take, beat + SOUND_RATE, true), 2 * BAR + 7);
}

SCRATCH_TEST(calls_come_at_uneven_times_and_strengths)
{
    TuneTrack gull = {tone_write(scratch, "gull.ogg", (Tone){.hertz = 1000, .seconds = 0.1}), 1, 0};
    Tune tune = {.path = "sea.json", .calls = {{gull, 2}}, .call_count = 1};
    Take take = start(scratch, &tune, 0, 5);
    finish(&take, LONGEST);

    int count = 0, least_gap = LONGEST, most_gap = 0, faintest = 100, loudest = 0;
    for (int end = 0, at; end >= 0 && (at = find_right(&take, end, true)) >= 0; count++) {
        least_gap = int_min(least_gap, at - end);
        most_gap = int_max(most_gap, at - end);
        faintest = int_min(faintest, right_level(&take, at));
        loudest = int_max(loudest, right_level(&take, at));
        end = find_right(&take, at, false);
    }
    assert_between(count, 22, 36);
    assert_between(least_gap, SOUND_RATE * 3 / 10, SOUND_RATE);
    assert_between(most_gap, 3 * SOUND_RATE, 4 * SOUND_RATE);
    assert_between(faintest, 5, loudest / 2);
}

SCRATCH_TEST(a_broken_layer_is_warned_of_and_the_rest_play)
{
    Tune tune = waltz(scratch);
    scratch_write(scratch, "drums.ogg", "not sound");
    Warnings warnings = {0};
    Take take = {tune_player_create(&tune, MOOD_CHASE, 0, &warnings),
                 arena_allocate(&scratch->arena, BAR, sizeof(Stereo)), 0};
    finish(&take, BAR);
    assert_int_equal(warnings.count, 1);
    assert_string_equal(warnings.items[0].text,
                        scratch_format(scratch, "waltz.json: %s: is not an Ogg Vorbis file",
                                       scratch_path(scratch, "drums.ogg")));
    assert_int_equal(find_right(&take, 0, true), -1);
    assert_between(left_level(&take, BEAT), 97, 103);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(
            a_layer_is_at_full_strength_on_the_next_beat_and_silent_until_just_before),
        scratch_unit_test(a_layer_plays_out_its_bar_and_fades_over_the_next_beat),
        scratch_unit_test(a_change_of_mind_before_the_line_changes_nothing),
        scratch_unit_test(
            a_layer_that_comes_back_is_where_it_would_have_been_however_long_the_tune_has_run),
        scratch_unit_test(a_sting_starts_on_the_beat_over_quieter_layers),
        scratch_unit_test(calls_come_at_uneven_times_and_strengths),
        scratch_unit_test(a_broken_layer_is_warned_of_and_the_rest_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
