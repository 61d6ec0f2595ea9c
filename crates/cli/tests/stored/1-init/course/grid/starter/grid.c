/* The grid assignment. HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.
 *
 * Replace each `TODO()`. Keep the names and the types; add whatever else you like. */

#include "pathgrade.h"

const char *AUTHOR = "Your Name";

/* These three are optional and earn no points, but `create_grid` is easier to write with them. */

/* Whether `point` is in the box or on its boundary. */
bool point_in_box(IVec2 min, IVec2 max, IVec2 point) {
    TODO();
}

/* Whether the ranges share a number. Both include their ends. */
bool ranges_overlap(int min1, int max1, int min2, int max2) {
    TODO();
}

/* Whether the boxes share a point. Both include their boundaries. */
bool boxes_overlap(IVec2 min1, IVec2 max1, IVec2 min2, IVec2 max2) {
    TODO();
}

/* Lays square cells over the canvas, and blocks each one that an obstacle overlaps. */
Grid create_grid(Vec2 origin, float width, float height, float cell_width, const Polygon *obstacles,
                 int obstacle_count) {
    /* `grid_new(columns, rows)` blocks every cell; `grid_set(&grid, x, y, true)` frees one. */
    TODO();
}

/* Whether an agent can step from cell (x, y) one cell in `direction`. `grid` may be NULL. */
bool is_traversable(const Grid *grid, int x, int y, Direction direction) {
    TODO();
}
