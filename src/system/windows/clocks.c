#include "win32.h"

enum {
    NANOSECONDS_A_COUNT = 100,
    PRECISE_TIMER = 2, // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which MinGW's headers lack
};

// Windows' calendar starts in 1601.
static const uint64_t counts_before_1970 = 116444736000000000;

static uint64_t counts_in(FILETIME time)
{
    return (ULARGE_INTEGER){.u = {time.dwLowDateTime, time.dwHighDateTime}}.QuadPart;
}

static Nanoseconds duration_of(FILETIME time)
{
    return (Nanoseconds)counts_in(time) * NANOSECONDS_A_COUNT;
}

Nanoseconds win32_calendar_time(FILETIME time)
{
    const uint64_t latest = INT64_MAX / NANOSECONDS_A_COUNT;
    uint64_t counts =
        counts_in(time) < counts_before_1970 ? 0 : counts_in(time) - counts_before_1970;
    return (Nanoseconds)(counts < latest ? counts : latest) * NANOSECONDS_A_COUNT;
}

Nanoseconds system_now(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return SECONDS(count.QuadPart / rate.QuadPart) +
           SECONDS(count.QuadPart % rate.QuadPart) / rate.QuadPart;
}

Nanoseconds system_processor_time(void)
{
    FILETIME unused;
    FILETIME kernel = {0};
    FILETIME user = {0};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    return duration_of(kernel) + duration_of(user);
}

Nanoseconds system_calendar_time(void)
{
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return win32_calendar_time(now);
}

LocalTime system_local_time(Nanoseconds calendar_time)
{
    ULARGE_INTEGER counts = {.QuadPart = (uint64_t)(calendar_time / NANOSECONDS_A_COUNT) +
                                         counts_before_1970};
    SYSTEMTIME universal = {0};
    SYSTEMTIME local = {0};
    FileTimeToSystemTime(&(FILETIME){counts.LowPart, counts.HighPart}, &universal);
    SystemTimeToTzSpecificLocalTime(NULL, &universal, &local);
    return (LocalTime){.year = local.wYear,
                       .month = local.wMonth,
                       .day = local.wDay,
                       .hour = local.wHour,
                       .minute = local.wMinute,
                       .second = local.wSecond};
}

// Sleep can overshoot by most of a frame, so it is only for a Windows that has no precise timer.
void system_sleep(Nanoseconds duration)
{
    if (duration <= 0) {
        return;
    }
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, PRECISE_TIMER, TIMER_ALL_ACCESS);
    LARGE_INTEGER from_now = {.QuadPart = -(duration / NANOSECONDS_A_COUNT) - 1};
    if (timer && SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    } else {
        Sleep((DWORD)((duration + MILLISECONDS(1) - 1) / MILLISECONDS(1)));
    }
    if (timer) {
        CloseHandle(timer);
    }
}
