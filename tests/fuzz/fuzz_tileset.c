// Any bytes as a tileset and as a template, in JSON or XML.
#include "exercise.h"

#define MAP_START "{\"width\":3,\"height\":3,\"tilewidth\":16,\"tileheight\":16,"

static const char with_tileset[] =
    MAP_START "\"tilesets\":[{\"firstgid\":1,\"source\":\"fuzzed\"}],\"layers\":["
              "{\"type\":\"tilelayer\",\"data\":[1,0,0,0,0,3758096386,1,2,1]},"
              "{\"type\":\"objectgroup\",\"objects\":[{\"gid\":2,\"y\":20,\"rotation\":30}]}]}";

static const char with_template[] = MAP_START
    "\"layers\":[{\"type\":\"objectgroup\",\"objects\":["
    "{\"template\":\"fuzzed\",\"x\":8,\"y\":16},{\"template\":\"fuzzed\",\"width\":9}]}]}";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise_write("fuzzed", data, size);
    exercise_write("with_tileset.tmj", with_tileset, sizeof with_tileset - 1);
    exercise_write("with_template.tmj", with_template, sizeof with_template - 1);
    exercise_map("with_tileset.tmj");
    exercise_map("with_template.tmj");
    return 0;
}
