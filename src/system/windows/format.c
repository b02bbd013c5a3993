// A translation may reorder its arguments, as in "%2$s %1$d", which MinGW's printf cannot read. So
// the linker sends every snprintf and vsnprintf through here.
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ARGUMENTS = 32
};

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
int __real___mingw_vsnprintf(char *text, size_t size, const char *format, va_list arguments);
int __wrap___mingw_vsnprintf(char *text, size_t size, const char *format, va_list arguments);
// NOLINTEND(bugprone-reserved-identifier)

// On 64-bit Windows a va_list is only the address of a row of these, whatever their types.
typedef uint64_t ArgumentSlot;

// Copies the format without its numbers, and gives the arguments in the order of their use.
// Returns whether there were any numbers.
static bool put_in_order(const char *format, const ArgumentSlot *given, char *plain,
                         ArgumentSlot ordered[MOST_ARGUMENTS])
{
    int count = 0;
    while ((*plain++ = *format) != '\0') {
        if (*format++ != '%') {
            continue;
        }
        char *end = NULL;
        long number = strtol(format, &end, 10);
        if (*format == '%') {
            *plain++ = *format++;
        } else if (*end == '$' && number > 0 && count < MOST_ARGUMENTS) {
            ordered[count++] = given[number - 1];
            format = end + 1;
        }
    }
    return count > 0;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __wrap___mingw_vsnprintf(char *text, size_t size, const char *format, va_list arguments)
{
    char *plain = strchr(format, '$') ? malloc(strlen(format) + 1) : NULL;
    ArgumentSlot ordered[MOST_ARGUMENTS];
    int length = plain && put_in_order(format, (const ArgumentSlot *)arguments, plain, ordered)
                     ? __real___mingw_vsnprintf(text, size, plain, (va_list)ordered)
                     : __real___mingw_vsnprintf(text, size, format, arguments);
    free(plain);
    return length;
}
