#include <errno.h>
#include <pthread.h>
#include <sched.h>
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

// macOS has no unnamed sem_t.
struct SystemSemaphore {
    pthread_mutex_t mutex;
    pthread_cond_t is_posted;
    int count;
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

void system_thread_yield(void)
{
    sched_yield();
}

SystemSemaphore *system_semaphore_create(void)
{
    SystemSemaphore *semaphore = malloc(sizeof *semaphore);
    if (semaphore) {
        *semaphore = (SystemSemaphore){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0};
    }
    return semaphore;
}

void system_semaphore_destroy(SystemSemaphore *semaphore)
{
    if (semaphore) {
        pthread_cond_destroy(&semaphore->is_posted);
        pthread_mutex_destroy(&semaphore->mutex);
        free(semaphore);
    }
}

void system_semaphore_post(SystemSemaphore *semaphore)
{
    pthread_mutex_lock(&semaphore->mutex);
    semaphore->count++;
    pthread_cond_signal(&semaphore->is_posted);
    pthread_mutex_unlock(&semaphore->mutex);
}

void system_semaphore_wait(SystemSemaphore *semaphore)
{
    pthread_mutex_lock(&semaphore->mutex);
    while (semaphore->count == 0) {
        pthread_cond_wait(&semaphore->is_posted, &semaphore->mutex);
    }
    semaphore->count--;
    pthread_mutex_unlock(&semaphore->mutex);
}
