#include "path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_SIZE = 160,
    MOVE_SIZE = 48,                       // holds any one move
    FARTHEST = (1 << 30) / POSE_UNIT - 1, // in POSE_UNITs
};

static bool continues(const PosePath *path, int tick)
{
    if (tick >= path->count) {
        return false;
    }
    const Pose *pose = &path->poses[tick];
    const Pose *before = pose - 1;
    return pose->animation == before->animation && pose->facing == before->facing &&
           pose->animation_ticks == before->animation_ticks + 1;
}

static Vec move_into(const PosePath *path, int tick)
{
    return vec_scale(vec_subtract(path->poses[tick].feet, path->poses[tick - 1].feet), 1,
                     POSE_UNIT);
}

// Returns the first tick that the line does not hold.
static int write_line(const PosePath *path, int tick, char line[LINE_SIZE])
{
    Pose first = path->poses[tick++];
    int length = snprintf(line, LINE_SIZE, "%s %s %d %d,%d", hero_animation_name(first.animation),
                          first.facing < 0 ? "left" : "right", first.animation_ticks,
                          first.feet.x / POSE_UNIT, first.feet.y / POSE_UNIT);
    while (continues(path, tick) && length < LINE_SIZE - MOVE_SIZE) {
        Vec move = move_into(path, tick);
        int count = 0;
        for (; continues(path, tick) && vec_equal(move_into(path, tick), move); tick++) {
            count++;
        }
        length += snprintf(line + length, MOVE_SIZE / 2, " %d,%d", move.x, move.y);
        if (count > 1) {
            length += snprintf(line + length, MOVE_SIZE / 2, "*%d", count);
        }
    }
    return tick;
}

cJSON *path_to_lines(const PosePath *path)
{
    cJSON *lines = cJSON_CreateArray();
    for (int tick = 0; tick < path->count;) {
        char line[LINE_SIZE];
        tick = write_line(path, tick, line);
        cJSON_AddItemToArray(lines, cJSON_CreateString(line));
    }
    return lines;
}

static bool skip(const char **text, const char *expected)
{
    size_t length = strlen(expected);
    bool found = strncmp(*text, expected, length) == 0;
    *text += found ? length : 0;
    return found;
}

static bool read_number(const char **text, long minimum, long maximum, int32_t *number)
{
    char *end;
    long value = strtol(*text, &end, 10);
    if (end == *text || value < minimum || value > maximum) {
        return false;
    }
    *text = end;
    *number = (int32_t)value;
    return true;
}

static bool read_pair(const char **text, Vec *pair)
{
    return skip(text, " ") && read_number(text, -FARTHEST, FARTHEST, &pair->x) && skip(text, ",") &&
           read_number(text, -FARTHEST, FARTHEST, &pair->y);
}

// An animation that a later version added shows as standing.
static int read_animation(const char **text)
{
    const char *name = *text;
    size_t length = strcspn(name, " ");
    *text += length;
    for (int animation = 0; animation < ANIMATION_COUNT; animation++) {
        const char *known = hero_animation_name(animation);
        if (strlen(known) == length && strncmp(known, name, length) == 0) {
            return animation;
        }
    }
    return ANIMATION_IDLE;
}

static bool append_pose(PosePath *path, Pose pose, Vec units, Error *error)
{
    if (path->count > REPLAY_MAX_TICKS) {
        return error_set(error, "it is longer than the limit of 4 hours");
    }
    if (int_abs(units.x) > FARTHEST || int_abs(units.y) > FARTHEST) {
        return error_set(error, "it leads outside any level");
    }
    pose.feet = vec_scale(units, POSE_UNIT, 1);
    path->poses = memory_grow(path->poses, &path->capacity, path->count + 1, sizeof(Pose));
    path->poses[path->count++] = pose;
    return true;
}

bool path_read_line(PosePath *path, const char *line, Error *error)
{
    const char *text = line;
    Pose pose = {.animation = read_animation(&text)};
    pose.facing = skip(&text, " left") ? -1 : skip(&text, " right");
    Vec units;
    if (pose.facing == 0 || !read_number(&text, 0, INT32_MAX / 2, &pose.animation_ticks) ||
        !read_pair(&text, &units)) {
        return error_set(error, "it must begin like \"run right 0 160,640\"");
    }

    bool fits = append_pose(path, pose, units, error);
    while (fits && *text) {
        Vec move;
        int32_t count = 1;
        if (!read_pair(&text, &move) ||
            (skip(&text, "*") && !read_number(&text, 1, REPLAY_MAX_TICKS, &count))) {
            return error_set(error, "column %d: a move must be like \"10,0\" or \"10,0*25\"",
                             (int)(text - line) + 1);
        }
        for (; fits && count > 0; count--) {
            units = vec_add(units, move);
            pose.animation_ticks++;
            fits = append_pose(path, pose, units, error);
        }
    }
    return fits;
}
