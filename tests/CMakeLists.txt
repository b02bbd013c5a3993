pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND)
    message(STATUS "cmocka was not found, so the tests will not be built")
    return()
endif()

pkg_check_modules(ENCODER REQUIRED IMPORTED_TARGET vorbisenc vorbis)

add_compile_definitions(_DEFAULT_SOURCE) # tests may use POSIX

set(skipped_status 77)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
add_dependencies(test_support squall) # many tests run it
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC squall_cli PkgConfig::CMOCKA PkgConfig::ENCODER)
target_compile_definitions(test_support PUBLIC
    SQUALL_PROGRAM="${PROJECT_BINARY_DIR}/squall"
    SKIPPED_STATUS=${skipped_status}
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    BUILD_DIR="${PROJECT_BINARY_DIR}")
if(SQUALL_SANITIZE)
    target_compile_definitions(test_support PUBLIC SQUALL_SANITIZE)
endif()

# Each <layer>/test_<topic>.c is one program and one ctest test.
file(GLOB test_sources CONFIGURE_DEPENDS */test_*.c)
foreach(source IN LISTS test_sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    if(name MATCHES "_fits$") # see support/fit.h
        target_link_options(${name} PRIVATE
            LINKER:--wrap=font_draw,--wrap=clip_draw_nine,--wrap=canvas_fill,--wrap=canvas_copy)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 300
        SKIP_RETURN_CODE ${skipped_status}
        ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy;LC_ALL=C.UTF-8")
endforeach()

add_subdirectory(bench)
add_subdirectory(ports EXCLUDE_FROM_ALL)
