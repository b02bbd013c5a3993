// squall sim, as a script sees it: when it stops, and what its lines hold.
#include <string.h>

#include "squall/formats/json.h"
#include "support/process.h"

static const char program[] = SQUALL_PROGRAM;
static const char room[] = ROOM_LEVEL;
static const char way_out[] = SOURCE_DIR "/tests/app/room/room.txt";

// Every line of a traced run, the summary last, as one array.
static cJSON *trace(Scratch *scratch, const char *level, const char *script, const char *setting)
{
    Outcome outcome = process_run_with_input(
        scratch, WORDS(program, "sim", level, "--trace", "--input", "-", "--set", setting), script);
    assert_int_equal(outcome.status, 0);
    cJSON *lines = cJSON_CreateArray();
    for (const char *line = outcome.out; *line; line++) {
        cJSON *object = cJSON_ParseWithOpts(line, &line, false);
        assert_true(cJSON_IsObject(object) && *line == '\n');
        cJSON_AddItemToArray(lines, object);
    }
    return lines;
}

static double number(const cJSON *object, const char *key)
{
    assert_true(cJSON_IsNumber(json_member(object, key)));
    return cJSON_GetNumberValue(json_member(object, key));
}

static const char *text(const cJSON *object, const char *key)
{
    assert_true(cJSON_IsString(json_member(object, key)));
    return cJSON_GetStringValue(json_member(object, key));
}

static const cJSON *player_at(const cJSON *lines, int tick)
{
    return json_member(cJSON_GetArrayItem(lines, tick), "player");
}

// The first in any line's `list` whose `key` is `value`.
static const cJSON *find(const cJSON *lines, const char *list, const char *key, const char *value)
{
    for (const cJSON *line = lines->child; line->next; line = line->next) {
        for (const cJSON *item = json_member(line, list)->child; item; item = item->next) {
            if (strcmp(text(item, key), value) == 0) {
                return item;
            }
        }
    }
    fail_msg("nothing in %s has the %s %s", list, key, value);
    return NULL;
}

SCRATCH_TEST(the_room_is_played_to_its_exit_by_its_script)
{
    const char *summary = run_squall(scratch, "sim", room, "--input", way_out).out;
    assert_contains(summary, "{\"result\":\"won\",\"ticks\":");
    assert_contains(summary, ",\"deaths\":0,\"hash\":\"");
    assert_between((int)number_after(summary, "ticks"), 100, 200);

    // Winning stops it, whatever --ticks says, and tracing changes nothing.
    Outcome traced =
        run_squall(scratch, "sim", room, "--input", way_out, "--ticks", "999", "--trace");
    assert_contains(traced.out, summary);
    assert_contains(traced.out, "{\"type\":\"win\"");
}

SCRATCH_TEST(it_stops_after_the_ticks_asked_for_or_else_with_the_script)
{
    scratch_write(scratch, "short", "# a comment\n5 right\n2\n");
    scratch_write(scratch, "long", "5 right\n35\n");
    assert_contains(run_squall(scratch, "sim", room).out, "\"running\",\"ticks\":0,");
    assert_contains(run_squall(scratch, "sim", room, "--input", "short").out, "\"ticks\":7,");
    assert_contains(run_squall(scratch, "sim", room, "--input", "long", "--ticks=3").out,
                    "\"ticks\":3,");
    assert_string_equal(run_squall(scratch, "sim", room, "--input", "short", "--ticks", "40").out,
                        run_squall(scratch, "sim", room, "--input", "long").out);
}

SCRATCH_TEST(the_first_line_is_the_level_as_loaded)
{
    const char *out = run_squall(scratch, "sim", room, "--trace").out;
    assert_contains(out, "{\"tick\":0,\"player\":{\"x\":18,\"y\":120,\"w\":12,\"h\":24,\"vx\":0,"
                         "\"vy\":0,\"hit_x\":0,\"hit_y\":1,\"grounded\":true,\"anim\":\"idle\"");
    assert_contains(out, "{\"id\":1,\"kind\":\"platform\",\"x\":48,\"y\":64,\"w\":48,\"h\":8,");
    assert_contains(out, "\"events\":[]}\n{\"result\"");
}

SCRATCH_TEST(flags_and_animations_follow_the_hero)
{
    cJSON *lines = trace(scratch, room, "30 left\n25 jump\n35\n10 right", "airjump=0");
    assert_int_equal(cJSON_GetArraySize(lines), 102);
    for (int tick = 20; tick <= 30; tick++) {
        assert_true(number(cJSON_GetArrayItem(lines, tick), "tick") == tick);
        assert_true(number(player_at(lines, tick), "x") == 0);
        assert_true(number(player_at(lines, tick), "hit_x") == -1);
        assert_true(number(player_at(lines, tick), "hit_y") == 1);
    }
    const cJSON *rising = player_at(lines, 35);
    assert_string_equal(text(rising, "anim"), "jump");
    assert_true(number(rising, "vy") < 0 && number(rising, "hit_x") == 0);
    assert_true(number(rising, "hit_y") == 0 && cJSON_IsFalse(json_member(rising, "grounded")));
    assert_string_equal(text(player_at(lines, 62), "anim"), "fall");
    assert_string_equal(text(player_at(lines, 100), "anim"), "run");

    assert_true(number(find(lines, "events", "type", "jump"), "x") == 6);
    assert_true(number(find(lines, "events", "type", "land"), "y") == 144);
    assert_true(number(find(lines, "events", "type", "noise"), "radius") > 0);
    cJSON_Delete(lines);
}

SCRATCH_TEST(full_speed_comes_as_soon_whatever_it_is)
{
    static const int speeds[] = {60, 150, 960};
    for (size_t i = 0; i < sizeof speeds / sizeof speeds[0]; i++) {
        cJSON *lines =
            trace(scratch, room, "6 right", scratch_format(scratch, "run_speed=%d", speeds[i]));
        assert_true(number(player_at(lines, 5), "vx") < speeds[i]);
        assert_true(number(player_at(lines, 6), "vx") == speeds[i]);
        cJSON_Delete(lines);
    }
}

// The room with its coin, which is in the air above the one-way platform, made into something else.
static const char *room_with(Scratch *scratch, const char *kind)
{
    char *map = scratch_read(scratch, room);
    char *coin = strstr(map, "\"coin\"");
    assert_non_null(coin);
    scratch_copy(scratch, SOURCE_DIR "/tests/app/room/tiles.png", "tiles.png");
    return scratch_write(scratch, "other.tmj",
                         scratch_format(scratch, "%.*s\"%s%s", (int)(coin - map), map, kind,
                                        coin + strlen("\"coin")));
}

SCRATCH_TEST(guards_and_barrels_have_fields_of_their_own)
{
    cJSON *lines = trace(scratch, room_with(scratch, "guard"), "1 fire aim=270\n90", "god=1");
    const cJSON *guard = find(lines, "actors", "kind", "guard");
    assert_true(number(guard, "id") == 2);
    assert_string_equal(text(guard, "state"), "patrol");
    assert_true(cJSON_IsNull(cJSON_GetObjectItem(guard, "target")));
    guard = cJSON_GetArrayItem(json_member(cJSON_GetArrayItem(lines, 91), "actors"), 1);
    assert_int_equal(cJSON_GetArraySize(json_member(guard, "target")), 2);
    cJSON_Delete(lines);

    lines = trace(scratch, room_with(scratch, "barrel"), "1", "god=0");
    assert_true(number(find(lines, "actors", "kind", "barrel"), "fill") == 0);
    cJSON_Delete(lines);
}

SCRATCH_TEST(from_starts_at_a_checkpoint)
{
    Outcome outcome =
        run_squall(scratch, "sim", room_with(scratch, "checkpoint"), "--from", "2", "--trace");
    assert_contains(outcome.out, "\"player\":{\"x\":130,\"y\":56,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_room_is_played_to_its_exit_by_its_script),
        scratch_unit_test(it_stops_after_the_ticks_asked_for_or_else_with_the_script),
        scratch_unit_test(the_first_line_is_the_level_as_loaded),
        scratch_unit_test(flags_and_animations_follow_the_hero),
        scratch_unit_test(full_speed_comes_as_soon_whatever_it_is),
        scratch_unit_test(guards_and_barrels_have_fields_of_their_own),
        scratch_unit_test(from_starts_at_a_checkpoint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
