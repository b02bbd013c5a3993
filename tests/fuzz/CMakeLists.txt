add_compile_definitions(_DEFAULT_SOURCE) # tests may use POSIX

# Each fuzz_<reader>.c is one libFuzzer program, which tests/fuzz/run starts from seeds/<reader>/.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS fuzz_sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source} exercise.c)
    target_link_libraries(${name} PRIVATE squall_catalog squall_view)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
