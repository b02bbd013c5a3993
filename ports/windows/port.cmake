# The game for Windows: `cmake --install` leaves a folder that is ready to run, and the target
# `packages` makes a zip and an installer of that.
set(here ${CMAKE_CURRENT_LIST_DIR})

add_to_library(sdl2
    SOURCES src/audio/directsound/*.c src/audio/wasapi/*.c src/core/windows/*.c
        src/filesystem/windows/*.c src/hidapi/*.c src/joystick/hidapi/*.c src/joystick/windows/*.c
        src/loadso/windows/*.c src/locale/windows/*.c src/misc/windows/*.c src/render/direct3d/*.c
        src/render/direct3d11/*.c src/render/opengl/*.c src/thread/generic/SDL_syscond.c
        src/thread/windows/*.c src/timer/windows/*.c src/video/windows/*.c)
target_precompile_headers(library_sdl2 PRIVATE ${here}/sdl_settings.h)
target_link_libraries(library_sdl2 PRIVATE imm32 setupapi version winmm)
# SDL's header would pull thousands of unused intrinsics into every file that includes it.
target_compile_definitions(library_sdl2 INTERFACE __INTRIN_H_)

add_to_library(libpng DEFINES _WINDOWS_) # it would read all of windows.h, and use none of it

target_compile_definitions(squall_system PRIVATE _WIN32_WINNT=0x0A00) # Windows 10
target_compile_options(squall_system INTERFACE -Wno-float-conversion) # MinGW's isnan sets it off
target_link_options(squall_system INTERFACE -static
    LINKER:--stack,8388608 # as much as on Linux
    LINKER:--wrap=__mingw_vsnprintf,--undefined=__wrap___mingw_vsnprintf) # see format.c

enable_language(RC)
set(icon ${PROJECT_BINARY_DIR}/squall.ico)
set(pictures ${PROJECT_SOURCE_DIR}/assets/icons/squall)
set(small_pictures ${pictures}-16.png ${pictures}-32.png ${pictures}-48.png ${pictures}-64.png)
add_custom_command(OUTPUT ${icon} DEPENDS ${small_pictures} ${pictures}-256.png
    COMMAND icotool --create --output ${icon} ${small_pictures} --raw ${pictures}-256.png VERBATIM)
configure_file(${here}/squall.rc squall.rc @ONLY)
target_sources(squall PRIVATE ${PROJECT_BINARY_DIR}/squall.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/squall.rc PROPERTIES
    OBJECT_DEPENDS "${icon};${here}/squall.manifest" INCLUDE_DIRECTORIES ${here})
set_target_properties(squall PROPERTIES WIN32_EXECUTABLE ON)

add_executable(squall_terminal ${here}/terminal.c)
set_target_properties(squall_terminal PROPERTIES OUTPUT_NAME squall SUFFIX .com)

install(TARGETS squall squall_terminal RUNTIME DESTINATION .)
install_licences()
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64.txt)
install(DIRECTORY docs/ DESTINATION docs PATTERN "*.gif" EXCLUDE)

add_custom_target(packages
    COMMAND ${here}/package ${PROJECT_BINARY_DIR} ${CMAKE_INSTALL_PREFIX} ${PROJECT_VERSION} VERBATIM)
add_dependencies(packages squall squall_terminal)
