#include "squall/platform/bindings_text.h"

#include <string.h>

#include "binding_literals.h"
#include "squall/base/input.h"
#include "squall/base/language.h"
#include "squall/platform/prompts.h"

#define SEPARATORS " \t,"

// There are as many as there are actions. So if all are taken, some action has one to spare.
static const Binding spares[DEVICE_COUNT][ACTION_COUNT] = {
    [DEVICE_KEYBOARD] = {KEY(G), KEY(H), KEY(Q), KEY(R), KEY(T), KEY(Y), KEY(U), KEY(I), KEY(O),
                         KEY(P), KEY(N), KEY(M)},
    [DEVICE_PAD] = {PAD(A), PAD(B), PAD(X), PAD(Y), PAD(RIGHTSHOULDER), PAD(LEFTSHOULDER),
                    PLUS(TRIGGERRIGHT), PLUS(TRIGGERLEFT), PAD(RIGHTSTICK), PAD(LEFTSTICK),
                    PAD(BACK), PAD(DPAD_UP)},
};

Phrase bindings_write(const Bindings *bindings, Action action)
{
    Phrase list = {0};
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        for (int slot = 0; slot < bindings_count(bindings, action, device); slot++) {
            char word[BINDING_NAME_SIZE];
            text_append(list.text, PHRASE_SIZE, "%s%s", list.text[0] ? " " : "",
                        binding_format(bindings->slots[action][device][slot], word));
        }
    }
    return list;
}

static void append(Bindings *bindings, Action action, Binding binding)
{
    Device device = binding_device(binding);
    bindings->slots[action][device][bindings_count(bindings, action, device)] = binding;
}

static bool add_word(Bindings *bindings, Layout layout, Action action, const char *word,
                     Error *error)
{
    Binding binding;
    if (!binding_parse(word, &binding)) {
        return error_set(error, "it is not a binding such as key:44, mouse:1 or pad:a");
    }
    if (binding_is_reserved(binding)) {
        return error_set(error, "the game keeps that for itself");
    }
    if (!layout_has_device(layout, binding_device(binding))) {
        return error_set(error, "these bindings are for another device");
    }
    int owner = bindings_find(bindings, binding);
    if (owner >= 0) {
        return owner == (int)action || error_set(error, "\"%s\" has it", button_name(owner));
    }
    if (bindings_count(bindings, action, binding_device(binding)) == BINDING_SLOTS) {
        return error_set(error, "an action has at most %d on a device", BINDING_SLOTS);
    }
    append(bindings, action, binding);
    return true;
}

static void add_list(Bindings *bindings, Layout layout, Action action, const char *list,
                     Warnings *notices)
{
    while (*(list += strspn(list, SEPARATORS)) != '\0') {
        int length = (int)strcspn(list, SEPARATORS);
        Phrase word = phrase_format("%.*s", length, list);
        Error error;
        if (!add_word(bindings, layout, action, word.text, &error)) {
            warnings_add(notices, "\"%s\" cannot be \"%s\": %s.", button_name((int)action),
                         word.text, error.text);
        }
        list += length;
    }
}

static Phrase describe(Binding binding)
{
    bool on_pad = binding_device(binding) == DEVICE_PAD;
    return phrase_format(on_pad ? tr("the pad's %s") : "%s", prompt_words(binding, PAD_XBOX));
}

static void give_spare(Bindings *bindings, Action action, Device device, Warnings *notices)
{
    for (int i = 0; i < ACTION_COUNT; i++) {
        if (bindings_find(bindings, spares[device][i]) < 0) {
            append(bindings, action, spares[device][i]);
            return;
        }
    }
    for (Action other = 0; other < ACTION_COUNT; other++) {
        int count = bindings_count(bindings, other, device);
        if (count > 1) {
            Binding taken = bindings->slots[other][device][count - 1];
            bindings_assign(bindings, action, taken);
            warnings_add(notices, "\"%s\" gives up %s, as nothing is free.",
                         button_name((int)other), describe(taken).text);
            return;
        }
    }
}

// Says which of an action's defaults went to others, and what it has in their place.
static void tell_clashes(const Bindings *bindings, Layout layout, Action action, Device device,
                         Warnings *notices)
{
    Bindings usual = bindings_default(layout);
    for (int slot = 0; slot < bindings_count(&usual, action, device); slot++) {
        Binding wanted = usual.slots[action][device][slot];
        int owner = bindings_find(bindings, wanted);
        if (owner >= 0 && owner != (int)action) {
            warnings_add(notices, "\"%s\" has %s, so \"%s\" is on %s.", button_name(owner),
                         describe(wanted).text, button_name((int)action),
                         describe(bindings->slots[action][device][0]).text);
        }
    }
}

// Every default is handed out before any spare, so that a spare never displaces one.
static void complete(Bindings *bindings, Layout layout, Device device, Warnings *notices)
{
    Bindings usual = bindings_default(layout);
    bool is_unlisted[ACTION_COUNT];
    for (Action action = 0; action < ACTION_COUNT; action++) {
        is_unlisted[action] = bindings_count(bindings, action, device) == 0;
        for (int slot = 0; is_unlisted[action] && slot < bindings_count(&usual, action, device);
             slot++) {
            if (bindings_find(bindings, usual.slots[action][device][slot]) < 0) {
                append(bindings, action, usual.slots[action][device][slot]);
            }
        }
    }
    for (int i = 0; i < ACTION_COUNT; i++) {
        Action action = action_in_order(i);
        if (bindings_count(bindings, action, device) == 0) {
            give_spare(bindings, action, device, notices);
        }
        if (is_unlisted[action]) {
            tell_clashes(bindings, layout, action, device, notices);
        }
    }
}

Bindings bindings_read(Layout layout, const char *const lists[ACTION_COUNT], Warnings *notices)
{
    Bindings bindings = {0};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        add_list(&bindings, layout, action, lists[action], notices);
    }
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        if (layout_has_device(layout, device)) {
            complete(&bindings, layout, device, notices);
        }
    }
    return bindings;
}
