#include <SDL.h>

#include "squall/base/fixed.h"
#include "squall/base/rng.h"
#include "squall/platform/bindings_text.h"
#include "squall/platform/prompts.h"
#include "support/check.h"

static Binding key(SDL_Scancode position)
{
    return (Binding){BINDING_KEY, (int)position};
}

TEST(the_defaults_are_the_published_ones)
{
    const Binding expected[ACTION_COUNT][4] = {
        [ACTION_LEFT] = {key(SDL_SCANCODE_LEFT), key(SDL_SCANCODE_A)},
        [ACTION_RIGHT] = {key(SDL_SCANCODE_RIGHT), key(SDL_SCANCODE_D)},
        [ACTION_UP] = {key(SDL_SCANCODE_UP), key(SDL_SCANCODE_W)},
        [ACTION_DOWN] = {key(SDL_SCANCODE_DOWN), key(SDL_SCANCODE_S)},
        [ACTION_JUMP] = {key(SDL_SCANCODE_SPACE),
                         key(SDL_SCANCODE_Z),
                         {BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_A}},
        [ACTION_ATTACK] = {key(SDL_SCANCODE_X),
                           key(SDL_SCANCODE_J),
                           {BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_X}},
        [ACTION_FIRE] = {key(SDL_SCANCODE_C),
                         key(SDL_SCANCODE_K),
                         {BINDING_MOUSE, SDL_BUTTON_LEFT},
                         {BINDING_PAD_PLUS, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}},
        [ACTION_USE] = {key(SDL_SCANCODE_E), {BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_Y}},
        [ACTION_SNEAK] = {key(SDL_SCANCODE_LSHIFT),
                          key(SDL_SCANCODE_RSHIFT),
                          {BINDING_PAD_PLUS, SDL_CONTROLLER_AXIS_TRIGGERLEFT}},
        [ACTION_RESTART] = {key(SDL_SCANCODE_BACKSPACE)},
        [ACTION_HOOK] = {key(SDL_SCANCODE_V),
                         key(SDL_SCANCODE_L),
                         {BINDING_MOUSE, SDL_BUTTON_RIGHT},
                         {BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}},
        [ACTION_THROW] = {key(SDL_SCANCODE_F),
                          key(SDL_SCANCODE_B),
                          {BINDING_MOUSE, SDL_BUTTON_MIDDLE},
                          {BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_B}},
    };
    Bindings bindings = bindings_default(LAYOUT_USUAL);
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < 4 && expected[action][i].type != BINDING_NONE; i++) {
            assert_int_equal(bindings_find(&bindings, expected[action][i]), action);
        }
    }
}

TEST(taking_an_action_s_only_key_gives_it_another_in_exchange)
{
    Bindings bindings = bindings_default(LAYOUT_USUAL);
    assert_true(bindings_assign(&bindings, ACTION_JUMP, key(SDL_SCANCODE_E)));
    assert_int_equal(bindings_find(&bindings, key(SDL_SCANCODE_E)), ACTION_JUMP);
    assert_int_equal(bindings_find(&bindings, key(SDL_SCANCODE_SPACE)), ACTION_USE);
    assert_int_equal(bindings_find(&bindings, key(SDL_SCANCODE_Z)), ACTION_JUMP);
}

TEST(the_game_s_own_keys_cannot_be_taken)
{
    Bindings bindings = bindings_default(LAYOUT_USUAL);
    assert_false(bindings_assign(&bindings, ACTION_JUMP, key(SDL_SCANCODE_ESCAPE)));
    assert_false(bindings_assign(&bindings, ACTION_JUMP, key(SDL_SCANCODE_F3)));
    assert_false(bindings_assign(&bindings, ACTION_JUMP,
                                 (Binding){BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_START}));
    assert_int_equal(bindings_find(&bindings, key(SDL_SCANCODE_SPACE)), ACTION_JUMP);
}

TEST(no_run_of_rebindings_leaves_an_action_without_a_key)
{
    Rng rng = {3};
    Bindings bindings = bindings_default(LAYOUT_USUAL);
    for (int i = 0; i < 2000; i++) {
        Action changed = (Action)rng_range(&rng, 0, ACTION_COUNT - 1);
        Binding binding = {BINDING_KEY, rng_range(&rng, SDL_SCANCODE_A, SDL_SCANCODE_Z)};
        assert_true(bindings_assign(&bindings, changed, binding));
        assert_int_equal(bindings_find(&bindings, binding), changed);
        for (int action = 0; action < ACTION_COUNT; action++) {
            Binding first = bindings.slots[action][DEVICE_KEYBOARD][0];
            assert_int_equal(bindings_find(&bindings, first), action);
        }
    }
}

TEST(every_default_has_a_name_and_reads_back_from_a_file)
{
    Bindings bindings = bindings_default(LAYOUT_USUAL);
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (int slot = 0; slot < DEVICE_COUNT * BINDING_SLOTS; slot++) {
            Binding binding = bindings.slots[action][slot / BINDING_SLOTS][slot % BINDING_SLOTS];
            char text[BINDING_NAME_SIZE];
            Binding read;
            assert_true(binding_parse(binding_format(binding, text), &read));
            assert_true(binding_equal(read, binding));
            assert_string_not_equal(prompt_words(binding, PAD_XBOX), "");
        }
    }
    assert_false(binding_parse("key:99999", &(Binding){0}));
}

TEST(a_word_that_cannot_be_used_is_named_and_costs_only_itself)
{
    const char *lists[ACTION_COUNT];
    for (int action = 0; action < ACTION_COUNT; action++) {
        lists[action] = "";
    }
    lists[ACTION_JUMP] = " KEY:20,\tkey:20 space key:41 pad:b";
    lists[ACTION_USE] = "key:20";
    Warnings notices = {0};
    Bindings bindings = bindings_read(LAYOUT_USUAL, lists, &notices);
    assert_string_equal(bindings_write(&bindings, ACTION_JUMP).text, "key:20 pad:b");
    assert_string_equal(bindings_write(&bindings, ACTION_USE).text, "key:8 pad:y");
    assert_string_equal(bindings_write(&bindings, ACTION_THROW).text, "key:9 key:5 mouse:2 pad:a");
    assert_int_equal(notices.count, 4);
    assert_contains(notices.items[0].text, "\"jump\" cannot be \"space\": it is not a binding");
    assert_contains(notices.items[1].text, "keeps that for itself");
    assert_contains(notices.items[2].text, "\"use\" cannot be \"key:20\": \"jump\" has it");
    assert_contains(notices.items[3].text, "\"throw\" is on the pad's A");
}

static Binding random_binding(Rng *rng)
{
    static const Binding lasts[] = {{BINDING_KEY, SDL_SCANCODE_Z},
                                    {BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
                                    {BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
                                    {BINDING_PAD_PLUS, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}};
    Binding last = lasts[rng_range(rng, 0, COUNT_OF(lasts) - 1)];
    return (Binding){last.type, rng_range(rng, 0, last.code)};
}

TEST(any_lists_give_every_action_something_and_nothing_two_jobs)
{
    Rng rng = {5};
    for (int trial = 0; trial < 100; trial++) {
        Phrase texts[ACTION_COUNT] = {0};
        const char *lists[ACTION_COUNT];
        for (int action = 0; action < ACTION_COUNT; action++) {
            for (int count = rng_range(&rng, 0, trial / 8); count > 0; count--) {
                char word[BINDING_NAME_SIZE];
                text_append(texts[action].text, PHRASE_SIZE, "%s ",
                            binding_format(random_binding(&rng), word));
            }
            lists[action] = texts[action].text;
        }
        Bindings bindings = bindings_read(LAYOUT_USUAL, lists, NULL);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            for (Device device = 0; device < DEVICE_COUNT; device++) {
                assert_true(bindings_count(&bindings, action, device) > 0);
                for (int slot = 0; slot < bindings_count(&bindings, action, device); slot++) {
                    assert_int_equal(bindings_find(&bindings, bindings.slots[action][device][slot]),
                                     action);
                }
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_the_published_ones),
        cmocka_unit_test(taking_an_action_s_only_key_gives_it_another_in_exchange),
        cmocka_unit_test(the_game_s_own_keys_cannot_be_taken),
        cmocka_unit_test(no_run_of_rebindings_leaves_an_action_without_a_key),
        cmocka_unit_test(every_default_has_a_name_and_reads_back_from_a_file),
        cmocka_unit_test(a_word_that_cannot_be_used_is_named_and_costs_only_itself),
        cmocka_unit_test(any_lists_give_every_action_something_and_nothing_two_jobs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
