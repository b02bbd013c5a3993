#include "company.h"

#include <stdlib.h>

enum {
    EARSHOT = PIXELS(480),
    NOTICING_REACH = PIXELS(72), // within which a bystander turns to a hero
    SPRITE_MARGIN = 64,          // px
    FACE_LEFT = 18,              // px, in a portrait
    FACE_TOP = 18,
    MOST_MEGAPIXELS = 32, // in all the cast's pictures
};

static bool portrait_load(const Portrait *portrait, Image *image, int64_t *room, Warnings *warnings)
{
    Error error;
    if (*room <= 0) {
        warnings_add(
            warnings,
            "%s: it is left out, as the cast's pictures are past the limit of %d million pixels",
            portrait->path, MOST_MEGAPIXELS);
        return false;
    }
    if (!image_load(portrait->path, image, &error)) {
        warnings_add(warnings, "%s", error.text);
        return false;
    }
    *room -= (int64_t)image->width * image->height;
    return true;
}

// `room` is how many more pixels may be loaded.
static void load_performer(Performer *performer, const Character *character,
                           const AssetSearch *search, int64_t *room, Warnings *warnings)
{
    Error error;
    performer->character = *character;
    for (int mood = 0; mood < character->mood_count; mood++) {
        Image image = {0};
        if (portrait_load(&character->moods[mood], &image, room, warnings)) {
            performer->portraits[mood] = texture_from_image(image);
        }
    }
    if (character->sprite && *room > 0) {
        performer->sprites = sprites_load_atlas(search, character->sprite, &error);
        if (performer->sprites) {
            *room -= sprites_pixels(performer->sprites);
        } else {
            warnings_add(warnings, "%s", error.text);
        }
    }
}

static bool kind_plays(int kind, const Performer *performer)
{
    const char *who = actor_kind(kind)->look.who;
    return who && text_equal_any_case(who, performer->character.who);
}

// Whether he is in the level in some other way than by standing at a talker.
static bool has_own_body(const Level *level, const Performer *performer)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (level->by_kind[kind].count > 0 && kind_plays(kind, performer)) {
            return true;
        }
    }
    return performer->character.part != PART_BYSTANDER;
}

static const Performer *choose_standing(const Company *company, int index)
{
    Speech speech = talker_speech(company->level, index);
    const Performer *performer = company_find(company, speech.who);
    bool stands = speech.is_asked ? performer->character.part != PART_HERO
                                  : speech.who[0] && !has_own_body(company->level, performer);
    return stands && !speech.is_hidden ? performer : NULL;
}

void company_load(Company *company, const Art *art, const Level *level, const AssetSearch *search,
                  const Wording *wording, const char *level_path, Warnings *warnings)
{
    Error error;
    *company = (Company){.art = art, .level = level, .wording = wording};
    Troupe *troupe = &company->troupe;
    if (!troupe_read(troupe, level, search, level_path, warnings, &error)) {
        warnings_add(warnings, "%s", error.text);
    }
    int64_t room = MOST_MEGAPIXELS * INT64_C(1000000);
    for (int i = 0; i < troupe->count; i++) {
        load_performer(&company->performers[i], &troupe->characters[i], search, &room, warnings);
    }
    company->performers[troupe->count].character =
        (Character){.who = "", .voice = character_voice_sound(0), .pitch = 1};

    IndexList talkers = talkers_in(level);
    company->standing = memory_allocate((size_t)level->placement_count + 1, sizeof(Performer *));
    for (int i = 0; i < talkers.count; i++) {
        company->standing[talkers.items[i]] = choose_standing(company, talkers.items[i]);
    }
}

const char *company_name(const Company *company, const Performer *performer)
{
    Wording wording = *company->wording;
    wording.is_the_games = performer->character.is_the_games;
    return wording_show(&wording, performer->character.name);
}

void company_free(Company *company)
{
    for (int i = 0; i < company->troupe.count; i++) {
        for (int mood = 0; mood < MOST_MOODS; mood++) {
            texture_destroy(company->performers[i].portraits[mood]);
        }
        sprites_destroy(company->performers[i].sprites);
    }
    troupe_free(&company->troupe);
    free((void *)company->standing);
}

const Performer *company_find(const Company *company, const char *who)
{
    int found = troupe_find(&company->troupe, who);
    return &company->performers[found < 0 ? company->troupe.count : found];
}

const Performer *company_standing_at(const Company *company, int index)
{
    return index >= 0 && index < company->level->placement_count ? company->standing[index] : NULL;
}

int company_locate(const Company *company, const World *world, const Performer *performer, Vec near)
{
    int nearest = NOBODY;
    Fixed least = EARSHOT;
    for (int index = 0; index < company->level->placement_count; index++) {
        const Actor *actor = &world->actors[index];
        bool can_speak =
            !actor->gone && (!actor_is_down(actor) || kind_has(actor->kind, TRAIT_BOSS));
        if (company->standing[index] == performer ||
            (can_speak && kind_plays(actor->kind, performer))) {
            Fixed distance = vec_length(vec_subtract(box_feet(actor->body.box), near));
            nearest = distance < least ? index : nearest;
            least = int_min(distance, least);
        }
    }
    return nearest;
}

static const Clip *find_clip(const Company *company, const Performer *performer, const char *name)
{
    const Sprites *sprites = performer->sprites ? performer->sprites : company->art->sprites;
    const Clip *clip = sprites_find_in(sprites, performer->character.who, name);
    return clip || !performer->sprites ? clip : sprites_find(sprites, name);
}

const Clip *company_clip(const Company *company, const Performer *performer, const char *name)
{
    // A stranger who is called "Gate" must not look like one, so the game's own need both clips.
    if (!performer->sprites && !find_clip(company, performer, "talk")) {
        const Clip *clip = sprites_find_in(company->art->sprites, "stranger", name);
        return clip ? clip : sprites_find(company->art->sprites, "stranger/idle");
    }
    const Clip *clip = find_clip(company, performer, name);
    if (!clip && text_starts_with(name, "fly")) {
        clip = find_clip(company, performer, "fly");
    }
    return clip ? clip : find_clip(company, performer, "idle");
}

Texture *performer_portrait(const Performer *performer, const char *mood)
{
    return performer->portraits[int_max(character_find_mood(&performer->character, mood), 0)];
}

void portrait_draw(Canvas *canvas, Texture *portrait, PortraitFrame frame, Rect area, Paint paint)
{
    // Squares side by side are frames. Of any other shape, the middle is shown.
    Rect whole = texture_bounds(portrait);
    int side = int_min(whole.w, whole.h);
    int frames = whole.w % side == 0 ? whole.w / side : 0;
    Rect source = {frames > 0 ? ((int)frame < frames ? (int)frame * side : 0)
                              : (whole.w - side) / 2,
                   (whole.h - side) / 2, side, side};
    if (area.w < PORTRAIT_SIZE && side >= PORTRAIT_SIZE) {
        source =
            rect_moved(source, FACE_LEFT * side / PORTRAIT_SIZE, FACE_TOP * side / PORTRAIT_SIZE);
        source.w = source.h = FACE_SIZE * side / PORTRAIT_SIZE;
    }
    canvas_copy(canvas, portrait, source, quad_from_rect(area), paint);
}

static int facing_of(const World *world, const Actor *talker)
{
    Vec feet = box_feet(talker->body.box);
    Vec away = vec_subtract(box_feet(world_nearest_hero(world, feet)->body.box), feet);
    bool notices = int_abs(away.x) < NOTICING_REACH && int_abs(away.y) < NOTICING_REACH;
    return notices ? int_sign(away.x) : talker->facing;
}

void company_draw(const Company *company, const Drawing *drawing, int talking, int ticks)
{
    const World *world = drawing->scene->world;
    IndexList talkers = talkers_in(company->level);
    Vec talking_at = talking >= 0 ? box_feet(world->actors[talking].body.box) : (Vec){-1, -1};
    for (int i = 0; i < talkers.count; i++) {
        int index = talkers.items[i];
        const Actor *talker = &world->actors[index];
        if (!company->standing[index] ||
            !drawing_is_near(drawing, talker->body.box, SPRITE_MARGIN)) {
            continue;
        }
        // One person may hold several talkers in one place, so all goes by the place.
        Vec feet = box_feet(talker->body.box);
        const char *clip = vec_equal(feet, talking_at) ? "talk" : "idle";
        clip_draw(drawing->canvas, company_clip(company, company->standing[index], clip),
                  ticks + int_abs(fixed_floor(feet.x)), quad_feet(drawing_box(drawing, index)),
                  (SpriteStyle){.paint.flipped = facing_of(world, talker) < 0,
                                .scale_x = drawing->lens.zoom,
                                .scale_y = drawing->lens.zoom});
    }
}
