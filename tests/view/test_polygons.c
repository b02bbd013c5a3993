// Filled polygons, against asking of each pixel whether it is inside.
#include "squall/base/rng.h"
#include "squall/view/draw.h"
#include "support/check.h"

enum {
    SIDE = 96,
    MOST_CORNERS = 700,
};

// By the even-odd rule. Gives -1 if an edge passes too near for rounding to be sure.
static int is_inside(const Point *corners, int count, double x, double y)
{
    int crossed = 0;
    for (int i = 0; i < count; i++) {
        Point from = corners[i];
        Point to = corners[(i + 1) % count];
        if ((from.y <= y) != (to.y <= y)) {
            double at = from.x + (y - from.y) * (to.x - from.x) / (to.y - from.y);
            if (fabs(at - x) < 0.01) {
                return -1;
            }
            crossed += at < x;
        }
    }
    return crossed % 2;
}

static void assert_fills_its_inside(const Point *corners, int count)
{
    Image image = image_create(SIDE, SIDE);
    Canvas *canvas = canvas_create(&image);
    Batch batch;
    batch_begin(&batch, canvas, COLOR_WHITE, BLEND_OVER);
    batch_polygon(&batch, corners, count);
    batch_end(&batch);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            int inside = is_inside(corners, count, x + 0.5, y + 0.5);
            assert_true(inside < 0 || inside == (image.pixels[y * SIDE + x].alpha != 0));
        }
    }
    canvas_destroy(canvas);
    image_free(&image);
}

TEST(any_polygon_is_filled_by_the_even_odd_rule)
{
    Rng rng = {5};
    for (int round = 0; round < 40; round++) {
        Point corners[12];
        int count = rng_range(&rng, 3, COUNT_OF(corners));
        for (int i = 0; i < count; i++) {
            corners[i] = point_at(rng_range(&rng, -30, SIDE + 30), rng_range(&rng, -30, SIDE + 30));
            corners[i].y += i > 0 && rng_chance(&rng, 50) ? 0.5F : 0; // on a row's very middle
        }
        assert_fills_its_inside(corners, count);
    }
}

TEST(so_is_one_with_hundreds_of_edges_in_a_few_rows)
{
    Point corners[MOST_CORNERS] = {{0, 40}};
    for (int i = 1; i < MOST_CORNERS - 1; i++) {
        corners[i] = (Point){i % 2 ? 20 : 70, 40 + 14 * (float)i / MOST_CORNERS};
    }
    corners[MOST_CORNERS - 1] = (Point){0, 54};
    assert_fills_its_inside(corners, MOST_CORNERS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_polygon_is_filled_by_the_even_odd_rule),
        cmocka_unit_test(so_is_one_with_hundreds_of_edges_in_a_few_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
