# 64-bit Windows, with MinGW-w64.
set(SQUALL_PORT windows)
set(SQUALL_SYSTEM windows)
set(SQUALL_SYSTEM_FONTS ON)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-win32)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# MinGW's printf and strtod are ISO C's, and Microsoft's are not, so formats are checked as its own.
set(CMAKE_C_FLAGS_INIT "-D__USE_MINGW_ANSI_STDIO=1 -D__printf__=__gnu_printf__")
