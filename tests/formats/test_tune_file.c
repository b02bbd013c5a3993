// The description of a tune.
#include "support/scratch.h"

#include <string.h>

#include "squall/base/fixed.h"
#include "squall/formats/tune_file.h"

#define ASSETS SOURCE_DIR "/assets"

static const char *write_tune(Scratch *scratch, const char *text)
{
    scratch_write(scratch, "pack/pack.json", "{}");
    scratch_write(scratch, "pack/music/band.ogg", "");
    scratch_write(scratch, "pack/music/parts/melody.ogg", "");
    scratch_write(scratch, "pack/music/parts/drums.ogg", "");
    return scratch_write(scratch, "pack/music/a.json", text);
}

SCRATCH_TEST(the_sample_of_format_1_reads_whole)
{
    const char *path =
        write_tune(scratch, scratch_read(scratch, SOURCE_DIR "/tests/formats/samples/tune-1.json"));
    Tune tune;
    Warnings warnings = {0};
    Error error;
    assert_true(tune_read(&tune, path, ASSET_MUSIC, ASSETS, &warnings, &error));
    assert_int_equal(warnings.count, 0);
    assert_true(tune.tempo == 120 && tune.bar_beats == 3 && tune.first_beat == 0.1);

    const TuneLayer *layers = tune.layers;
    assert_int_equal(tune.layer_count, 4);
    assert_string_equal(layers[1].track.path, scratch_path(scratch, "pack/music/parts/melody.ogg"));
    assert_true(layers[0].track.volume == 1 && layers[0].track.pan == -1);
    assert_true(layers[1].track.volume == 0.5 && layers[3].start == 1.5);
    assert_int_equal(layers[1].unless, MOOD_SNEAK | MOOD_SUSPICION);
    assert_int_equal(layers[2].when, MOOD_CHASE);
    assert_false(tune_layer_suits(&layers[3], mood_up_to_stage(1) | mood_up_to_growth(7)));
    assert_true(tune_layer_suits(&layers[3], mood_up_to_stage(2)));
    assert_true(tune_layer_suits(&layers[3], mood_up_to_stage(99)));
    assert_true(tune_layer_suits(&layers[3], mood_up_to_growth(8)));

    assert_true(tune.stings[STING_SPOTTED].is_on_beat && tune.stings[STING_SPOTTED].under == 0.5);
    assert_true(!tune.stings[STING_WIN].is_on_beat && tune.stings[STING_WIN].under == 0);
    assert_null(tune.stings[STING_PRIZE].track.path);
    assert_true(tune.call_count == 1 && tune.calls[0].mean_gap == 20);
    assert_ptr_equal(tune_track(&tune, 6), &tune.stings[STING_WIN].track);
    assert_null(tune_track(&tune, 7));
    tune_free(&tune);
}

SCRATCH_TEST(a_fault_is_located_and_leaves_silence)
{
    static const char *const cases[][2] = {
        {"{\"layers\": [}", "a.json:1:13: "},
        {"[]", "a.json: must be an object"},
        {"{\"format\": 2}", "needs a newer Squall"},
        {"{\"tempo\": 90}", "has no \"layers\""},
        {"{\"tempo\": 0}", "a.json: \"tempo\" must be"},
        {"{\"layers\": [\"band.ogg\"]}", "layer 1: must be an object"},
        {"{\"layers\": [{\"file\": \"band.ogg\"}, {}]}", "layer 2: \"file\" is missing"},
        {"{\"layers\": [{\"file\": \"bnad.ogg\"}]}", "layer 1: there is no file \"bnad.ogg\""},
        {"{\"layers\": [{\"file\": \"../../out.ogg\"}]}", "leads outside the pack"},
        {"{\"layers\": [{\"file\": \"band.ogg\", \"volume\": 80}]}", "layer 1: \"volume\" must be"},
        {"{\"layers\": [{\"file\": \"band.ogg\", \"when\": \"stage9\"}]}", "must be sneak, suspi"},
        {"{\"layers\": [{\"file\": \"band.ogg\", \"unless\": [3]}]}", "\"unless\" must be sneak"},
        {"{\"layers\": [1,2,3,4,5,6,7,8,9,10,11,12,13]}", "13 layers, and the limit is 12"},
        {"{\"calls\": [{\"file\": \"band.ogg\"}]}", "call 1: \"every\" is missing"},
        {"{\"stings\": {\"win\": {\"under\": 1}}}", "sting \"win\": \"file\" is missing"},
    };
    scratch_write(scratch, "out.ogg", "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *path = write_tune(scratch, cases[i][0]);
        Tune tune;
        Error error;
        assert_false(tune_read(&tune, path, ASSET_MUSIC, ASSETS, NULL, &error));
        assert_ptr_equal(strstr(error.text, path), error.text);
        assert_contains(error.text, cases[i][1]);
        assert_int_equal(tune_identity(&tune), 0);
    }
}

SCRATCH_TEST(a_misspelt_key_is_warned_of)
{
    const char *path = write_tune(scratch, "{\"bpm\": 90, \"stings\": {\"won\": {}}, \"layers\": "
                                           "[{\"file\": \"band.ogg\", \"wen\": \"chase\"}]}");
    Tune tune;
    Warnings warnings = {0};
    Error error;
    assert_true(tune_read(&tune, path, ASSET_MUSIC, ASSETS, &warnings, &error));
    assert_int_equal(warnings.count, 3);
    assert_contains(warnings.items[0].text, "a.json: \"bpm\" is not known");
    assert_contains(warnings.items[1].text, "a.json: layer 1: \"wen\" is not known");
    assert_contains(warnings.items[2].text, "a.json: stings: \"won\" is not known");
    tune_free(&tune);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_sample_of_format_1_reads_whole),
        scratch_unit_test(a_fault_is_located_and_leaves_silence),
        scratch_unit_test(a_misspelt_key_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
