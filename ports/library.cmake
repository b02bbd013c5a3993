# Builds the table in libraries.cmake with whatever compiler a port has chosen. Only the sources that
# the game needs are compiled, and no library's own configure step is run: those take minutes.

set(SQUALL_LIBRARY_SOURCES ${PROJECT_BINARY_DIR}/../sources
    CACHE PATH "Where the libraries' sources are unpacked, for all ports")

# A row of the table. NAME is what pkg-config calls it. Paths start from the package's own folder.
#   PACKAGE   Debian's source package
#   LICENCES  the texts that must go with a program that holds it
#   NEEDS     other rows
#   SOURCES   patterns of files, less those that match the regular expression EXCEPT
#   HEADERS   folders of headers, which its users see too
#   DEFINES   definitions for itself; PUBLIC_DEFINES for its users too
#   OPTIONS   for the compiler
#   PREPARE   a function(source made), which writes headers and sources in the folder `made`
function(library name)
    set_property(GLOBAL PROPERTY library_row_${name} ${ARGN})
endfunction()

macro(read_library_row)
    cmake_parse_arguments(row "" "PACKAGE;EXCEPT;PREPARE"
        "LICENCES;NEEDS;SOURCES;HEADERS;DEFINES;PUBLIC_DEFINES;OPTIONS" ${ARGN})
endmacro()

# A port adds what is peculiar to its system, with the words from SOURCES to OPTIONS.
function(add_to_library name)
    read_library_row(${ARGN})
    set(target library_${name})
    get_target_property(source ${target} LIBRARY_SOURCE)
    foreach(pattern IN LISTS row_SOURCES)
        file(GLOB files ${source}/${pattern})
        if(row_EXCEPT)
            list(FILTER files EXCLUDE REGEX "/(${row_EXCEPT})\\.c$")
        endif()
        if(NOT files)
            message(FATAL_ERROR "${source} has no ${pattern}. The table is for Debian 12's versions.")
        endif()
        target_sources(${target} PRIVATE ${files})
    endforeach()
    list(TRANSFORM row_HEADERS PREPEND ${source}/)
    target_include_directories(${target} SYSTEM PUBLIC ${row_HEADERS})
    target_compile_definitions(${target} PRIVATE ${row_DEFINES} PUBLIC ${row_PUBLIC_DEFINES})
    target_compile_options(${target} PRIVATE ${row_OPTIONS})
endfunction()

# Gives these libraries and all that they need, each after its needs.
function(libraries_with_needs result)
    set(all)
    foreach(name IN LISTS ARGN)
        get_property(row GLOBAL PROPERTY library_row_${name})
        if(NOT row)
            message(FATAL_ERROR "ports/libraries.cmake has no row for ${name}.")
        endif()
        read_library_row(${row})
        libraries_with_needs(needs ${row_NEEDS})
        list(APPEND all ${needs} ${name})
    endforeach()
    list(REMOVE_DUPLICATES all)
    set(${result} ${all} PARENT_SCOPE)
endfunction()

function(fetch_libraries)
    set(packages)
    foreach(name IN LISTS ARGN)
        get_property(row GLOBAL PROPERTY library_row_${name})
        read_library_row(${row})
        list(APPEND packages ${row_PACKAGE})
    endforeach()
    execute_process(COMMAND ${PROJECT_SOURCE_DIR}/ports/fetch ${SQUALL_LIBRARY_SOURCES} ${packages}
        COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(add_library_from_row name)
    get_property(row GLOBAL PROPERTY library_row_${name})
    read_library_row(${row})
    set(target library_${name})
    set(made ${PROJECT_BINARY_DIR}/libraries/${name})
    get_filename_component(source ${SQUALL_LIBRARY_SOURCES}/${row_PACKAGE} ABSOLUTE)

    # Our warnings and our strict C are for our own code.
    add_library(${target} STATIC EXCLUDE_FROM_ALL)
    set_target_properties(${target} PROPERTIES
        COMPILE_OPTIONS -w C_EXTENSIONS ON LIBRARY_SOURCE ${source})
    add_to_library(${name} ${row})
    if(row_PREPARE)
        cmake_language(CALL ${row_PREPARE} ${source} ${made})
        file(GLOB files ${made}/*.c)
        target_sources(${target} PRIVATE ${files})
        target_include_directories(${target} SYSTEM BEFORE PUBLIC ${made})
    endif()
    list(TRANSFORM row_NEEDS PREPEND library_)
    target_link_libraries(${target} PUBLIC ${row_NEEDS})
endfunction()

# As in the top CMakeLists.txt: makes the target Libraries::GROUP.
function(use_libraries group)
    libraries_with_needs(names ${ARGN})
    fetch_libraries(${names})
    foreach(name IN LISTS names)
        if(NOT TARGET library_${name})
            add_library_from_row(${name})
        endif()
    endforeach()
    list(TRANSFORM ARGN PREPEND library_ OUTPUT_VARIABLE targets)
    add_library(Libraries::${group} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(Libraries::${group} INTERFACE ${targets})
endfunction()

# Gives the table's libraries that `target` is linked with, however indirectly.
function(linked_libraries result target)
    set(pending ${target})
    set(seen)
    while(pending)
        list(POP_FRONT pending next)
        if(TARGET ${next} AND NOT next IN_LIST seen)
            list(APPEND seen ${next})
            foreach(property LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
                get_property(links TARGET ${next} PROPERTY ${property})
                list(APPEND pending ${links})
            endforeach()
        endif()
    endwhile()
    list(FILTER seen INCLUDE REGEX "^library_")
    list(TRANSFORM seen REPLACE "^library_" "")
    set(${result} ${seen} PARENT_SCOPE)
endfunction()

# Installs licences/NAME.txt for the game, and for each library in it with its version.
function(install_licences)
    install(FILES LICENSE DESTINATION licences RENAME Squall.txt)
    linked_libraries(names squall)
    foreach(name IN LISTS names)
        get_property(row GLOBAL PROPERTY library_row_${name})
        read_library_row(${row})
        get_target_property(source library_${name} LIBRARY_SOURCE)
        file(STRINGS ${source}/debian/changelog heading LIMIT_COUNT 1)
        string(REGEX MATCH "^[^)]*\\)" package "${heading}")
        set(text "Squall is based in part on ${name}, from Debian's source package ${package}.\n")
        foreach(licence IN LISTS row_LICENCES)
            file(READ ${source}/${licence} terms)
            string(APPEND text "\n======== ${licence}\n\n${terms}")
        endforeach()
        file(WRITE ${PROJECT_BINARY_DIR}/licences/${name}.txt "${text}")
        install(FILES ${PROJECT_BINARY_DIR}/licences/${name}.txt DESTINATION licences)
    endforeach()
endfunction()
