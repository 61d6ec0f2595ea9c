/* The helpers and conversions of the `grid` assignment's types. */

#include <string.h>

#include "call.h"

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

Polygon pathgrade_take_Polygon(void) {
    int count = pathgrade_take_count();
    Vec2 *points = pathgrade_borrow(count * sizeof *points);
    IVec2 *int_points = pathgrade_borrow(count * sizeof *int_points);
    for (int index = 0; index < count; index++) {
        points[index] = pathgrade_take_Vec2();
        int_points[index] = (IVec2){convert(points[index].x), convert(points[index].y)};
    }
    return (Polygon){count, points, int_points};
}

Grid pathgrade_take_Grid(void) {
    Grid grid = {0};
    for (int left = pathgrade_take_count(); left > 0; left--) {
        Bytes key = pathgrade_take_bytes();
        if (pathgrade_is_text(key, "cells")) {
            Bytes cells = pathgrade_take_bytes();
            grid.cells = memcpy(pathgrade_borrow(cells.length), cells.start, cells.length);
        } else {
            *(pathgrade_is_text(key, "rows") ? &grid.rows : &grid.columns) =
                (int)pathgrade_take_whole();
        }
    }
    return grid;
}

void pathgrade_give_Grid(Grid grid) {
    size_t cells = cell_count(grid.columns, grid.rows, (Place){0});
    if (cells > 0 && grid.cells == NULL) {
        pathgrade_fail((Place){0}, "the grid has no cells; make it with grid_new");
    }
    pathgrade_give_map(3);
    pathgrade_give_text("columns");
    pathgrade_give_whole(grid.columns);
    pathgrade_give_text("rows");
    pathgrade_give_whole(grid.rows);
    pathgrade_give_text("cells");
    pathgrade_give_binary(grid.cells, cells);
}
