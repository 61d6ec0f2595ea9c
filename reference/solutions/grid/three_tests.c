/* The handout's method, plainly: every cell against every obstacle, with three tests. */

#include <math.h>

#include "pathgrade.h"

const char *AUTHOR = "Sample solution: three tests in C";

bool point_in_box(IVec2 min, IVec2 max, IVec2 point) {
    return min.x <= point.x && point.x <= max.x && min.y <= point.y && point.y <= max.y;
}

bool ranges_overlap(int min1, int max1, int min2, int max2) {
    return min1 <= max2 && min2 <= max1;
}

bool boxes_overlap(IVec2 min1, IVec2 max1, IVec2 min2, IVec2 max2) {
    return ranges_overlap(min1.x, max1.x, min2.x, max2.x) &&
           ranges_overlap(min1.y, max1.y, min2.y, max2.y);
}

static bool meets(const Polygon *obstacle, IVec2 min, IVec2 max) {
    const IVec2 *outline = obstacle->int_points;
    IVec2 corners[4] = {min, {max.x, min.y}, max, {min.x, max.y}};
    bool vertex_in_cell = false, corner_in_obstacle = false, edges_meet = false;
    for (int side = 0; side < 4; side++) {
        corner_in_obstacle |= point_in_polygon(outline, obstacle->count, corners[side]);
        for (int index = 0; index < obstacle->count; index++) {
            IVec2 next = outline[(index + 1) % obstacle->count];
            vertex_in_cell |= point_in_box(min, max, next);
            edges_meet |=
                segments_intersect(outline[index], next, corners[side], corners[(side + 1) % 4]);
        }
    }
    return vertex_in_cell || corner_in_obstacle || edges_meet;
}

static int cell_count(float length, float cell_width) {
    int whole_cells = (int)floorf(length / cell_width);
    return whole_cells < 1 ? 1 : whole_cells;
}

static IVec2 corner(Vec2 origin, float cell_width, int x, int y, int shift) {
    return (IVec2){convert(origin.x + (float)x * cell_width) + shift,
                   convert(origin.y + (float)y * cell_width) + shift};
}

Grid create_grid(Vec2 origin, float width, float height, float cell_width, const Polygon *obstacles,
                 int obstacle_count) {
    Grid grid = grid_new(cell_count(width, cell_width), cell_count(height, cell_width));
    int inset = 1;
    for (int y = 0; y < grid.rows; y++) {
        for (int x = 0; x < grid.columns; x++) {
            IVec2 min = corner(origin, cell_width, x, y, inset);
            IVec2 max = corner(origin, cell_width, x + 1, y + 1, -inset);
            bool blocked = false;
            for (int index = 0; index < obstacle_count && !blocked; index++) {
                blocked = meets(&obstacles[index], min, max);
            }
            grid_set(&grid, x, y, !blocked);
        }
    }
    return grid;
}

static bool is_free(const Grid *grid, int x, int y) {
    return x >= 0 && x < grid->columns && y >= 0 && y < grid->rows && grid_get(grid, x, y);
}

bool is_traversable(const Grid *grid, int x, int y, Direction direction) {
    static const IVec2 steps[] = {{0, 1},  {0, -1}, {-1, 0},  {1, 0},
                                  {-1, 1}, {1, 1},  {-1, -1}, {1, -1}};
    IVec2 step = steps[direction];
    return grid != NULL && is_free(grid, x, y) && is_free(grid, x + step.x, y + step.y);
}
