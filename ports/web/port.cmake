# The game for browsers: the target `site` leaves a folder that any file host can serve.
set(here ${CMAKE_CURRENT_LIST_DIR})

add_to_library(sdl2
    SOURCES src/audio/emscripten/*.c src/filesystem/emscripten/*.c src/joystick/emscripten/*.c
        src/loadso/dummy/*.c src/locale/emscripten/*.c src/misc/emscripten/*.c
        src/thread/generic/*.c src/timer/unix/*.c src/video/emscripten/*.c
    OPTIONS -include${here}/sdl_settings.h)

# Above -O1, emcc optimises the whole program a second time, which takes longer than all the rest.
set(CMAKE_EXECUTABLE_SUFFIX .js)
target_link_options(squall_system INTERFACE -O1 -sUSE_SDL=0 -sWASM_BIGINT -sALLOW_MEMORY_GROWTH
    -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB)
target_link_options(squall PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINVOKE_RUN=0 -sFORCE_FILESYSTEM
    -sEXPORTED_FUNCTIONS=_main,_malloc -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain
    --js-library=${here}/imports.js)
set_target_properties(squall PROPERTIES LINK_DEPENDS ${here}/imports.js)

install(FILES ${PROJECT_BINARY_DIR}/squall.js ${PROJECT_BINARY_DIR}/squall.wasm DESTINATION .)
install_licences()
install(FILES /usr/share/doc/emscripten/copyright DESTINATION licences RENAME Emscripten.txt)

add_custom_target(site
    COMMAND ${CMAKE_COMMAND} -E rm -rf staged
    COMMAND ${CMAKE_COMMAND} --install . --prefix staged
    COMMAND ${here}/package.py staged ${CMAKE_INSTALL_PREFIX} VERBATIM)
add_dependencies(site squall)
