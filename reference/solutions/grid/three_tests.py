"""The handout's method, plainly: every cell against every obstacle, with three tests."""

import math

from pathgrade import (
    Direction,
    Grid,
    IVec2,
    Polygon,
    Vec2,
    convert,
    f32,
    point_in_polygon,
    segments_intersect,
)

AUTHOR = "Sample solution: three tests"

STEPS = {
    Direction.UP: (0, 1),
    Direction.DOWN: (0, -1),
    Direction.LEFT: (-1, 0),
    Direction.RIGHT: (1, 0),
    Direction.UP_LEFT: (-1, 1),
    Direction.UP_RIGHT: (1, 1),
    Direction.DOWN_LEFT: (-1, -1),
    Direction.DOWN_RIGHT: (1, -1),
}


def create_grid(
    origin: Vec2, width: float, height: float, cell_width: float, obstacles: list[Polygon]
) -> Grid:
    def corner(x: int, y: int) -> IVec2:
        return IVec2(convert(origin.x + x * cell_width), convert(origin.y + y * cell_width))

    grid = Grid(cell_count(width, cell_width), cell_count(height, cell_width))
    inset = 1
    for y in range(grid.rows):
        for x in range(grid.columns):
            low = corner(x, y) + IVec2(inset, inset)
            high = corner(x + 1, y + 1) - IVec2(inset, inset)
            grid[x, y] = not any(meets(obstacle.int_points, low, high) for obstacle in obstacles)
    return grid


def cell_count(length: float, cell_width: float) -> int:
    return max(1, math.floor(f32(length / cell_width)))


def meets(outline: list[IVec2], low: IVec2, high: IVec2) -> bool:
    corners = [low, IVec2(high.x, low.y), high, IVec2(low.x, high.y)]
    vertex_in_cell = any(point_in_box(low, high, vertex) for vertex in outline)
    corner_in_obstacle = any(point_in_polygon(outline, corner) for corner in corners)
    edges_meet = any(
        segments_intersect(a, b, c, d) for a, b in edges(outline) for c, d in edges(corners)
    )
    return vertex_in_cell or corner_in_obstacle or edges_meet


def edges(points: list[IVec2]) -> list[tuple[IVec2, IVec2]]:
    return [(points[i], points[(i + 1) % len(points)]) for i in range(len(points))]


def is_traversable(grid: Grid | None, x: int, y: int, direction: Direction) -> bool:
    dx, dy = STEPS[direction]
    return grid is not None and is_free(grid, x, y) and is_free(grid, x + dx, y + dy)


def is_free(grid: Grid, x: int, y: int) -> bool:
    return 0 <= x < grid.columns and 0 <= y < grid.rows and grid[x, y]


def point_in_box(low: IVec2, high: IVec2, point: IVec2) -> bool:
    return low.x <= point.x <= high.x and low.y <= point.y <= high.y


def ranges_overlap(min1: int, max1: int, min2: int, max2: int) -> bool:
    return max(min1, min2) <= min(max1, max2)


def boxes_overlap(min1: IVec2, max1: IVec2, min2: IVec2, max2: IVec2) -> bool:
    along_x = ranges_overlap(min1.x, max1.x, min2.x, max2.x)
    return along_x and ranges_overlap(min1.y, max1.y, min2.y, max2.y)
