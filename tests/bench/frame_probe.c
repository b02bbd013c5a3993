// Loaded into an SDL2 game with LD_PRELOAD, so that every game is measured by the same instrument.
// It jumps, and holds right too if PROBE_RUNS is set, or presses nothing if PROBE_WATCHES is. Then
// it prints one line, and ends the game:
//
//     probe: LAUNCH_MS CPU_MS_A_FRAME FRAMES_A_SECOND PEAK_MIB
//
// PROBE_LAUNCHED is when the game was started, in nanoseconds since 1970.
#include <SDL.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum {
    WARM_UP_FRAMES = 180, // enough to get past a level's title card
    MEASURED_FRAMES = 480,
    STRIDE_FRAMES = 48, // between jumps
};

static double milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void push_key(SDL_Scancode key, bool down)
{
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down ? SDL_PRESSED : SDL_RELEASED,
                               .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}};
    if (!getenv("PROBE_WATCHES")) {
        SDL_PushEvent(&event);
    }
}

static void note_frame(void)
{
    // A preloaded function is given nowhere else to keep these.
    static int frame;
    static double launch, cpu_began, wall_began;

    if (frame == 0) {
        const char *launched = getenv("PROBE_LAUNCHED");
        launch = launched ? milliseconds(CLOCK_REALTIME) - strtod(launched, NULL) / 1e6 : 0;
    } else if (frame == WARM_UP_FRAMES) {
        push_key(SDL_SCANCODE_RIGHT, getenv("PROBE_RUNS") != NULL);
        cpu_began = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
        wall_began = milliseconds(CLOCK_MONOTONIC);
    } else if (frame == WARM_UP_FRAMES + MEASURED_FRAMES) {
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        printf("probe: %f %f %f %f\n", launch,
               (milliseconds(CLOCK_PROCESS_CPUTIME_ID) - cpu_began) / MEASURED_FRAMES,
               MEASURED_FRAMES * 1e3 / (milliseconds(CLOCK_MONOTONIC) - wall_began),
               (double)usage.ru_maxrss / 1024);
        fflush(stdout);
        _exit(0);
    }
    frame++;
    if (frame % (STRIDE_FRAMES / 2) == 0) {
        push_key(SDL_SCANCODE_SPACE, frame % STRIDE_FRAMES == 0);
    }
}

// Each stands in for the function of SDL's that has its name. SDL's calls to itself do not come
// here.

void SDL_RenderPresent(SDL_Renderer *renderer)
{
    void (*present)(SDL_Renderer *);
    *(void **)&present = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    present(renderer);
    note_frame();
}

int SDL_UpdateWindowSurface(SDL_Window *window)
{
    int (*update)(SDL_Window *);
    *(void **)&update = dlsym(RTLD_NEXT, "SDL_UpdateWindowSurface");
    int result = update(window);
    note_frame();
    return result;
}
