// Small packs, as folders and as zips that are made byte by byte, so that they can be wrong in ways
// that no library would write. JSON is given with single quotes, as in maps.h.
#pragma once

#include "squall/platform/paths.h"
#include "support/maps.h"
#include "support/process.h"

// A level with no tiles and its exit a short walk away. `more` is members, each with its comma.
#define WALK_LEVEL(exit_x, more)                                                           \
    "{" more "'width':12,'height':4,'tilewidth':16,'tileheight':16,'layers':["             \
    "{'type':'objectgroup','objects':[{'id':1,'type':'player','point':true,'x':8,'y':48}," \
    "{'id':2,'type':'exit','point':true,'x':" #exit_x ",'y':48},"                          \
    "{'id':3,'type':'solid','x':0,'y':48,'width':192,'height':16}]}]}"

#define RULES_2_AND(property) "'properties':[{'name':'rules','value':2}," property "],"

#define REEF_BY(author) \
    "{'format':1,'id':'reef','title':'The Reef','author':'" author "','levels':['one.tmj']}"

// What is left out is as an honest tool would write it.
typedef struct {
    const char *name;
    const char *text; // NULL for `zeros` zero bytes
    size_t zeros;
    bool is_deflated;
    unsigned flags, method, mode;
    uint32_t declared_size;
    bool has_wrong_checksum;
} ZipPart;

// Returns the file's path.
const char *packs_write_zip(Scratch *scratch, const char *name, const ZipPart *parts, int count);

#define PACKS_ZIP(scratch, name, ...)                              \
    packs_write_zip(scratch, name, (const ZipPart[]){__VA_ARGS__}, \
                    (int)(sizeof((const ZipPart[]){__VA_ARGS__}) / sizeof(ZipPart)))

// Unpacks it into unzipped/, and lists that as scratch_list_tree does.
const char *packs_list_zip(Scratch *scratch, const char *name);

// With the user folder that run_squall gives the game.
Paths packs_paths(Scratch *scratch);

// Fails the test unless it ended with status 0.
Outcome packs_expect_done(Outcome outcome);
