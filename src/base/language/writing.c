#include "squall/base/writing.h"

#include "squall/base/fixed.h"
#include "squall/base/utf8.h"

static const WritingSystem systems[] = {
    {0x0590, 0x05ff, "Hebr", true},  {0x0600, 0x06ff, "Arab", true},
    {0x0700, 0x074f, "Syrc", true},  {0x0780, 0x07bf, "Thaa", true},
    {0x0900, 0x097f, "Deva", false}, {0x0980, 0x09ff, "Beng", false},
    {0x0a00, 0x0a7f, "Guru", false}, {0x0a80, 0x0aff, "Gujr", false},
    {0x0b00, 0x0b7f, "Orya", false}, {0x0b80, 0x0bff, "Taml", false},
    {0x0c00, 0x0c7f, "Telu", false}, {0x0c80, 0x0cff, "Knda", false},
    {0x0d00, 0x0d7f, "Mlym", false}, {0x0d80, 0x0dff, "Sinh", false},
    {0x0e00, 0x0e7f, "Thai", false}, {0x0e80, 0x0eff, "Laoo", false},
    {0x0f00, 0x0fff, "Tibt", false}, {0x1000, 0x109f, "Mymr", false},
    {0x1780, 0x17ff, "Khmr", false},
};

const WritingSystem *writing_system_of(uint32_t character)
{
    for (int i = 0; i < COUNT_OF(systems) && character >= systems[i].first; i++) {
        if (character <= systems[i].last) {
            return &systems[i];
        }
    }
    return NULL;
}

size_t writing_run_length(const char *text, size_t limit)
{
    const char *end = text;
    const WritingSystem *system = writing_system_of(utf8_take(&end));
    for (const char *next = end; system && (size_t)(end - text) < limit && *end; end = next) {
        if (writing_system_of(utf8_take(&next)) != system || next - text >= WRITING_RUN_SIZE) {
            break;
        }
    }
    return (size_t)(end - text);
}

bool writing_runs_leftward(const char *text)
{
    const WritingSystem *system = *text ? writing_system_of(utf8_take(&text)) : NULL;
    return system && system->runs_leftward;
}
