#include <string.h>

#include "squall/base/language.h"

bool language_parse_code(const char *text, char code[LANGUAGE_CODE_SIZE])
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const char case_bit = 'a' ^ 'A';
    size_t language = strspn(text, letters);
    size_t length = strcspn(text, ".@");
    if (language < 2 || language > 3 || length >= LANGUAGE_CODE_SIZE ||
        (language < length && !strchr("-_", text[language]))) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        if (strchr(letters, text[i])) {
            code[i] = (char)(i < language ? text[i] | case_bit : text[i] & ~case_bit);
        } else if (strchr("-_0123456789", text[i])) {
            code[i] = (char)(text[i] == '-' ? '_' : text[i]);
        } else {
            return false;
        }
    }
    code[length] = '\0';
    return true;
}
