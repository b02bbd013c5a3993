#include "squall/view/dialogue.h"

#include <stdlib.h>

#include "bubble.h"
#include "companion.h"
#include "scene_box.h"

enum {
    HAT_HEIGHT = PIXELS(6), // by which a figure is taller than its box
    BLIP_NOTES = 5,
};

#define BLIP_STEP 0.045F // of pitch, from one note to the next

struct Dialogue {
    Company company;
    Conversation conversation;
    Companion companion;
    Bubble bubble;
    SceneBox box;
    Rect screen;
    int32_t buttons; // that any hero held at the last tick
    int ticks;
};

Dialogue *dialogue_create(const Art *art, const Level *level, const AssetSearch *search,
                          const Wording *wording, const char *level_path, Warnings *warnings)
{
    Dialogue *dialogue = memory_allocate(1, sizeof *dialogue);
    company_load(&dialogue->company, art, level, search, wording, level_path, warnings);
    conversation_init(&dialogue->conversation, &dialogue->company);
    return dialogue;
}

void dialogue_destroy(Dialogue *dialogue)
{
    if (dialogue) {
        conversation_free(&dialogue->conversation);
        company_free(&dialogue->company);
        free(dialogue);
    }
}

void dialogue_check(const Level *level, const AssetSearch *search, const char *level_path,
                    Warnings *warnings)
{
    dialogue_destroy(dialogue_create(NULL, level, search, NULL, level_path, warnings));
}

static bool has_bubble(const Dialogue *dialogue)
{
    const Conversation *conversation = &dialogue->conversation;
    return conversation->talker != NOBODY && !conversation->is_scene && dialogue->box.openness == 0;
}

static bool is_companions_line(const Conversation *conversation)
{
    return conversation->companion && conversation->performer == conversation->companion;
}

// Returns false if he is nowhere in the level.
static bool find_speaker(const Dialogue *dialogue, const World *world, Box *box)
{
    const Conversation *conversation = &dialogue->conversation;
    int body = conversation->body;
    if (body == NOBODY) {
        *box = companion_box(&dialogue->companion);
        return is_companions_line(conversation);
    }
    if (is_hero_id(body)) {
        *box = box_on_feet(box_feet(world->heroes[hero_number(body)].body.box), HERO_WIDTH,
                           HERO_HEIGHT);
        *box = box_swept(*box, (Vec){0, -HAT_HEIGHT});
        return true;
    }
    *box = box_swept(world->actors[body].body.box, (Vec){0, -HAT_HEIGHT});
    if (company_standing_at(&dialogue->company, body)) {
        const Clip *clip = company_clip(&dialogue->company, conversation->performer, "idle");
        *box = box_on_feet(box_feet(*box), box->w,
                           clip ? PIXELS(clip_frame(clip, 0)->pivot_y) : box->h);
    }
    return true;
}

static void place_bubble(Dialogue *dialogue, const Scene *scene, DialogueSetting setting)
{
    const Conversation *conversation = &dialogue->conversation;
    Box speaker;
    bool is_found = find_speaker(dialogue, scene->world, &speaker);
    bool follows_hero =
        is_companions_line(conversation) || conversation->body == hero_id(setting.hero);
    Box companion =
        dialogue->companion.nearness > 0 ? companion_box(&dialogue->companion) : (Box){0};
    bubble_tick(&dialogue->bubble, conversation,
                (BubbleSetting){scene, setting.view, is_found ? &speaker : NULL, follows_hero,
                                setting.taken, companion});
}

// Use moves a bubble on, unless it is wanted for something else.
static void follow_use(Dialogue *dialogue, const Scene *scene)
{
    const World *world = scene->world;
    int32_t before = dialogue->buttons;
    bool is_pressed = false;
    dialogue->buttons = 0;
    for (int i = 0; i < world->hero_count; i++) {
        dialogue->buttons |= world->buttons[i];
        if ((world->buttons[i] & ~before & BUTTON_USE) && has_bubble(dialogue)) {
            int used = scene_usable(scene, &world->heroes[i]);
            is_pressed |= used == NOBODY || used == dialogue->conversation.talker;
        }
    }
    if (is_pressed) {
        conversation_advance(&dialogue->conversation, world);
    }
}

void dialogue_tick(Dialogue *dialogue, const Scene *scene, const Events *events,
                   DialogueSetting setting)
{
    Conversation *conversation = &dialogue->conversation;
    conversation->options = setting.options;
    conversation_hear(conversation, scene, events);
    dialogue->screen = (Rect){0, 0, fixed_floor(setting.view.w), fixed_floor(setting.view.h)};
    dialogue->ticks++;
    if (events) {
        follow_use(dialogue, scene);
        conversation_tick(conversation, scene->world);
    }
    bool is_on = conversation->talker != NOBODY;
    companion_tick(&dialogue->companion, is_on ? conversation->companion : NULL, setting.hero);
    Fixed depth = box_bottom(setting.hero->body.box) - setting.view.y;
    scene_box_tick(&dialogue->box, conversation, (float)depth / (float)setting.view.h);
    if (has_bubble(dialogue)) {
        place_bubble(dialogue, scene, setting);
    }
}

bool dialogue_holds_play(const Dialogue *dialogue)
{
    return dialogue->box.openness > 0;
}

int dialogue_talker(const Dialogue *dialogue)
{
    return dialogue->conversation.talker;
}

Rect dialogue_click_area(const Dialogue *dialogue)
{
    if (dialogue_holds_play(dialogue)) {
        return scene_box_skip_area(&dialogue->box, &dialogue->conversation, dialogue->screen);
    }
    return has_bubble(dialogue) ? dialogue->bubble.area : (Rect){0};
}

static bool takes_presses(const Dialogue *dialogue)
{
    return has_bubble(dialogue) || scene_box_is_open(&dialogue->box);
}

void dialogue_advance(Dialogue *dialogue, const World *world)
{
    if (takes_presses(dialogue)) {
        conversation_advance(&dialogue->conversation, world);
    }
}

void dialogue_skip(Dialogue *dialogue)
{
    if (takes_presses(dialogue)) {
        conversation_finish(&dialogue->conversation);
    }
}

// The letter picks the note, so that the same words always have the same tune.
bool dialogue_blip(const Dialogue *dialogue, Blip *blip)
{
    const Conversation *conversation = &dialogue->conversation;
    if (conversation->talker == NOBODY || !conversation->has_blipped || conversation->typed == 0) {
        return false;
    }
    const Character *character = &conversation->performer->character;
    unsigned char letter =
        (unsigned char)conversation->passage.letters[conversation->typed - 1].text[0];
    int note = letter % BLIP_NOTES - BLIP_NOTES / 2;
    *blip = (Blip){character->voice, character->pitch * (1 + BLIP_STEP * (float)note)};
    return true;
}

void dialogue_draw_bystanders(const Dialogue *dialogue, const Drawing *drawing)
{
    const Conversation *conversation = &dialogue->conversation;
    company_draw(&dialogue->company, drawing,
                 conversation_is_typing(conversation) ? conversation->body : NOBODY,
                 dialogue->ticks);
}

void dialogue_draw_companion(const Dialogue *dialogue, const Drawing *drawing)
{
    const Conversation *conversation = &dialogue->conversation;
    companion_draw(&dialogue->companion, &dialogue->company, drawing,
                   conversation_is_typing(conversation) && is_companions_line(conversation));
}

void dialogue_draw_words(const Dialogue *dialogue, const Drawing *drawing)
{
    const Conversation *conversation = &dialogue->conversation;
    bool awaits_companion =
        is_companions_line(conversation) && !companion_is_here(&dialogue->companion);
    if (has_bubble(dialogue) && dialogue->bubble.page == conversation->pages && !awaits_companion) {
        bubble_draw(&dialogue->bubble, conversation, drawing);
    }
    scene_box_draw(&dialogue->box, conversation, drawing->canvas);
}
