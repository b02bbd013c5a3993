// The game is linked as a program with windows, so Windows gives it no console. If it was started
// from one, it borrows that.
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

#include "win32.h"

enum {
    OUTPUT_BUFFER_BYTES = 1 << 16
};

// The C library's own reader of the command line, which its headers do not declare.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expands_wildcards,
                   int *new_mode);

// A stream that leads to a file or a pipe is left as it is.
static void connect_stream(FILE *stream, const char *device, const char *mode)
{
    int descriptor = _fileno(stream);
    intptr_t handle = descriptor >= 0 ? _get_osfhandle(descriptor) : -1;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    if (handle <= 0 || GetFileType((HANDLE)handle) == FILE_TYPE_UNKNOWN) {
        (void)!freopen(device, mode, stream);
    }
}

// Lines end as they do elsewhere, so that results can be compared. Without a buffer, a character's
// bytes would reach the console one by one, and be shown as rubbish.
static void connect_output(FILE *stream, bool has_console)
{
    connect_stream(stream, has_console ? "CONOUT$" : "NUL", "w+");
    _setmode(_fileno(stream), _O_BINARY);
    setvbuf(stream, NULL, _IOFBF, OUTPUT_BUFFER_BYTES);
}

static void free_arguments(char **arguments)
{
    for (char **argument = arguments; *argument; argument++) {
        free(*argument);
    }
    free(arguments);
}

// Windows' shells leave wildcards to the program. NULL if there is no memory.
static char **read_arguments(int *count)
{
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    char **arguments = __wgetmainargs(count, &wide, &environment, true, &(int){0}) == 0
                           ? calloc((size_t)*count + 1, sizeof *arguments)
                           : NULL;
    for (int i = 0; arguments && i < *count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        arguments[i] = malloc((size_t)size);
        if (!arguments[i]) {
            free_arguments(arguments);
            return NULL;
        }
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, arguments[i], size, NULL, NULL);
    }
    return arguments;
}

int system_run(int count, char **arguments, int (*program)(int count, char **arguments))
{
    // An empty drive or a full disk is an error like any other, and needs no box from Windows.
    SetErrorMode(SEM_FAILCRITICALERRORS);

    AttachConsole(ATTACH_PARENT_PROCESS);
    UINT code_page = GetConsoleOutputCP(); // 0 without a console
    SetConsoleOutputCP(CP_UTF8);
    connect_stream(stdin, code_page ? "CONIN$" : "NUL", "r");
    connect_output(stdout, code_page != 0);
    connect_output(stderr, code_page != 0);

    int status = EXIT_FAILURE;
    arguments = read_arguments(&count); // those given are in the system's code page
    if (arguments) {
        status = program(count, arguments);
        free_arguments(arguments);
    }
    fflush(NULL);
    SetConsoleOutputCP(code_page);
    return status;
}
