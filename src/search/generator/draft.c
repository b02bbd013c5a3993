#include "draft.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/text.h"

enum {
    PARTITION = 3 // cells: the least rock between two passages
};

bool draft_is_built(const Draft *draft)
{
    return draft->landscape == LANDSCAPE_WALLS || draft->landscape == LANDSCAPE_TOWN;
}

void draft_note(Draft *draft, const char *name)
{
    text_append(draft->pieces, ROUTE_TEXT_SIZE, "%s%s", draft->pieces[0] ? ", " : "", name);
}

bool draft_has(const Draft *draft, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = strstr(draft->pieces, name); at; at = strstr(at + 1, name)) {
        if ((at == draft->pieces || (at > draft->pieces + 1 && at[-2] == ',')) &&
            (at[length] == ',' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

void draft_power_by_theft(Draft *draft, const SketchObject *actor)
{
    assert(draft->spoil_count < MAX_SPOILS);
    draft->spoils[draft->spoil_count++] = actor->id;
}

void draft_hollow(Draft *draft, Hollow hollow)
{
    draft->hollows = memory_grow(draft->hollows, &draft->hollow_capacity, draft->hollow_count + 1,
                                 sizeof hollow);
    draft->hollows[draft->hollow_count++] = hollow;
}

void draft_stroke(Draft *draft, DraftStroke stroke)
{
    draft->strokes = memory_grow(draft->strokes, &draft->stroke_capacity, draft->stroke_count + 1,
                                 sizeof stroke);
    draft->strokes[draft->stroke_count++] = stroke;
}

DraftMark draft_mark(const Draft *draft)
{
    return (DraftMark){draft->hollow_count, draft->stroke_count, draft->sketch->object_count,
                       draft->sketch->prop_count};
}

void draft_move(Draft *draft, DraftMark since, int columns, int rows)
{
    Sketch *sketch = draft->sketch;
    for (int i = since.hollows; i < draft->hollow_count; i++) {
        draft->hollows[i].area.x += columns;
        draft->hollows[i].area.y += rows;
    }
    for (int i = since.strokes; i < draft->stroke_count; i++) {
        draft->strokes[i].area.x += columns;
        draft->strokes[i].area.y += rows;
    }
    for (int i = since.objects; i < sketch->object_count; i++) {
        sketch->objects[i]->area.x += columns * PIXELS(SKETCH_CELL);
        sketch->objects[i]->area.y += rows * PIXELS(SKETCH_CELL);
    }
    for (int i = since.props; i < sketch->prop_count; i++) {
        sketch->props[i].column += columns;
        sketch->props[i].row += rows;
    }
}

static bool is_left_of(Rect left, Rect right)
{
    return left.x + left.w + PARTITION <= right.x;
}

static bool is_over(Hollow upper, Hollow lower)
{
    return !lower.under_sky && upper.area.y + upper.area.h + PARTITION <= lower.area.y;
}

bool draft_clashes(const Draft *draft, DraftMark since, DraftMark before)
{
    for (int i = since.hollows; i < draft->hollow_count; i++) {
        for (int j = 0; j < before.hollows; j++) {
            Hollow a = draft->hollows[i];
            Hollow b = draft->hollows[j];
            if (!is_left_of(a.area, b.area) && !is_left_of(b.area, a.area) && !is_over(a, b) &&
                !is_over(b, a)) {
                return true;
            }
        }
    }
    return false;
}

static void limit_steps(int *heights, int count, int step)
{
    for (int i = 1; i < count; i++) {
        heights[i] = int_max(heights[i], heights[i - 1] - step);
    }
    for (int i = count - 2; i >= 0; i--) {
        heights[i] = int_max(heights[i], heights[i + 1] - step);
    }
}

void draft_roughen(const Draft *draft, int *heights, int count, int steepness)
{
    bool built = draft_is_built(draft);
    if (!built) {
        limit_steps(heights, count, steepness);
    }

    for (int first = 0, end; first < count; first = end) {
        int length = built ? rng_range(draft->rng, 6, 13) : rng_range(draft->rng, 2, 6);
        end = count - first < length + 3 ? count : first + length;
        int top = INT_MIN;
        for (int i = first; i < end; i++) {
            top = int_max(top, heights[i]);
        }
        top += rng_range(draft->rng, 0, 2);
        for (int i = first; i < end; i++) {
            heights[i] = top;
        }
    }

    // Whoever gets onto a hill can get off it again.
    limit_steps(heights, count, built ? JUMP_RISE : steepness + 1);
}

void draft_free(Draft *draft)
{
    free(draft->hollows);
    free(draft->strokes);
}
