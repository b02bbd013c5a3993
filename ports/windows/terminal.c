// squall.com. A shell does not wait for a program with windows, nor take its exit status. So this
// console program runs squall.exe and waits for it, and a shell that is told `squall` prefers it.
#define WIN32_LEAN_AND_MEAN
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

enum {
    LONGEST_PATH = 32768
};

// The game shares the console, so it hears Ctrl+C for itself.
static BOOL WINAPI keep_waiting(DWORD event)
{
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

int main(void)
{
    wchar_t game[LONGEST_PATH];
    DWORD length = GetModuleFileNameW(NULL, game, LONGEST_PATH);
    if (length < wcslen(L"com")) {
        return EXIT_FAILURE;
    }
    wcscpy(game + length - wcslen(L"com"), L"exe");

    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION child;
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (!CreateProcessW(game, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup,
                        &child)) {
        fprintf(stderr, "error: squall.exe must be beside this program (Windows error %lu)\n",
                GetLastError());
        return EXIT_FAILURE;
    }
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
