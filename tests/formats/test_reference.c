// The files that are made from the property tables must be up to date.
#include <string.h>

#include "squall/formats/reference.h"
#include "squall/sim/actor.h"
#include "support/process.h"

SCRATCH_TEST(the_project_and_the_page_are_not_stale)
{
    static const char *const made[] = {"assets/squall.tiled-project", "docs/actors.md"};

    assert_int_equal(run_squall(scratch, "reference", scratch->folder).status, 0);
    for (int i = 0; i < COUNT_OF(made); i++) {
        const char *kept =
            scratch_read(scratch, scratch_format(scratch, SOURCE_DIR "/%s", made[i]));
        if (strcmp(kept, scratch_read(scratch, made[i])) != 0) {
            fail_msg("%s is stale: run `squall reference .` at the top of the project", made[i]);
        }
    }
}

static const cJSON *find_named(const cJSON *list, const char *name)
{
    const cJSON *found = NULL;
    for (const cJSON *item = list->child; item; item = item->next) {
        if (strcmp(json_member(item, "name")->valuestring, name) == 0) {
            assert_null(found);
            found = item;
        }
    }
    return found;
}

static void check_member(const cJSON *types, const cJSON *member, const Property *property)
{
    assert_non_null(member);
    const cJSON *written = json_member(member, "value");
    Value value;
    Error error;
    if (cJSON_IsString(written)) {
        assert_true(property_parse(property, written->valuestring, &value, &error));
    } else {
        double number = cJSON_IsBool(written) ? cJSON_IsTrue(written) : written->valuedouble;
        assert_true(property_from_number(property, number, &value, &error));
    }
    assert_int_equal(value.number, property_default(property).number);

    if (property->type == PROPERTY_CHOICE) {
        const cJSON *type = find_named(types, json_member(member, "propertyType")->valuestring);
        const cJSON *chosen = cJSON_GetArrayItem(json_member(type, "values"), value.number);
        assert_string_equal(cJSON_GetStringValue(chosen), property->fallback);
    }
}

// Tiled saves only what differs from a class's defaults, so they must be the game's own.
TEST(each_placeable_kind_is_one_class_with_the_games_defaults)
{
    cJSON *project = reference_tiled_project();
    const cJSON *types = json_member(project, "propertyTypes");
    for (int index = 0; index < KIND_COUNT; index++) {
        const ActorKind *kind = actor_kind(index);
        const cJSON *type = find_named(types, kind->name);
        assert_int_equal(type == NULL, (kind->traits & TRAIT_SPAWNED) != 0);
        for (int i = 0; type && i < kind->properties.count; i++) {
            const Property *property = &kind->properties.rows[i];
            check_member(types, find_named(json_member(type, "members"), property->name), property);
        }
    }
    cJSON_Delete(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_project_and_the_page_are_not_stale),
        cmocka_unit_test(each_placeable_kind_is_one_class_with_the_games_defaults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
