#include "figure.h"

#define FLATTENED 0.4F // of its height

Point figure_feet(const Figure *figure)
{
    return quad_feet(figure->box);
}

void figure_draw_part(const Figure *figure, const char *part, int age, Point at)
{
    SpriteStyle style = {figure->paint, SPRITE_PLAIN, figure->lens.zoom, figure->lens.zoom};
    style.paint.flipped = figure->facing < 0;
    clip_draw(figure->canvas, sprites_find_in(figure->art->sprites, figure->kind, part), age, at,
              style);
}

void figure_draw(const Figure *figure, Point at, SpriteStyle style)
{
    const Clip *clip = figure->own_clip
                           ? figure->own_clip
                           : sprites_find_in(figure->art->sprites, figure->kind, figure->clip);
    style.paint.flipped = figure->facing < 0;
    style.scale_x = figure->lens.zoom;
    style.scale_y = figure->lens.zoom * (figure->lies_flat ? FLATTENED : 1);
    clip_draw(figure->canvas, clip, figure->lies_flat ? 0 : figure->age, at, style);
}

void paint_clip(const Figure *figure)
{
    figure_draw(figure, figure_feet(figure), (SpriteStyle){.paint = figure->paint});
}

void paint_upright(const Figure *figure)
{
    Figure upright = *figure;
    upright.facing = 1;
    paint_clip(&upright);
}
