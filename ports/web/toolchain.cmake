# WebAssembly, with Emscripten's C library. emcc takes longer to start than most files take to
# compile, so Clang is called directly, with the arguments that emcc would give it, and emcc only links.
set(SQUALL_PORT web)
set(SQUALL_HOST page)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(CMAKE_C_COMPILER clang-14)
set(CMAKE_C_COMPILER_TARGET wasm32-unknown-emscripten)
set(CMAKE_SYSROOT /usr/share/emscripten/cache/sysroot)
string(JOIN " " CMAKE_C_FLAGS_INIT
    -DEMSCRIPTEN -fvisibility=default -Xclang -iwithsysroot/include/compat
    -mllvm -enable-emscripten-sjlj
    -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext)
set(CMAKE_C_LINK_EXECUTABLE "emcc <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")

# The C library has POSIX's threads, and always refuses to start one.
set(CMAKE_HAVE_LIBC_PTHREAD TRUE)
