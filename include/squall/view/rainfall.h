// Rain and lightning. The streaks are decoration, but they stop where real drops would.
#pragma once

#include "squall/view/drawing.h"

typedef struct Rainfall Rainfall;

Rainfall *rainfall_create(void);

// It begins with none.
void rainfall_set_storm(Rainfall *rainfall, bool has_storm, bool has_lightning);

// NULL is allowed.
void rainfall_destroy(Rainfall *rainfall);

// `view` is the part of the level to keep wet.
void rainfall_tick(Rainfall *rainfall, const Scene *scene, Box view);

// Starts afresh with rain already falling all over `view`.
void rainfall_reset(Rainfall *rainfall, const Scene *scene, Box view);

// Streaks and splashes, the world's own drops, and the clouds and leaks that they come from.
void rainfall_draw(const Rainfall *rainfall, const Drawing *drawing);

// Whether the level's storm still rages. It blows over once whatever holds it is broken.
bool rainfall_is_stormy(const Rainfall *rainfall, const World *world, const Level *level);

// How bright the lightning is, from 0 to 1.
float rainfall_lightning(const Rainfall *rainfall);

// Whether the last tick brought the thunder that follows it.
bool rainfall_thunders(const Rainfall *rainfall);
