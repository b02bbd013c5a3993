// Comes before each of SDL's sources: its own settings for Windows, less what the game never uses.
#define HAVE_LIBC 1
#include "SDL_config.h"

#undef HAVE_WINDOWS_GAMING_INPUT_H // Debian 12 lacks it, and the other drivers serve its pads
#undef SDL_AUDIO_DRIVER_DISK
#undef SDL_AUDIO_DRIVER_WINMM
#undef SDL_HAPTIC_DINPUT
#undef SDL_HAPTIC_XINPUT
#undef SDL_JOYSTICK_VIRTUAL
#undef SDL_JOYSTICK_WGI
#undef SDL_POWER_WINDOWS
#undef SDL_SENSOR_WINDOWS
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_D3D12
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef SDL_VIDEO_VULKAN
#define SDL_HAPTIC_DISABLED 1
#define SDL_POWER_DISABLED 1
#define SDL_SENSOR_DISABLED 1

// Reading these takes longer than compiling most of the sources, so this file is precompiled.
#include "../src/SDL_internal.h"
#include "../src/core/windows/SDL_windows.h"
#include "SDL.h"
