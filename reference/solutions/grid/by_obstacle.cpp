// Frees every cell, and then lets each obstacle block those that it meets.

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "pathgrade.h"

const char *AUTHOR = "Sample solution: obstacle by obstacle in C++";

bool ranges_overlap(int min1, int max1, int min2, int max2) {
    return std::max(min1, min2) <= std::min(max1, max2);
}

bool boxes_overlap(const IVec2 &min1, const IVec2 &max1, const IVec2 &min2, const IVec2 &max2) {
    return ranges_overlap(min1.x, max1.x, min2.x, max2.x) &&
           ranges_overlap(min1.y, max1.y, min2.y, max2.y);
}

bool point_in_box(IVec2 min, IVec2 max, IVec2 point) {
    return boxes_overlap(min, max, point, point);
}

namespace {

// The edges of the cells along one axis, in integer units.
std::vector<int> cell_edges(float origin, float length, float cell_width) {
    int whole_cells = static_cast<int>(std::floor(length / cell_width));
    std::vector<int> edges;
    for (int index = 0; index <= std::max(whole_cells, 1); index++) {
        edges.push_back(convert(origin + static_cast<float>(index) * cell_width));
    }
    return edges;
}

bool meets(const Polygon &obstacle, IVec2 min, IVec2 max) {
    const std::array<IVec2, 5> corners{{min, {max.x, min.y}, max, {min.x, max.y}, min}};
    bool vertex_in_cell = false, edges_meet = false;
    IVec2 before = obstacle.int_points[obstacle.count - 1];
    for (IVec2 vertex : std::span(obstacle.int_points, obstacle.count)) {
        vertex_in_cell |= point_in_box(min, max, vertex);
        for (size_t side = 0; side < 4; side++) {
            edges_meet |= segments_intersect(before, vertex, corners[side], corners[side + 1]);
        }
        before = vertex;
    }
    bool corner_in_obstacle = std::ranges::any_of(corners, [&](IVec2 corner) {
        return point_in_polygon(obstacle.int_points, obstacle.count, corner);
    });
    return vertex_in_cell || corner_in_obstacle || edges_meet;
}

bool is_free(const Grid *grid, int x, int y) {
    return point_in_box({0, 0}, {grid->columns - 1, grid->rows - 1}, {x, y}) &&
           grid_get(grid, x, y);
}

} // namespace

Grid create_grid(Vec2 origin, float width, float height, float cell_width, const Polygon *obstacles,
                 int obstacle_count) {
    const auto xs = cell_edges(origin.x, width, cell_width);
    const auto ys = cell_edges(origin.y, height, cell_width);
    Grid grid = grid_new(static_cast<int>(xs.size()) - 1, static_cast<int>(ys.size()) - 1);
    std::fill_n(grid.cells, grid.columns * grid.rows, true);
    int inset = 1;
    for (const Polygon &obstacle : std::span(obstacles, obstacle_count)) {
        for (int y = 0; y < grid.rows; y++) {
            for (int x = 0; x < grid.columns; x++) {
                IVec2 min{xs[x] + inset, ys[y] + inset}, max{xs[x + 1] - inset, ys[y + 1] - inset};
                if (grid_get(&grid, x, y) && meets(obstacle, min, max)) {
                    grid_set(&grid, x, y, false);
                }
            }
        }
    }
    return grid;
}

bool is_traversable(const Grid *grid, int x, int y, Direction direction) {
    constexpr std::array<IVec2, 8> steps{
        {{0, 1}, {0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}}};
    IVec2 step = steps.at(direction);
    return grid != nullptr && is_free(grid, x, y) && is_free(grid, x + step.x, y + step.y);
}
