#include <process.h>
#include <stdlib.h>

#include "win32.h"

struct SystemThread {
    HANDLE handle;
    void (*work)(void *context);
    void *context;
};

int64_t system_process_id(void)
{
    return GetCurrentProcessId();
}

// A denial means that the process is another user's.
bool system_process_is_running(int64_t id)
{
    if (id <= 0 || id != (DWORD)id) {
        return false;
    }
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (!process) {
        return GetLastError() == ERROR_ACCESS_DENIED;
    }
    bool is_running = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return is_running;
}

int system_processor_count(void)
{
    SYSTEM_INFO facts;
    GetSystemInfo(&facts);
    return (int)facts.dwNumberOfProcessors;
}

static unsigned WINAPI run_thread(void *argument)
{
    const SystemThread *thread = argument;
    thread->work(thread->context);
    return 0;
}

// Every thread gets the stack that the program was linked with.
SystemThread *system_thread_start(void (*work)(void *context), void *context)
{
    SystemThread *thread = malloc(sizeof *thread);
    if (!thread) {
        return NULL;
    }
    *thread = (SystemThread){.work = work, .context = context};
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, run_thread, thread, 0, NULL);
    if (!thread->handle) {
        free(thread);
        return NULL;
    }
    return thread;
}

void system_thread_join(SystemThread *thread)
{
    if (thread) {
        WaitForSingleObject(thread->handle, INFINITE);
        CloseHandle(thread->handle);
        free(thread);
    }
}

void system_thread_yield(void)
{
    SwitchToThread();
}

// A SystemSemaphore pointer is the handle itself.
SystemSemaphore *system_semaphore_create(void)
{
    return CreateSemaphoreW(NULL, 0, MAXLONG, NULL);
}

void system_semaphore_destroy(SystemSemaphore *semaphore)
{
    if (semaphore) {
        CloseHandle(semaphore);
    }
}

void system_semaphore_post(SystemSemaphore *semaphore)
{
    ReleaseSemaphore(semaphore, 1, NULL);
}

void system_semaphore_wait(SystemSemaphore *semaphore)
{
    WaitForSingleObject(semaphore, INFINITE);
}
