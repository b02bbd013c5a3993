#include "handles.h"

#include <math.h>
#include <string.h>

#include "squall/edit/items.h"
#include "squall/edit/properties.h"

enum {
    HANDLE_REACH = 5,      // view pixels
    CLEARANCE = CELL_SIZE, // keeps a dot whose value is zero off its actor
    AIM_LENGTH = 3 * CELL_SIZE,
    AIM_STEP = 5, // degrees
    LEVEL_SIDE = 4,
    CORNER_OFFSET = PIXELS(2),
};

static int list_track(const Workspace *work, const Item *item, Handle *handles)
{
    Vec corners[MAX_PATH_CORNERS];
    int corner_count = item_track(work->document, item->id, corners);
    bool can_bend =
        item_track_can_bend(work->document, item->id) && corner_count < MAX_PATH_CORNERS;
    Vec start = box_centre(item->box);
    int count = 0;
    for (int i = 1; i < corner_count; i++) {
        Vec place = vec_add(start, corners[i]);
        Vec leg = vec_subtract(corners[i], corners[i - 1]);
        if (vec_equal(corners[i], (Vec){0, 0})) {
            place.x = box_right(item->box) + CLEARANCE;
        }
        handles[count++] = (Handle){HANDLE_TRACK, i, place};
        if (can_bend && vec_length(leg) >= 2 * CELL_SIZE) {
            Vec middle = vec_add(vec_add(start, corners[i - 1]), vec_scale(leg, 1, 2));
            handles[count++] = (Handle){HANDLE_BEND, i, middle};
        }
    }
    return count;
}

int handles_list(const Workspace *work, Handle handles[MAX_HANDLES])
{
    const Item *item = selection_single(&work->selected, work->document);
    if (!item) {
        return 0;
    }
    const Document *document = work->document;
    Vec centre = box_centre(item->box);
    int count = list_track(work, item, handles);
    Box box = box_grown(item->box, CORNER_OFFSET, CORNER_OFFSET);
    for (int corner = 0; item_is_resizable(item) && corner < 4; corner++) {
        Vec place = {corner & 1 ? box_right(box) : box.x, corner & 2 ? box_bottom(box) : box.y};
        handles[count++] = (Handle){HANDLE_CORNER, corner, place};
    }
    if (item_is_resizable(item) && item_is_zone(item)) {
        handles[count++] = (Handle){HANDLE_SIDE, 0, {box.x, centre.y}};
        handles[count++] = (Handle){HANDLE_SIDE, 1, {box_right(box), centre.y}};
        handles[count++] = (Handle){HANDLE_SIDE, LEVEL_SIDE, {centre.x, box.y}};
        handles[count++] = (Handle){HANDLE_SIDE, LEVEL_SIDE + 2, {centre.x, box_bottom(box)}};
    }
    for (int side = -1; item_role(document, item->id, ROLE_PATROL) && side <= 1; side += 2) {
        Fixed reach = int_max(item_role_number(document, item->id, ROLE_PATROL), CLEARANCE);
        handles[count++] =
            (Handle){HANDLE_PATROL, side, {centre.x + side * reach, box_bottom(item->box)}};
    }
    if (item_role(document, item->id, ROLE_AIM)) {
        int degrees = fixed_floor(item_role_number(document, item->id, ROLE_AIM));
        Vec aim = vec_from_angle(degrees, AIM_LENGTH);
        handles[count++] = (Handle){HANDLE_AIM, 0, vec_add(centre, aim)};
    }
    if (item_role(document, item->id, ROLE_SINK)) {
        Fixed depth = int_max(item_role_number(document, item->id, ROLE_SINK), CLEARANCE);
        handles[count++] = (Handle){HANDLE_SINK, 0, {centre.x, centre.y + depth}};
    }
    return count;
}

int handles_find(const Workspace *work, Handle *handle)
{
    Handle handles[MAX_HANDLES];
    Point pointer = app_pointer(work->app);
    float nearest = HANDLE_REACH + 1;
    int found = -1;
    for (int i = handles_list(work, handles) - 1; i >= 0; i--) {
        Point at = lens_vec(work->preview.lens, handles[i].place);
        float distance = hypotf(at.x - pointer.x, at.y - pointer.y);
        if (distance < nearest) {
            nearest = distance;
            *handle = handles[i];
            found = i;
        }
    }
    return found;
}

static bool resize(Workspace *work, const Item *item, int corner, Vec by, Error *error)
{
    const Fixed least = CELL_SIZE / 2;
    Box box = item->box;
    box.w = int_max(box.w + (corner & 1 ? by.x : -by.x), int_min(least, box.w));
    box.h = int_max(box.h + (corner & 2 ? by.y : -by.y), int_min(least, box.h));
    box.x = corner & 1 ? box.x : box_right(item->box) - box.w;
    box.y = corner & 2 ? box.y : box_bottom(item->box) - box.h;
    return item_resize(work->document, item->id, box, error);
}

static bool reshape_track(Workspace *work, const Item *item, Handle handle, Vec offset,
                          Error *error)
{
    Vec corners[MAX_PATH_CORNERS];
    int count = item_track(work->document, item->id, corners);
    if (handle.type == HANDLE_BEND) {
        memmove(&corners[handle.index + 1], &corners[handle.index],
                (size_t)(count++ - handle.index) * sizeof(Vec));
    }
    corners[handle.index] = offset;
    return item_set_track(work->document, item->id, corners, count, error);
}

// A length that is kept within what the property takes.
static bool set_length(Workspace *work, const Item *item, PropertyRole role, Fixed length,
                       Error *error)
{
    const Property *property = item_role(work->document, item->id, role);
    return item_set_number(work->document, item->id, property->name,
                           int_clamp(fixed_floor(length), property->minimum, property->maximum),
                           error);
}

static bool drag_handle(Workspace *work, const Drag *drag, Error *error)
{
    const int full_turn = 360;
    const Item *item = selection_single(&work->selected, work->document);
    Vec by = drag_snap(work, vec_subtract(drag->to, drag->from));
    Handle handles[MAX_HANDLES];
    if (drag->handle >= handles_list(work, handles) || vec_equal(by, (Vec){0, 0})) {
        return true;
    }
    Handle handle = handles[drag->handle];
    Vec reach = vec_subtract(drag->to, box_centre(item->box));
    Vec offset = drag_snap(work, reach);
    switch (handle.type) {
    case HANDLE_CORNER:
        return resize(work, item, handle.index, by, error);
    case HANDLE_SIDE:
        return resize(work, item, handle.index,
                      handle.index & LEVEL_SIDE ? (Vec){0, by.y} : (Vec){by.x, 0}, error);
    case HANDLE_PATROL:
        return set_length(work, item, ROLE_PATROL, offset.x * handle.index, error);
    case HANDLE_SINK:
        return set_length(work, item, ROLE_SINK, offset.y, error);
    case HANDLE_AIM:
        return item_set_number(
            work->document, item->id, item_role(work->document, item->id, ROLE_AIM)->name,
            (int)divide_nearest(vec_angle(reach), AIM_STEP) * AIM_STEP % full_turn, error);
    default:
        return reshape_track(work, item, handle, offset, error);
    }
}

// The last corner cannot go, so it is taken back to the start instead.
static void remove_corner(Workspace *work, int index)
{
    int id = work->selected.ids[0];
    Vec corners[MAX_PATH_CORNERS];
    int count = item_track(work->document, id, corners);
    if (count > 2) {
        memmove(&corners[index], &corners[index + 1], (size_t)(--count - index) * sizeof(Vec));
    } else {
        corners[1] = (Vec){0, 0};
    }
    Error error;
    workspace_check(work, item_set_track(work->document, id, corners, count, &error), &error);
}

bool handles_press(Workspace *work, Drag *drag, int button)
{
    Handle handle;
    int found = handles_find(work, &handle);
    if (found < 0) {
        return false;
    }
    if (button == SDL_BUTTON_LEFT) {
        drag_begin_effect(work, drag, drag_handle, button);
        drag->handle = found;
    } else if (handle.type == HANDLE_TRACK) {
        remove_corner(work, handle.index);
    }
    return button == SDL_BUTTON_LEFT || handle.type == HANDLE_TRACK;
}
