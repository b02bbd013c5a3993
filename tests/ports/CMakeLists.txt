# The programs that a port's own test runs on that system. They are built only when named.
add_executable(verify_proofs verify_proofs.c)
target_link_libraries(verify_proofs PRIVATE squall_formats)

# Natively, it is one of the ordinary tests.
if(SQUALL_PORT STREQUAL windows)
    use_libraries(CMOCKA cmocka)
    add_executable(test_system ../system/test_system.c ../support/check.c)
    target_include_directories(test_system PRIVATE ..)
    target_compile_definitions(test_system PRIVATE SKIPPED_STATUS=77)
    target_link_libraries(test_system PRIVATE squall_base Libraries::CMOCKA)
endif()

# Node runs it, on the real files.
if(SQUALL_PORT STREQUAL web)
    target_link_options(verify_proofs PRIVATE -sNODERAWFS -sEXIT_RUNTIME)
endif()
