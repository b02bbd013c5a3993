#include <io.h>

#include "win32.h"

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}

static bool is_console(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

bool system_stderr_is_terminal(void)
{
    return is_console(stderr);
}

static bool identify_file(FILE *stream, BY_HANDLE_FILE_INFORMATION *facts)
{
    return GetFileType(handle_of(stream)) == FILE_TYPE_DISK &&
           GetFileInformationByHandle(handle_of(stream), facts);
}

bool system_outputs_are_joined(void)
{
    BY_HANDLE_FILE_INFORMATION out;
    BY_HANDLE_FILE_INFORMATION err;
    if (identify_file(stdout, &out) && identify_file(stderr, &err)) {
        return out.dwVolumeSerialNumber == err.dwVolumeSerialNumber &&
               out.nFileIndexHigh == err.nFileIndexHigh && out.nFileIndexLow == err.nFileIndexLow;
    }
    return handle_of(stdout) == handle_of(stderr) || (is_console(stdout) && is_console(stderr));
}

// Explorer gives a program no console, and nowhere else to print.
bool system_is_from_launcher(void)
{
    DWORD type = GetFileType(handle_of(stderr));
    return GetConsoleOutputCP() == 0 && type != FILE_TYPE_DISK && type != FILE_TYPE_PIPE;
}

bool system_may_have_gpu(void)
{
    return true;
}
