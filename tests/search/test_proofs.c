// Every campaign level has all of its proofs, and they hold, as does any Captain's run.
// ./run prove remakes them.
#include <stdlib.h>

#include "squall/catalog/level_proof.h"
#include "squall/catalog/levels.h"
#include "squall/formats/map_level.h"
#include "squall/search/proofs.h"
#include "support/check.h"

static int count_broken_proofs(const char *level_path)
{
    Error error;
    Level *level = map_load_level(level_path, NULL, &error);
    if (!level) {
        print_error("%s\n", error.text);
        return 1;
    }

    int count = 0;
    int broken = 0;
    Proof *proofs = proofs_list(level, &count);
    for (int i = 0; i < count; i++) {
        char path[FILE_PATH_SIZE];
        proof_path(path, &proofs[i], level_path, SOURCE_DIR "/tests/proofs");
        if (!proof_holds(&proofs[i], level, path, &error)) {
            print_error("%s\n", error.text);
            broken++;
        }
    }
    free(proofs);

    char path[FILE_PATH_SIZE];
    if (file_exists(level_proof_captain_path(level_path, path)) &&
        !proof_holds(&(Proof){.options = solver_defaults()}, level, path, &error)) {
        print_error("%s\n", error.text);
        broken++;
    }
    level_destroy(level);
    return broken;
}

TEST(every_level_is_proved)
{
    LevelList levels = {0};
    level_list_add_folder(&levels, SOURCE_DIR "/levels");
    assert_true(levels.count > 0);

    int broken = 0;
    for (int i = 0; i < levels.count; i++) {
        broken += count_broken_proofs(levels.items[i].path);
    }
    level_list_free(&levels);
    assert_int_equal(broken, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
