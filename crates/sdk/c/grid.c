/* The helpers and adapters of the `grid` assignment. */

#include <string.h>

#include "call.h"
#include "pathgrade_glue.h"

static size_t cell_count(int columns, int rows, Place place) {
    if (columns < 0 || rows < 0) {
        pathgrade_fail(place, "a grid cannot be %d x %d", columns, rows);
    }
    return (size_t)columns * (size_t)rows;
}

Grid pathgrade_grid_new(int columns, int rows, const char *file, int line) {
    return (Grid){columns, rows, pathgrade_borrow(cell_count(columns, rows, (Place){file, line}))};
}

static bool *cell(const Grid *grid, int x, int y, Place place) {
    if (grid == NULL) {
        pathgrade_fail(place, "the grid is NULL");
    }
    if (x < 0 || x >= grid->columns || y < 0 || y >= grid->rows) {
        pathgrade_fail(place, "cell (%d, %d) is outside the %d x %d grid", x, y, grid->columns,
                       grid->rows);
    }
    return &grid->cells[(size_t)y * (size_t)grid->columns + (size_t)x];
}

bool pathgrade_grid_get(const Grid *grid, int x, int y, const char *file, int line) {
    return *cell(grid, x, y, (Place){file, line});
}

void pathgrade_grid_set(Grid *grid, int x, int y, bool is_free, const char *file, int line) {
    *cell(grid, x, y, (Place){file, line}) = is_free;
}

static Polygon read_polygon(Reader *from) {
    int count = pathgrade_read_count(from);
    Vec2 *points = pathgrade_borrow(count * sizeof *points);
    IVec2 *int_points = pathgrade_borrow(count * sizeof *int_points);
    for (int index = 0; index < count; index++) {
        points[index] = pathgrade_read_vec2(from);
        int_points[index] = (IVec2){convert(points[index].x), convert(points[index].y)};
    }
    return (Polygon){count, points, int_points};
}

static Grid read_grid(Reader *from) {
    Grid grid = {0};
    for (int left = pathgrade_read_count(from); left > 0; left--) {
        Bytes key = pathgrade_read_bytes(from);
        if (pathgrade_is_text(key, "cells")) {
            Bytes cells = pathgrade_read_bytes(from);
            grid.cells = memcpy(pathgrade_borrow(cells.length), cells.start, cells.length);
        } else {
            *(pathgrade_is_text(key, "rows") ? &grid.rows : &grid.columns) =
                pathgrade_read_int(from);
        }
    }
    return grid;
}

void pathgrade_adapt_create_grid(CreateGridFn *student) {
    Reader *from = pathgrade_arguments();
    Vec2 origin = pathgrade_read_vec2(from);
    float width = pathgrade_read_float(from);
    float height = pathgrade_read_float(from);
    float cell_width = pathgrade_read_float(from);
    int count = pathgrade_read_count(from);
    Polygon *obstacles = pathgrade_borrow(count * sizeof *obstacles);
    for (int index = 0; index < count; index++) {
        obstacles[index] = read_polygon(from);
    }

    Grid grid = student(origin, width, height, cell_width, obstacles, count);
    size_t cells = cell_count(grid.columns, grid.rows, (Place){0});
    if (cells > 0 && grid.cells == NULL) {
        pathgrade_fail((Place){0}, "the grid has no cells; make it with grid_new");
    }
    Writer *to = pathgrade_answer();
    pathgrade_write_map(to, 3);
    pathgrade_write_text(to, "columns");
    pathgrade_write_int(to, grid.columns);
    pathgrade_write_text(to, "rows");
    pathgrade_write_int(to, grid.rows);
    pathgrade_write_text(to, "cells");
    pathgrade_write_binary(to, grid.cells, cells);
}

static void answer(bool value) {
    pathgrade_write_bool(pathgrade_answer(), value);
}

void pathgrade_adapt_is_traversable(IsTraversableFn *student) {
    Reader *from = pathgrade_arguments();
    bool has_grid = !pathgrade_skip_nil(from);
    Grid grid = has_grid ? read_grid(from) : (Grid){0};
    int x = pathgrade_read_int(from);
    int y = pathgrade_read_int(from);
    answer(student(has_grid ? &grid : NULL, x, y, (Direction)pathgrade_read_int(from)));
}

static void read_points(IVec2 *points, int count) {
    for (int index = 0; index < count; index++) {
        points[index] = pathgrade_read_ivec2(pathgrade_arguments());
    }
}

void pathgrade_adapt_point_in_box(PointInBoxFn *student) {
    IVec2 points[3];
    read_points(points, 3);
    answer(student(points[0], points[1], points[2]));
}

void pathgrade_adapt_ranges_overlap(RangesOverlapFn *student) {
    int ends[4];
    for (int index = 0; index < 4; index++) {
        ends[index] = pathgrade_read_int(pathgrade_arguments());
    }
    answer(student(ends[0], ends[1], ends[2], ends[3]));
}

void pathgrade_adapt_boxes_overlap(BoxesOverlapFn *student) {
    IVec2 corners[4];
    read_points(corners, 4);
    answer(student(corners[0], corners[1], corners[2], corners[3]));
}
