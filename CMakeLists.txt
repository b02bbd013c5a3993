cmake_minimum_required(VERSION 3.19)
project(squall VERSION 1.0.0 DESCRIPTION "A pirate platformer about rain and noise" LANGUAGES C)

option(SQUALL_WERROR "Treat compiler warnings as errors" OFF)
option(SQUALL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SQUALL_FUZZ "Build the libFuzzer targets instead of the tests; needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes)
if(CMAKE_C_COMPILER_ID MATCHES Clang)
    add_compile_options(-Wno-enum-float-conversion) # whole-number constants are enums
endif()
# SDL would otherwise pull thousands of unused intrinsics into every file.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)
if(SQUALL_WERROR)
    add_compile_options(-Werror)
endif()
if(SQUALL_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(SQUALL_SANITIZE OR SQUALL_FUZZ)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_mixer)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(VORBIS REQUIRED IMPORTED_TARGET vorbisfile ogg)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libcjson zlib libzstd expat libzip)

# A layer is every source file under src/<name>/, linked to the layers that it may use.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "/src/cli/main\\.c$")
    if(sources)
        add_library(squall_${name} STATIC ${sources})
        target_include_directories(squall_${name} PUBLIC include)
        target_link_libraries(squall_${name} PUBLIC ${ARGN})
    else()
        add_library(squall_${name} INTERFACE)
        target_link_libraries(squall_${name} INTERFACE ${ARGN})
    endif()
endfunction()

# Only the system layer is compiled with more than ISO C in view. It has a folder for each system.
find_package(Threads REQUIRED)
file(GLOB system_sources CONFIGURE_DEPENDS src/system/posix/*.c)
add_library(squall_system STATIC ${system_sources})
target_include_directories(squall_system PUBLIC include)
target_link_libraries(squall_system PRIVATE Threads::Threads)
target_compile_definitions(squall_system PRIVATE _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)

add_layer(base squall_system m)
add_layer(physics squall_base)
add_layer(sim squall_physics)
add_layer(formats squall_sim PkgConfig::CODECS)
add_layer(search squall_formats)
add_layer(edit squall_formats)
add_layer(platform squall_base PkgConfig::SDL PkgConfig::PNG PkgConfig::VORBIS)
add_layer(view squall_formats squall_platform)
add_layer(catalog squall_search squall_platform)
add_layer(ui squall_view)
add_layer(session squall_catalog squall_ui)
add_layer(app squall_session)
add_layer(overlay squall_search squall_view)
add_layer(editor squall_app squall_edit squall_overlay)
add_layer(game squall_app squall_search)
add_layer(console squall_editor)
add_layer(loop squall_console squall_game)
add_layer(bench squall_catalog squall_search squall_view)
add_layer(cli squall_loop squall_bench)

add_executable(squall src/cli/main.c)
target_link_libraries(squall PRIVATE squall_cli)
target_compile_definitions(squall_base PUBLIC SQUALL_VERSION="${PROJECT_VERSION}")

# The program finds its data in share/squall, so a build folder gets one that links to the sources.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/squall)
foreach(folder assets levels)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/squall/${folder}
        SYMBOLIC)
endforeach()

# The manual page comes from the program's own tables of commands and options.
add_custom_command(TARGET squall POST_BUILD COMMAND squall --manual > squall.6 BYPRODUCTS squall.6)

# The folders are fixed, since the program looks in ../share/squall wherever the tree is moved.
install(TARGETS squall RUNTIME DESTINATION bin)
install(DIRECTORY assets levels DESTINATION share/squall
    REGEX "/assets/(source|desktop)$" EXCLUDE)
install(FILES assets/desktop/squall.desktop DESTINATION share/applications)
install(FILES assets/desktop/games.squall.Squall.metainfo.xml DESTINATION share/metainfo)
install(FILES assets/desktop/games.squall.Squall.mime.xml
    DESTINATION share/mime/packages RENAME games.squall.Squall.xml)
install(FILES ${PROJECT_BINARY_DIR}/squall.6 DESTINATION share/man/man6)
install(FILES LICENSE DESTINATION share/doc/squall RENAME copyright)
install(DIRECTORY docs/ DESTINATION share/doc/squall PATTERN "*.gif" EXCLUDE)
foreach(side 16 32 48 64 128 256)
    install(FILES assets/icons/squall-${side}.png
        DESTINATION share/icons/hicolor/${side}x${side}/apps RENAME squall.png)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Squall project")
set(CPACK_PACKAGE_DESCRIPTION "Run, jump and sneak across three islands to steal back the fresh water.")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "pirate platformer about rain and noise")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/assets/desktop/debian.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# SDL needs one of the first two to show a message box. The others' triggers make .squall files open.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xfonts-base | zenity, shared-mime-info, desktop-file-utils")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)

include(CTest)
if(SQUALL_FUZZ)
    add_subdirectory(tests/fuzz)
elseif(BUILD_TESTING)
    add_subdirectory(tests)
endif()
