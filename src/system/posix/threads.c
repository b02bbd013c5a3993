#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "squall/system/system.h"

enum {
    // As much as a main thread has. macOS and musl would give a sixteenth of it, or less.
    STACK_BYTES = 8 * 1024 * 1024
};

struct SystemThread {
    pthread_t handle;
    void (*work)(void *context);
    void *context;
};

int64_t system_process_id(void)
{
    return getpid();
}

// Signal 0 is never sent: it only asks. EPERM means that the process is another user's.
bool system_process_is_running(int64_t id)
{
    return id > 0 && id == (pid_t)id && (kill((pid_t)id, 0) == 0 || errno == EPERM);
}

int system_processor_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

static void *run_thread(void *argument)
{
    const SystemThread *thread = argument;
    thread->work(thread->context);
    return NULL;
}

SystemThread *system_thread_start(void (*work)(void *context), void *context)
{
    SystemThread *thread = malloc(sizeof *thread);
    pthread_attr_t attributes;
    if (!thread || pthread_attr_init(&attributes) != 0) {
        free(thread);
        return NULL;
    }
    *thread = (SystemThread){.work = work, .context = context};
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pthread_create(&thread->handle, &attributes, run_thread, thread) != 0) {
        free(thread);
        thread = NULL;
    }
    pthread_attr_destroy(&attributes);
    return thread;
}

void system_thread_join(SystemThread *thread)
{
    if (thread) {
        pthread_join(thread->handle, NULL);
        free(thread);
    }
}
