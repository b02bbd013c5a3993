// What every level in levels/ owes the player.
#include <stdlib.h>
#include <string.h>

#include "squall/base/memory.h"
#include "squall/catalog/levels.h"
#include "squall/formats/map_level.h"
#include "squall/formats/replay.h"
#include "squall/game/records.h"
#include "support/remake.h"
#include "support/scratch.h"

#define LEVELS_FOLDER SOURCE_DIR "/levels"
#define SKETCHES_FOLDER SOURCE_DIR "/assets/source/levels"

enum {
    GEMS_IN_A_LEVEL = 3,
    LAST_BEFORE_STORMS = 20, // by the number in its name
    SHORTEST_ROUTE = 20 * TICKS_PER_SECOND,
    SHORTEST_STORM = 12 * TICKS_PER_SECOND,
    LONGEST_STORM = 45 * TICKS_PER_SECOND,
};

// One shipped level, loaded once for all of the checks.
typedef struct {
    const char *name;
    const char *path;
    Level *level;
    Warnings warnings;
} Subject;

static void expect(const Subject *subject, bool holds, const char *fault)
{
    if (!holds) {
        fail_msg("%s: %s", subject->name, fault);
    }
}

static bool is_storm(const Subject *subject)
{
    return strtol(subject->name, NULL, 10) > LAST_BEFORE_STORMS;
}

static void check_contents(const Subject *subject)
{
    const Level *level = subject->level;
    const char *title = level->settings[LEVEL_TITLE].text;

    expect(subject, subject->warnings.count == 0, subject->warnings.items[0].text);
    expect(subject, level->gems.count == (is_storm(subject) ? 0 : GEMS_IN_A_LEVEL),
           "it needs three gems, or none in a Storm level");
    expect(subject, is_storm(subject) || (level->placed_traits & TRAIT_CHECKPOINT),
           "it has no checkpoint");
    expect(subject, title != NULL && title[0] != '\0', "it has no title");
    expect(subject, theme_is_island(level->settings[LEVEL_THEME].text), "it has no theme");
}

// Only the proof's length matters here: the test of the proofs plays it.
static void check_times(const Subject *subject, Scratch *scratch)
{
    const char *path = scratch_format(scratch, LEVELS_FOLDER "/%s.replay", subject->name);
    Replay proof = {0};
    Error error;
    expect(subject, replay_load(&proof, path, &error), error.text);
    int ticks = proof.inputs.ticks;
    replay_free(&proof);

    Prizes prizes = records_prizes(subject->level, subject->path);
    expect(subject, ticks >= (is_storm(subject) ? SHORTEST_STORM : SHORTEST_ROUTE),
           "its proof is too short");
    expect(subject, !is_storm(subject) || ticks <= LONGEST_STORM, "its proof is too long");
    expect(subject, ticks <= prizes.par, "its proof misses its par time");
    expect(subject, prizes.captain > 0, "it has no Captain's run");
    expect(subject, prizes.captain < prizes.par, "the Captain's time is no harder than par");
}

static void check_plan(const Subject *subject, Scratch *scratch)
{
    static const char *const headings[] = {"# Idea: ", "# Shape: ", "# Landmark: ", "# Moment: "};
    expect(subject, subject->level->rules->number == RULES_NEWEST, "it is under old rules");
    const char *source =
        scratch_read(scratch, scratch_format(scratch, SKETCHES_FOLDER "/%s.txt", subject->name));
    for (int i = 0; i < COUNT_OF(headings); i++) {
        expect(subject, strstr(source, headings[i]),
               "its sketch does not begin with its idea, shape, landmark and moment");
    }
    expect(subject, subject->level->needs != 0, "it names no move that it needs");
}

static void check_sketch(const Subject *subject, Scratch *scratch)
{
    const char *source = scratch_format(scratch, SKETCHES_FOLDER "/%s.txt", subject->name);
    Error error;
    expect(subject, remake_matches(scratch, source, subject->path, &error), error.text);
}

static void check_level(void **state)
{
    const LevelEntry *entry = *state;
    Subject subject = {.name = entry->name, .path = entry->path};
    Error error;
    subject.level = map_load_level(subject.path, &subject.warnings, &error);
    if (subject.level == NULL) {
        fail_msg("%s", error.text);
        return;
    }

    void *scratch = NULL;
    assert_int_equal(scratch_open(&scratch), 0);
    check_contents(&subject);
    check_times(&subject, scratch);
    check_plan(&subject, scratch);
    check_sketch(&subject, scratch);
    scratch_close(&scratch);
    level_destroy(subject.level);
}

// Each level is a test of its own, so that one fault does not hide another.
int main(void)
{
    LevelList list = {0};
    level_list_add_folder(&list, LEVELS_FOLDER);

    int failures = list.count == 0;
    for (int i = 0; i < list.count; i++) {
        const struct CMUnitTest tests[] = {
            {.name = list.items[i].name, .test_func = check_level, .initial_state = &list.items[i]},
        };
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    level_list_free(&list);
    return failures != 0;
}
