#include "squall/formats/trace.h"

#include <string.h>

#include "squall/base/hash.h"
#include "squall/base/text.h"
#include "squall/sim/bottle.h"
#include "squall/sim/crew.h"
#include "squall/sim/talker.h"

static void write_pixels(FILE *file, const char *before, Fixed length)
{
    char text[NUMBER_TEXT_SIZE];
    fprintf(file, "%s%s", before, text_from_number(text, fixed_to_pixels(length)));
}

static void write_speed(FILE *file, const char *before, Fixed speed)
{
    char text[NUMBER_TEXT_SIZE];
    fprintf(file, "%s%s", before,
            text_from_number(text, fixed_to_pixels(speed) * TICKS_PER_SECOND));
}

static void write_body(FILE *file, const Body *body)
{
    write_pixels(file, "\"x\":", body->box.x);
    write_pixels(file, ",\"y\":", body->box.y);
    write_pixels(file, ",\"w\":", body->box.w);
    write_pixels(file, ",\"h\":", body->box.h);
    write_speed(file, ",\"vx\":", body->velocity.x);
    write_speed(file, ",\"vy\":", body->velocity.y);
}

static void write_hero(FILE *file, const World *world, const Level *level, const Hero *hero)
{
    fputc('{', file);
    write_body(file, &hero->body);
    fprintf(file, ",\"hit_x\":%d,\"hit_y\":%d,\"grounded\":%s,\"anim\":\"%s\"", hero->body.hit_x,
            hero->body.hit_y, hero->body.grounded ? "true" : "false",
            hero_animation_name(hero->animation));
    fprintf(file, ",\"facing\":%d,\"hearts\":%d,\"shots\":%d", hero->facing, hero->hearts,
            hero->shots);
    if (level->rules->slide) {
        fprintf(file, ",\"wet\":%s", hero->wet > 0 ? "true" : "false");
    }
    if (level->rules->bottle) {
        fprintf(file, ",\"bottle\":%s", bottle_is_full(hero) ? "true" : "false");
    }
    if (hero_is_roped(hero) && is_hero_id(hero->ring)) {
        fprintf(file, ",\"rope\":0,\"mate\":%d", hero_number(hero->ring) + 1);
    } else if (hero_is_roped(hero)) {
        fprintf(file, ",\"rope\":%d", level->placements[hero->ring].id);
    } else if (level->rules->grapnel) {
        fputs(",\"rope\":null", file);
    }
    if (world_has_crew(world)) {
        fprintf(file, ",\"number\":%d", hero->number + 1);
    }
    fputc('}', file);
}

static void write_crew(FILE *file, const World *world, const Level *level)
{
    const char *separator = ",\"players\":[";
    for (int i = 0; i < world->hero_count; i++) {
        if (hero_is_aboard(&world->heroes[i])) {
            fputs(separator, file);
            write_hero(file, world, level, &world->heroes[i]);
            separator = ",";
        }
    }
    fputc(']', file);
}

// Watchers think in terms of the hero's feet; the trace gives the middle of his box.
static void write_target(FILE *file, const ActorReport *report)
{
    if (report->has_target) {
        write_pixels(file, ",\"target\":[", report->target.x);
        write_pixels(file, ",", report->target.y - HERO_HEIGHT / 2);
        fputc(']', file);
    } else {
        fputs(",\"target\":null", file);
    }
}

static void write_actor(FILE *file, const World *world, const Level *level, int index)
{
    const Actor *actor = &world->actors[index];
    const ActorKind *kind = actor_kind(actor->kind);
    fprintf(file, "{\"id\":%d,\"kind\":\"%s\",", world_placement(world, level, index)->id,
            kind->name);
    write_body(file, &actor->body);
    fprintf(file, ",\"facing\":%d,\"state\":\"%s\"", actor->facing, actor_state_name(actor));

    ActorReport report = actor_describe(world, level, index);
    if (kind->traits & TRAIT_WATCHER) {
        write_target(file, &report);
    }
    if (report.capacity > 0) {
        fprintf(file, ",\"fill\":%d", report.fill);
    }
    if (report.health > 0) {
        fprintf(file, ",\"health\":%d", report.health);
    }
    fputc('}', file);
}

static void write_text(FILE *file, const char *key, const char *text, size_t length)
{
    fprintf(file, ",\"%s\":\"", key);
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        unsigned char next = i + 1 < length ? (unsigned char)text[i + 1] : 0;
        if (byte == 0xC2 && next >= 0x80 && next < 0xA0) { // a terminal would obey it
            fprintf(file, "\\u%04x", next);
            i++;
        } else if (byte < ' ' || byte == 0x7F) {
            fprintf(file, "\\u%04x", byte);
        } else {
            fprintf(file, byte == '"' || byte == '\\' ? "\\%c" : "%c", byte);
        }
    }
    fputc('"', file);
}

static void write_spoken_line(FILE *file, const Level *level, const Listing *cast,
                              const Event *event)
{
    Speech speech = talker_speech(level, talker_of_event(level, event));
    const char *cursor = speech.text;
    SpokenLine line;
    int number = 0;
    do {
        speech_next_line(&speech, cast, &cursor, &line);
    } while (number++ < event->value);
    fprintf(file, ",\"line\":%d", event->value);
    write_text(file, "who", line.who, strlen(line.who));
    write_text(file, "text", line.words, (size_t)line.length);
    if (line.mood[0]) {
        write_text(file, "mood", line.mood, strlen(line.mood));
    }
}

static void write_event(FILE *file, const World *world, const Level *level, const Listing *cast,
                        const Event *event)
{
    fprintf(file, "{\"type\":\"%s\"", event_name(event->type));
    write_pixels(file, ",\"x\":", event->position.x);
    write_pixels(file, ",\"y\":", event->position.y);
    if (event->type == EVENT_NOISE) {
        write_pixels(file, ",\"radius\":", event->value);
    } else if (event->type == EVENT_SAY) {
        write_spoken_line(file, level, cast, event);
    } else if (event->type == EVENT_BOOST) {
        fprintf(file, ",\"mate\":%d", event->value + 1);
    } else if (event->value != 0) {
        fprintf(file, ",\"value\":%d", event->value);
    }
    if (event->id != 0) {
        fprintf(file, ",\"id\":%d", event->id);
    } else if (event->kind == KIND_PLAYER && world_has_crew(world)) {
        fprintf(file, ",\"player\":%d", event->hero + 1);
    }
    fputc('}', file);
}

void trace_write_tick(FILE *file, const World *world, const Level *level, const Listing *cast,
                      const Events *events)
{
    fprintf(file, "{\"tick\":%d,\"player\":", world->tick);
    write_hero(file, world, level, crew_first(world));
    if (world_has_crew(world)) {
        write_crew(file, world, level);
    }

    fputs(",\"actors\":[", file);
    const char *separator = "";
    for (int i = 0; i < world->actor_count; i++) {
        if (!world->actors[i].gone && !(actor_kind(world->actors[i].kind)->hints & HINT_START)) {
            fputs(separator, file);
            write_actor(file, world, level, i);
            separator = ",";
        }
    }

    fputs("],\"events\":[", file);
    for (int i = 0; events && i < events->count; i++) {
        fputs(i > 0 ? "," : "", file);
        write_event(file, world, level, cast, &events->items[i]);
    }
    fputs("]}\n", file);
}

void trace_write_summary(FILE *file, const World *world, const Level *level)
{
    char hash[HASH_TEXT_SIZE];
    hash_format(world_hash(world, level), hash);
    fprintf(file, "{\"result\":\"%s\",\"ticks\":%d,\"deaths\":%d,\"hash\":\"%s\"}\n",
            world->won ? "won" : "running", world->tick, world->progress.deaths, hash);
}
