# The comparisons with other engines and games, which `./run bench` builds and runs.
find_library(CHIPMUNK chipmunk)
if(CHIPMUNK)
    add_executable(against_chipmunk EXCLUDE_FROM_ALL against_chipmunk.c)
    target_link_libraries(against_chipmunk PRIVATE squall_bench ${CHIPMUNK})
    tune_ticks(against_chipmunk)
endif()

add_executable(released_work EXCLUDE_FROM_ALL released_work.c)
target_link_libraries(released_work PRIVATE squall_search)
tune_ticks(released_work)

add_executable(baking_on_opengl EXCLUDE_FROM_ALL baking_on_opengl.c)
target_link_libraries(baking_on_opengl PRIVATE squall_bench)
set_target_properties(baking_on_opengl PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_library(frame_probe MODULE EXCLUDE_FROM_ALL frame_probe.c)
target_compile_definitions(frame_probe PRIVATE _GNU_SOURCE)
target_link_libraries(frame_probe PRIVATE Libraries::SDL ${CMAKE_DL_LIBS})
