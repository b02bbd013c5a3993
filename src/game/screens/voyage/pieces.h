// What the Voyage's screens share: their pictures, the words for goods, and the supplies.
#pragma once

#include "squall/game/voyage.h"
#include "squall/view/widgets.h"

// The isles, boats and goods. NULL on failure.
Sprites *pieces_load(const Art *art, Error *error);

const Clip *pieces_find_goods(const Sprites *pieces, Goods goods);
void pieces_draw_goods(Canvas *canvas, const Sprites *pieces, Goods goods, Point middle,
                       float scale);
const char *goods_name(Goods goods);

// What it does, as a sentence.
Phrase lot_effect(Lot lot);

// A panel of his hearts, doubloons and shots, and any wager. `top` is its left, middle or right.
void pieces_draw_supplies(Canvas *canvas, const Art *art, const Sprites *pieces,
                          const VoyageLog *log, Point top, Align align);

// Those, which island this is and the score, along the top of `area`.
void pieces_draw_standing(Canvas *canvas, const Art *art, const Sprites *pieces,
                          const VoyageLog *log, Rect area);

// A label and a figure in dark ink, across `line`, which then moves down.
void pieces_draw_entry(Canvas *canvas, const Art *art, Rect *line, const Clip *icon,
                       const char *label, const char *figure);
