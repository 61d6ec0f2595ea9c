"""The plain method, in floats: each ordered pair is held to each wall and to each side."""

import math

from pathgrade import IVec2, Polygon, Vec2, convert, point_in_polygon, segments_intersect

AUTHOR = "Every side"


def create_network(
    origin: Vec2,
    width: float,
    height: float,
    obstacles: list[Polygon],
    radius: float,
    nodes: list[Vec2],
) -> list[list[int]]:
    def fits(node: Vec2) -> bool:
        x, y = node - origin
        return radius <= x <= width - radius and radius <= y <= height - radius

    def is_clear(a: Vec2, b: Vec2) -> bool:
        return fits(a) and fits(b) and not any(blocks(it, a, b, radius) for it in obstacles)

    return [
        [j for j, b in enumerate(nodes) if i != j and is_clear(a, b)] for i, a in enumerate(nodes)
    ]


def blocks(obstacle: Polygon, a: Vec2, b: Vec2, radius: float) -> bool:
    start, end = IVec2(convert(a.x), convert(a.y)), IVec2(convert(b.x), convert(b.y))
    for k, corner in enumerate(obstacle.points):
        before = obstacle.points[k - 1]
        if segments_intersect(start, end, obstacle.int_points[k - 1], obstacle.int_points[k]):
            return True
        from_the_ends = min(distance(a, before, corner), distance(b, before, corner))
        if min(from_the_ends, distance(corner, a, b)) < radius:
            return True
    return point_in_polygon(obstacle.int_points, start)


def distance(point: Vec2, start: Vec2, end: Vec2) -> float:
    along, offset = end - start, point - start
    squared = along.x**2 + along.y**2
    share = (offset.x * along.x + offset.y * along.y) / squared if squared else 0
    return math.dist(offset, along * max(0, min(1, share)))
