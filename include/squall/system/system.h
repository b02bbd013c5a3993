// The one door to the operating system. Everything else in the game is ISO C and its libraries, so
// a port is one new folder in src/system/.
//
// Paths are UTF-8 wherever the system has a say, and '/' separates their parts on every system.
// Most code wants base/files.h, which builds whole reads and safe writes from these steps.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum {
    FILE_PATH_SIZE = 4096
};

// One of these, or a positive number that is the system's own name for some other failure.
typedef int SystemResult;
enum {
    SYSTEM_OK = 0,
    SYSTEM_ABSENT = -1,   // there is nothing at the path
    SYSTEM_TAKEN = -2,    // the name or the lock is someone else's
    SYSTEM_TOO_LONG = -3, // for FILE_PATH_SIZE, or for the system
    SYSTEM_DENIED = -4,
    SYSTEM_READ_ONLY = -5,  // the whole disk is
    SYSTEM_FULL = -6,       // the disk, or the user's share of it
    SYSTEM_IN_USE = -7,     // by another program
    SYSTEM_NOT_FOLDER = -8, // a part of the path is a file
    SYSTEM_TOO_LARGE = -9,  // the file, for the disk or a limit
    SYSTEM_FAULTY = -10,    // the device failed
};

// In the system's own words, which need not be in the player's language: see file_explain.
const char *system_explain(SystemResult result);

// Starting. `main` does nothing else: this readies the standard streams, and calls `program` with
// the arguments in UTF-8. Returns the exit status.
int system_run(int count, char **arguments, int (*program)(int count, char **arguments));

// Clocks.

typedef int64_t Nanoseconds;

#define MILLISECONDS(count) ((Nanoseconds)(count)*1000000)
#define SECONDS(count) ((Nanoseconds)(count)*1000000000)

// From an arbitrary start. Never goes back.
Nanoseconds system_now(void);

// What this process has used of the processors.
Nanoseconds system_processor_time(void);

// Since the start of 1970 in UTC. It jumps when the user sets the clock.
Nanoseconds system_calendar_time(void);

// Months and days count from 1.
typedef struct {
    int year, month, day, hour, minute, second;
} LocalTime;

LocalTime system_local_time(Nanoseconds calendar_time);

// Returns at once if `duration` is not positive, or if the system cannot wait.
void system_sleep(Nanoseconds duration);

// Files and folders.

typedef enum {
    DISK_FILE,
    DISK_FOLDER,
    DISK_STREAM, // a pipe, a terminal or the like
    DISK_OTHER,
} DiskType;

typedef struct {
    DiskType type;
    int64_t size;        // bytes
    Nanoseconds written; // calendar time
    uint64_t serial;     // differs when another file takes its place; 0 if the system keeps none
} DiskEntry;

// Follows symbolic links, so one that leads nowhere is SYSTEM_ABSENT.
SystemResult system_describe(const char *path, DiskEntry *entry);

// Whether the path's last part is a symbolic link, whatever it leads to.
bool system_is_link(const char *path);

// Opens a file for reading, as binary; close it with fclose. Unless it `may_wait`, a pipe that has
// no writer does not hold it up.
SystemResult system_open(const char *path, bool may_wait, FILE **file);

// Whether the user may change this file.
SystemResult system_check_writable(const char *path);

// Makes a new file that holds `bytes`, with the permissions of the file `model` unless that is
// NULL or folders decide them. SYSTEM_TAKEN if anything has the name, even a link. A failure leaves
// no file behind. If it `waits`, the bytes are on the disk by the time it returns.
SystemResult system_create(const char *path, const char *model, const void *bytes, size_t size,
                           bool waits);

// Writes to a DISK_STREAM. Fails rather than wait for a pipe to gain a reader.
SystemResult system_send(const char *path, const void *bytes, size_t size);

// Waits until a file, or the names in a folder, would outlast a power cut.
void system_flush(const char *path);

// Takes the place of any file or link at `to` in one step. Both must be on one file system.
// A folder can be moved too, to a name that is free.
SystemResult system_rename(const char *from, const char *to);

// Removes a file, or a link and not what it leads to.
SystemResult system_remove(const char *path);

SystemResult system_make_folder(const char *path);

// It must be empty.
SystemResult system_remove_folder(const char *path);

// Gives each name in a folder to `visit`, in any order, but for "." and "..".
SystemResult system_list(const char *folder, void (*visit)(void *context, const char *name),
                         void *context);

// Paths. A result may be the same buffer as an argument, and a failure leaves it alone.

// Respells a path that a user or a library gave in the system's own way, such as c:\Levels, as the
// game spells it. Its length stays the same.
void system_adopt_path(char *path);

// The length of what makes a path absolute, such as "/", "C:/" or "//server/share/"; 0 for a
// relative path.
size_t system_root_length(const char *path);

// Gives `visit` the root of each drive, on a system that has drives.
void system_list_drives(void (*visit)(void *context, const char *root), void *context);

// The absolute path, with no links in it, of something that exists.
SystemResult system_real_path(char result[FILE_PATH_SIZE], const char *path);

SystemResult system_working_folder(char result[FILE_PATH_SIZE]);
SystemResult system_home_folder(char result[FILE_PATH_SIZE]);

// The file that this process is running, with no links in its path.
SystemResult system_program_path(char result[FILE_PATH_SIZE]);

// Locks between processes. The system releases one however its holder ends.

typedef struct SystemLock SystemLock;

// Locks the file at `path`, making it if need be. Never waits: SYSTEM_TAKEN if it is locked
// already. A file system that has no locks grants every one. `*lock` is NULL after a failure.
SystemResult system_lock(const char *path, SystemLock **lock);

// NULL is allowed.
void system_unlock(SystemLock *lock);

// Processes and threads.

int64_t system_process_id(void);
bool system_process_is_running(int64_t id);

// How many threads could run at once; 1 or more.
int system_processor_count(void);

typedef struct SystemThread SystemThread;

// NULL if no thread can be had, as in a browser. The caller must then do the work itself.
SystemThread *system_thread_start(void (*work)(void *context), void *context);

// Waits for its work to end, and releases it. NULL is allowed.
void system_thread_join(SystemThread *thread);

// Lets any other thread that is waiting for this processor go first.
void system_thread_yield(void);

// A count that begins at 0. Waiting sleeps until it is above that, and then takes one off.
typedef struct SystemSemaphore SystemSemaphore;

// NULL if none can be had.
SystemSemaphore *system_semaphore_create(void);
void system_semaphore_destroy(SystemSemaphore *semaphore); // NULL is allowed
void system_semaphore_post(SystemSemaphore *semaphore);
void system_semaphore_wait(SystemSemaphore *semaphore);

// The locale. printf, strtod and cJSON follow it in their numbers, so between these two calls the
// calling thread has a point for its decimal mark.

typedef struct SystemLocale SystemLocale;

SystemLocale *system_plain_locale_begin(void);
void system_plain_locale_end(SystemLocale *locale);

// Terminals and devices.

bool system_stderr_is_terminal(void);

// Whether stdout and stderr go to one place, where a line sent to both would show twice.
bool system_outputs_are_joined(void);

// Whether a desktop started the game for a person, who will see nothing that is printed. Ask before
// opening a window, which uses up some of the signs.
bool system_is_from_launcher(void);

// False only if it is certain that the machine has no graphics processor.
bool system_may_have_gpu(void);
