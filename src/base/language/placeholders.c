#include "placeholders.h"

#include <string.h>

enum {
    MOST_ARGUMENTS = 16,
    SPECIFIER_SIZE = 12,
};

// For each argument, all that follows its percent sign and its number, such as "02d".
typedef struct {
    char specifiers[MOST_ARGUMENTS][SPECIFIER_SIZE];
    int count;
} Arguments;

static const char digits[] = "0123456789";

// Reads "2$" as 1. Gives -1 if there is no number.
static int read_position(const char **at)
{
    size_t length = strspn(*at, digits);
    if (length == 0 || length > 2 || (*at)[length] != '$') {
        return -1;
    }
    int number = length == 1 ? (*at)[0] - '0' : ((*at)[0] - '0') * 10 + (*at)[1] - '0';
    *at += length + 1;
    return number > 0 ? number - 1 : MOST_ARGUMENTS;
}

static bool read_arguments(const char *format, Arguments *arguments)
{
    memset(arguments, 0, sizeof *arguments);
    int numbered = 0;
    for (const char *at = strchr(format, '%'); at; at = strchr(at + 1, '%')) {
        if (*++at == '%') {
            continue;
        }
        int position = read_position(&at);
        size_t length = strspn(at, "-+#.*0123456789");
        bool takes_width = memchr(at, '*', length) != NULL;
        length += strspn(at + length, "hlzjt");
        numbered += position >= 0;
        int index = position >= 0 ? position : arguments->count;
        arguments->count++;
        // A width that is itself an argument would upset the numbering.
        if (index >= MOST_ARGUMENTS || length + 1 >= SPECIFIER_SIZE ||
            (takes_width && position >= 0) || at[length] == '\0' ||
            !strchr("diuoxXfegcsp", at[length])) {
            return false;
        }
        memcpy(arguments->specifiers[index], at, length + 1);
        at += length;
    }
    return numbered == 0 || numbered == arguments->count;
}

bool placeholders_match(const char *original, const char *translation)
{
    Arguments wanted;
    Arguments given;
    return !read_arguments(original, &wanted) ||
           (read_arguments(translation, &given) && given.count == wanted.count &&
            memcmp(wanted.specifiers, given.specifiers, sizeof wanted.specifiers) == 0);
}
