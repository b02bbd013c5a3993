#include "bindings_page.h"

#include <stdio.h>
#include <string.h>

#include "squall/app/preferences.h"
#include "squall/base/language.h"
#include "squall/platform/prompts.h"

static const Nanoseconds listening_time = SECONDS(6);

static const MenuItem actions[ACTION_COUNT] = {
    [ACTION_LEFT] = {TR_NOOP("Left"), .help = TR_NOOP("Run left.")},
    [ACTION_RIGHT] = {TR_NOOP("Right"), .help = TR_NOOP("Run right.")},
    [ACTION_UP] = {TR_NOOP("Up"), .help = TR_NOOP("Climb, or reel the rope in.")},
    [ACTION_DOWN] = {TR_NOOP("Down"), .help = TR_NOOP("Slide, climb down, or let the rope out.")},
    [ACTION_JUMP] = {TR_NOOP("Jump"), .help = TR_NOOP("Hold it for height.")},
    [ACTION_ATTACK] = {TR_NOOP("Cutlass"), .help = TR_NOOP("Strike what is in front of you.")},
    [ACTION_FIRE] = {TR_NOOP("Pistol"), .help = TR_NOOP("The mouse or the right stick aims.")},
    [ACTION_USE] = {TR_NOOP("Use"), .help = TR_NOOP("Throw a lever, or hide in or tip a barrel.")},
    [ACTION_SNEAK] = {TR_NOOP("Sneak"),
                      .help = TR_NOOP("Hold it to move quietly. Assists can make it a toggle.")},
    [ACTION_HOOK] = {TR_NOOP("Hook"),
                     .help =
                         TR_NOOP("Hold it to swing from a ring. Assists can make it a toggle.")},
    [ACTION_THROW] = {TR_NOOP("Throw"),
                      .help = TR_NOOP("Tap to uncork the bottle, or hold and let go to lob it.")},
    [ACTION_RESTART] = {TR_NOOP("Restart"),
                        .help = TR_NOOP("Back to the checkpoint; held, back to the start.")},
};

static MenuItem action_item(const App *app, const BindingsPage *page, Action action)
{
    MenuItem item = actions[action];
    if (page->is_listening && action == page->action) {
        int seconds = (int)((page->listening_ends - app->now) / SECONDS(1)) + 1;
        snprintf(item.value, sizeof item.value,
                 page->device == DEVICE_PAD ? tr("Press a button… %d") : tr("Press a key… %d"),
                 seconds);
        item.help =
            TR_NOOP("Whatever else had it gives it up. Nothing is ever left without a button.");
        return item;
    }
    const Controls *controls = &app->controls;
    const Bindings *bindings = &controls->layouts[page->layout];
    for (int i = 0; i < bindings_count(bindings, action, page->device); i++) {
        text_append(
            item.value, sizeof item.value, "{=%s}",
            prompt_picture(bindings->slots[action][page->device][i], pads_style(&controls->pads)));
    }
    return item;
}

int bindings_page_fill(const App *app, const BindingsPage *page, MenuItem *items)
{
    int count = 0;
    for (; count < ACTION_COUNT; count++) {
        items[count] = action_item(app, page, action_in_order(count));
    }
    if (page->device == DEVICE_PAD) {
        bool has_pad = pads_current(&app->controls.pads) != NULL;
        items[count++] = (MenuItem){
            TR_NOOP("Map this pad…"), .is_disabled = !has_pad,
            .help = has_pad
                        ? TR_NOOP("If its buttons are mixed up or dead, press each one in turn.")
                        : TR_NOOP("Plug in a pad first.")};
    }
    items[count++] =
        (MenuItem){TR_NOOP("Reset"), .help = TR_NOOP("Go back to the usual controls.")};
    return count;
}

// LAYOUT_USUAL unless it is a half of the keyboard.
static Layout other_half(Layout layout)
{
    return layout == LAYOUT_LEFT_KEYS    ? LAYOUT_RIGHT_KEYS
           : layout == LAYOUT_RIGHT_KEYS ? LAYOUT_LEFT_KEYS
                                         : LAYOUT_USUAL;
}

static bool is_other_halfs(const App *app, Layout layout, Binding binding)
{
    Layout other = other_half(layout);
    return other != LAYOUT_USUAL && bindings_find(&app->controls.layouts[other], binding) >= 0;
}

// The other half of the keyboard is reset too if it has taken one of this half's keys.
static void reset(App *app, Layout layout, Device device)
{
    bool clashes = false;
    Bindings bindings = app->controls.layouts[layout];
    Bindings usual = bindings_default(layout);
    for (int action = 0; action < ACTION_COUNT; action++) {
        memcpy(bindings.slots[action][device], usual.slots[action][device],
               sizeof usual.slots[action][device]);
        clashes |= is_other_halfs(app, layout, usual.slots[action][device][0]);
    }
    preferences_set_bindings(app, layout, &bindings);
    if (clashes) {
        bindings = bindings_default(other_half(layout));
        preferences_set_bindings(app, other_half(layout), &bindings);
        messages_notify(&app->messages, "Both halves of the keyboard have their usual keys again");
    }
}

void bindings_page_choose(App *app, BindingsPage *page, int row)
{
    if (row < ACTION_COUNT) {
        page->is_listening = true;
        page->action = action_in_order(row);
        page->listening_ends = app->now + listening_time - 1;
    } else if (row == ACTION_COUNT && page->device == DEVICE_PAD) {
        app_push(app, SCREEN_MAP_PAD, (ScreenArguments){0});
    } else {
        reset(app, page->layout, page->device);
    }
}

static void tell_loser(App *app, const Bindings *bindings, Action loser, Binding lost)
{
    PadStyle style = pads_style(&app->controls.pads);
    Binding left = bindings->slots[loser][binding_device(lost)][0];
    messages_notify(&app->messages, "%s had %s, and is now on %s", tr(actions[loser].label),
                    prompt_words(lost, style), prompt_words(left, style));
}

// Pausing, or anything on the other device, calls it off.
void bindings_page_listen(App *app, BindingsPage *page, Gesture gesture)
{
    if (gesture.pressed.type == BINDING_NONE) {
        return;
    }
    Bindings bindings = app->controls.layouts[page->layout];
    int owner = bindings_find(&bindings, gesture.pressed);
    if (gesture.pauses || binding_device(gesture.pressed) != page->device) {
        sounds_play_cue(&app->sounds, CUE_MENU_BACK);
    } else if (is_other_halfs(app, page->layout, gesture.pressed)) {
        sounds_play_cue(&app->sounds, CUE_MENU_DENY);
        messages_notify(&app->messages, "The other half of the keyboard has %s",
                        prompt_words(gesture.pressed, PAD_XBOX));
        return;
    } else if (bindings_assign(&bindings, page->action, gesture.pressed)) {
        sounds_play_cue(&app->sounds, CUE_MENU_ACCEPT);
        preferences_set_bindings(app, page->layout, &bindings);
        if (owner >= 0 && owner != (int)page->action) {
            tell_loser(app, &bindings, (Action)owner, gesture.pressed);
        }
    } else {
        sounds_play_cue(&app->sounds, CUE_MENU_DENY);
        return;
    }
    page->is_listening = false;
}

void bindings_page_tick(BindingsPage *page, Nanoseconds now)
{
    page->is_listening = page->is_listening && now < page->listening_ends;
}
