#include "squall/view/frame_graph.h"

#include <math.h>
#include <stdio.h>

#include "squall/base/text.h"
#include "squall/view/widgets.h"

enum {
    GRAPH_TOP = 36, // px: below the HUD, and clear of the bars along the bottom
    PART_COUNT = 3,
    GRAPH_HEIGHT = 44,
    LEGEND_WIDTH = 92,
    MARGIN = 5,
    HIGHEST_CEILING = 32, // ms: one long stall must not flatten the rest
};

static const struct {
    const char *name;
    Color color;
} parts[PART_COUNT] = {
    {"input", {255, 197, 61, 255}},
    {"simulation", {128, 191, 72, 255}},
    {"drawing", {108, 184, 234, 255}},
};

void frame_graph_add(FrameGraph *graph, FrameTimes times)
{
    graph->frames[graph->next] = times;
    graph->next = (graph->next + 1) % FRAME_GRAPH_LENGTH;
    graph->count = int_min(graph->count + 1, FRAME_GRAPH_LENGTH);
}

// The sum of the first `count` parts, `age` frames ago.
static float stacked(const FrameGraph *graph, int age, int count)
{
    FrameTimes times =
        graph->frames[(graph->next + FRAME_GRAPH_LENGTH - 1 - age) % FRAME_GRAPH_LENGTH];
    return (count > 0 ? times.input : 0) + (count > 1 ? times.simulation : 0) +
           (count > 2 ? times.drawing : 0);
}

// The milliseconds at the top of the graph: the least power of two that holds every usual frame.
static float ceiling(const FrameGraph *graph)
{
    float longest = 2;
    for (int age = 0; age < graph->count; age++) {
        longest = fmaxf(longest, stacked(graph, age, PART_COUNT));
    }
    return exp2f(ceilf(log2f(fminf(longest, HIGHEST_CEILING))));
}

// Returns the part's mean.
static float draw_bars(const FrameGraph *graph, Canvas *canvas, Rect plot, int part, float top)
{
    float total = 0;
    Batch batch;
    batch_begin(&batch, canvas, parts[part].color, BLEND_OVER);
    for (int age = 0; age < graph->count; age++) {
        float low = stacked(graph, age, part);
        float high = stacked(graph, age, part + 1);
        total += high - low;
        high = fminf(high, top);
        float y = (float)(plot.y + plot.h) - high / top * GRAPH_HEIGHT;
        batch_quad(&batch, (Quad){(float)(plot.x + plot.w - 1 - age), y, 1,
                                  (high - low) / top * GRAPH_HEIGHT});
    }
    batch_end(&batch);
    return total / (float)int_max(graph->count, 1);
}

void frame_graph_draw(const FrameGraph *graph, Canvas *canvas, const Art *art)
{
    Rect bounds = canvas_bounds(canvas);
    Rect plot = {bounds.w - FRAME_GRAPH_LENGTH - 2 * MARGIN, GRAPH_TOP, FRAME_GRAPH_LENGTH,
                 GRAPH_HEIGHT};
    Rect contents = {plot.x - LEGEND_WIDTH, plot.y, plot.w + LEGEND_WIDTH, plot.h};
    draw_rect(canvas, rect_grown(contents, MARGIN), color_faded(COLOR_INK, 0.85F));
    draw_rect(canvas, plot, COLOR_NIGHT);

    char text[NUMBER_TEXT_SIZE];
    float top = ceiling(graph);
    TextStyle figures = {.color = COLOR_PEARL, .align = ALIGN_RIGHT};
    snprintf(text, sizeof text, "0 to %d ms", (int)top);
    font_draw(canvas, art->text, text, plot.x - MARGIN, plot.y, figures);
    for (int part = 0; part < PART_COUNT; part++) {
        int hundredths = (int)lroundf(100 * draw_bars(graph, canvas, plot, part, top));
        int y = plot.y + (PART_COUNT - part) * font_line_height(art->text);
        snprintf(text, sizeof text, "%d.%02d", hundredths / 100, hundredths % 100);
        font_draw(canvas, art->text, parts[part].name, contents.x, y,
                  (TextStyle){.color = parts[part].color});
        font_draw(canvas, art->text, text, plot.x - MARGIN, y, figures);
    }
}
