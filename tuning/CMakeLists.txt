# A tick is many small calls between the files of the lowest layers. So a GCC release compiles those
# again for the game: together, and guided by a profile of the campaign's proofs being played. That
# changes how fast a tick is, and never what it does. Test programs link the ordinary layers.

# tune_ticks(PROGRAM) links that code, where there is any, in place of the layers'.
function(tune_ticks program)
    if(TARGET tuned_ticks)
        target_link_libraries(${program} PRIVATE tuned_ticks)
    endif()
endfunction()

if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 11
    AND CMAKE_BUILD_TYPE STREQUAL Release AND NOT CMAKE_CROSSCOMPILING AND NOT SQUALL_SANITIZE)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT can_optimise_at_link)
endif()
if(NOT can_optimise_at_link)
    return()
endif()

set(profile ${CMAKE_CURRENT_BINARY_DIR}/profile)

# This folder as the compiler will know it. Ninja starts that in a path with no links.
set(here ${CMAKE_CURRENT_BINARY_DIR})
if(CMAKE_GENERATOR MATCHES Ninja)
    file(REAL_PATH ${here} here)
endif()

function(compile_ticks name)
    add_library(${name} OBJECT EXCLUDE_FROM_ALL)
    foreach(layer base physics sim)
        get_target_property(sources squall_${layer} SOURCES)
        target_sources(${name} PRIVATE ${sources})
    endforeach()
    target_link_libraries(${name} PRIVATE squall_base)
    # Boxes are written a field at a time, and reading them back in vectors stalls the processor.
    # So does x86's own instruction for clearing memory, at the sizes that a tick clears.
    target_compile_options(${name} PRIVATE -fno-tree-slp-vectorize ${ARGN}
        $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-mstringop-strategy=libcall>
        # Otherwise a profile's files and functions are named for the folder of their objects.
        -fprofile-prefix-path=${here}/CMakeFiles/${name}.dir
        --param=profile-func-internal-id=1)
endfunction()

compile_ticks(counted_ticks -fprofile-generate=${profile})
add_executable(rehearse EXCLUDE_FROM_ALL rehearse.c)
target_link_libraries(rehearse PRIVATE counted_ticks squall_formats)
target_link_options(rehearse PRIVATE -fprofile-generate)

# Every tuned file includes this empty one, and so is compiled again after each rehearsal.
set(rehearsed ${profile}/rehearsed.h)
add_custom_command(OUTPUT ${rehearsed} DEPENDS rehearse
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${profile}
    COMMAND rehearse ${PROJECT_SOURCE_DIR}/levels
    COMMAND ${CMAKE_COMMAND} -E touch ${rehearsed}
    COMMENT "Playing the campaign's proofs, for a profile")

# What the proofs never reach is optimised as usual, and not for size.
compile_ticks(tuned_ticks -flto -fprofile-use=${profile} -fprofile-partial-training
    -include ${rehearsed})
target_sources(tuned_ticks PRIVATE ${rehearsed})
target_link_options(tuned_ticks INTERFACE -flto=auto)
