#include "squall/formats/labels.h"

#include "squall/base/language.h"

const char *label_of_kind(const char *name)
{
    return tr_context("kind", name);
}

const char *label_of_property(const char *name)
{
    return tr_context("property", name);
}

const char *label_of_choice(const char *name)
{
    return tr_context("choice", name);
}

const char *label_of_prop(const char *name)
{
    return tr_context("prop", name);
}

const char *label_in_audit(const char *name)
{
    return tr_context("audit", name);
}

Phrase label_in_full(const char *label, const char *name)
{
    Phrase capitalised = phrase_capitalised(label);
    return text_equal_any_case(label, name) ? capitalised
                                            : phrase_format("%s (%s)", capitalised.text, name);
}
