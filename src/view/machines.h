// Painters for actors that are built from pieces, or that show a quantity.
#pragma once

#include "figure.h"

void paint_deck(const Figure *figure);
void paint_awning(const Figure *figure);
void paint_plank(const Figure *figure);
void paint_lift(const Figure *figure);
void paint_gate(const Figure *figure);
void paint_barrel(const Figure *figure);
void paint_cannon(const Figure *figure);
void paint_switch(const Figure *figure);
void paint_lamp(const Figure *figure);
void paint_hanging(const Figure *figure);
void paint_ring(const Figure *figure);
