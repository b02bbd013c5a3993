# The libraries that a port builds for itself, for any toolchain. library.cmake explains the words.
# A row costs nothing until use_libraries names it.
include(${CMAKE_CURRENT_LIST_DIR}/library.cmake)

# Each port adds its own drivers, of the kinds that SDL's header for that system asks for.
library(sdl2 PACKAGE libsdl2
    LICENCES LICENSE.txt src/hidapi/LICENSE-orig.txt src/video/yuv2rgb/LICENSE
    SOURCES src/*.c src/atomic/*.c src/audio/*.c src/audio/dummy/*.c src/cpuinfo/*.c src/events/*.c
        src/file/*.c src/joystick/*.c src/libm/*.c src/locale/*.c src/misc/*.c src/render/*.c
        src/render/software/*.c src/stdlib/*.c src/thread/*.c src/timer/*.c src/video/*.c
        src/video/dummy/*.c
    HEADERS include
    PUBLIC_DEFINES SDL_MAIN_HANDLED DECLSPEC=
    DEFINES SDL_HAVE_YUV=0 SDL_dynapi_h_ # no table for swapping in another SDL while running
    OPTIONS -O1)

library(SDL2_image PACKAGE libsdl2-image LICENCES LICENSE.txt NEEDS sdl2 libwebp
    SOURCES IMG*.c EXCEPT "IMG_(WIC|xxx)"
    HEADERS .
    DEFINES LOAD_BMP LOAD_JPG LOAD_WEBP USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0
        SDL_IMAGE_USE_COMMON_BACKEND
    OPTIONS -O1)

library(SDL2_mixer PACKAGE libsdl2-mixer LICENCES LICENSE.txt NEEDS sdl2 vorbisfile
    SOURCES src/*.c src/codecs/load_*.c src/codecs/music_ogg.c
    HEADERS include src src/codecs
    DEFINES MUSIC_OGG
    OPTIONS -O1)

library(SDL2_ttf PACKAGE libsdl2-ttf LICENCES LICENSE.txt NEEDS sdl2 freetype2
    SOURCES SDL_ttf.c
    HEADERS .
    OPTIONS -O1)

library(freetype2 PACKAGE freetype LICENCES docs/FTL.TXT NEEDS zlib
    SOURCES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c
        src/base/ftinit.c src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c src/cff/cff.c
        src/gzip/ftgzip.c src/psaux/psaux.c src/pshinter/pshinter.c src/psnames/psnames.c
        src/raster/raster.c src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c
    HEADERS include
    DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB FT_CONFIG_MODULES_H=<freetype_modules.h>
    OPTIONS -O1
    PREPARE choose_font_formats)

library(libwebp PACKAGE libwebp LICENCES COPYING PATENTS
    SOURCES src/dec/*.c src/dsp/*.c src/utils/*.c
    EXCEPT "[^/]*(enc|cost|ssim|writer|_mips|_msa|_neon|_sse)[^/]*"
    HEADERS . src
    DEFINES HAVE_CONFIG_H # an empty one, which leaves out the code for particular processors
    OPTIONS -O1
    PREPARE configure_webp)

library(libpng PACKAGE libpng1.6 LICENCES LICENSE NEEDS zlib
    SOURCES png*.c EXCEPT pngtest
    HEADERS .
    DEFINES PNG_ARM_NEON_OPT=0
    PREPARE configure_png)

library(ogg PACKAGE libogg LICENCES COPYING
    SOURCES src/*.c
    HEADERS include
    PREPARE configure_ogg)

library(vorbisfile PACKAGE libvorbis LICENCES COPYING NEEDS ogg
    SOURCES lib/*.c EXCEPT "analysis|barkmel|psytune|tone|vorbisenc"
    HEADERS include)

library(libcjson PACKAGE cjson LICENCES LICENSE
    SOURCES cJSON.c
    HEADERS .
    PUBLIC_DEFINES CJSON_HIDE_SYMBOLS)

library(zlib PACKAGE zlib LICENCES LICENSE
    SOURCES *.c EXCEPT "gz[a-z]*|infback"
    HEADERS .)

library(libzstd PACKAGE libzstd LICENCES LICENSE
    SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c
    HEADERS lib
    DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INLINE ZSTD_NO_INTRINSICS DYNAMIC_BMI2=0 ZSTD_TRACE=0
    OPTIONS -O1)

library(expat PACKAGE expat LICENCES COPYING
    SOURCES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
    HEADERS expat/lib
    PUBLIC_DEFINES XML_STATIC
    DEFINES XML_DTD=1 XML_GE=1 XML_NS XML_CONTEXT_BYTES=1024 XML_DEV_URANDOM
    OPTIONS -O1
    PREPARE configure_expat)

# Each system has its own files for opening a zip by name, and for random numbers.
if(SQUALL_SYSTEM STREQUAL windows)
    set(zip_of_others "unix|mkstemp|stdio_named")
else()
    set(zip_of_others "win32")
endif()
library(libzip PACKAGE libzip LICENCES LICENSE NEEDS zlib
    SOURCES lib/*.c
    EXCEPT "zip_[^/]*(bzip2|xz|crypto_|winzip|uwp|${zip_of_others})[^/]*"
    HEADERS lib
    DEFINES _FILE_OFFSET_BITS=64
    OPTIONS -O1
    PREPARE configure_zip)

# Only tests use it.
library(cmocka PACKAGE cmocka LICENCES COPYING
    SOURCES src/cmocka.c
    HEADERS include
    DEFINES HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_STRINGS_H
    OPTIONS -O0)

# What the libraries' configure steps would have written. Every port is little-endian.

function(choose_font_formats source made)
    file(CONFIGURE OUTPUT ${made}/freetype_modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
]])
endfunction()

function(configure_webp source made)
    file(CONFIGURE OUTPUT ${made}/src/webp/config.h CONTENT "")
endfunction()

function(configure_png source made)
    configure_file(${source}/scripts/pnglibconf.h.prebuilt ${made}/pnglibconf.h COPYONLY)
endfunction()

function(configure_ogg source made)
    set(INCLUDE_INTTYPES_H 0)
    set(INCLUDE_STDINT_H 1)
    set(INCLUDE_SYS_TYPES_H 0)
    foreach(bits 16 32 64)
        set(SIZE${bits} int${bits}_t)
        set(USIZE${bits} uint${bits}_t)
    endforeach()
    configure_file(${source}/include/ogg/config_types.h.in ${made}/ogg/config_types.h)
endfunction()

function(configure_expat source made)
    file(CONFIGURE OUTPUT ${made}/expat_config.h CONTENT "#define BYTEORDER 1234\n")
endfunction()

function(configure_zip source made)
    set(ZIP_STATIC ON)
    set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
    set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
    foreach(bits 8 16 32 64)
        set(ZIP_INT${bits}_T int${bits}_t)
        set(ZIP_UINT${bits}_T uint${bits}_t)
    endforeach()
    configure_file(${source}/cmake-zipconf.h.in ${made}/zipconf.h)

    foreach(feature FILENO FSEEKO FTELLO SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H UNISTD_H)
        set(HAVE_${feature} ON)
    endforeach()
    set(SIZEOF_OFF_T 8)
    set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
    configure_file(${source}/cmake-config.h.in ${made}/config.h)

    # Its messages are the comments beside their numbers, each after a letter for its type.
    file(STRINGS ${source}/lib/zip.h errors REGEX "^#define ZIP_ER_")
    list(TRANSFORM errors REPLACE ".*/\\* (.) .*" "ZIP_ET_\\1" OUTPUT_VARIABLE types)
    list(TRANSFORM errors REPLACE ".*/\\* . (.*) \\*/.*" "\"\\1\"" OUTPUT_VARIABLE messages)
    list(LENGTH errors count)
    list(JOIN types ", " types)
    list(JOIN messages ", " messages)
    file(CONFIGURE OUTPUT ${made}/zip_err_str.c @ONLY CONTENT [[
#include "zipint.h"
enum { ZIP_ET_N = ZIP_ET_NONE, ZIP_ET_S = ZIP_ET_SYS, ZIP_ET_Z = ZIP_ET_ZLIB };
const char *const _zip_err_str[] = {@messages@};
const int _zip_err_type[] = {@types@};
const int _zip_nerr_str = @count@;
]])
endfunction()
