"""The handout's method: try every three corners, and keep each triangle that fits."""

from dataclasses import dataclass
from itertools import combinations

from pathgrade import IVec2, Polygon, Vec2, convert, point_in_polygon, segments_intersect

AUTHOR = "Every triple"

Ring = list[IVec2]


@dataclass
class Side:
    from_: IVec2
    to: IVec2
    polygons: list[int]


@dataclass
class SideTable:
    polygons: list[Ring]
    sides: list[Side]


@dataclass
class Graph:
    polygons: list[Ring]
    nodes: list[Vec2]
    links: list[list[int]]


def create_triangles(
    origin: Vec2, width: float, height: float, obstacles: list[Polygon], radius: float
) -> list[Ring]:
    xs = convert(origin.x + radius), convert(origin.x + width - radius)
    ys = convert(origin.y + radius), convert(origin.y + height - radius)
    corners = [at for it in obstacles for at in it.int_points] + [
        IVec2(x, y) for x in xs for y in ys
    ]
    kept: list[Ring] = []
    for a, b, c in combinations(corners, 3):
        triangle = [a, b, c] if turn(a, b, c) > 0 else [c, b, a]
        if turn(a, b, c) and fits(triangle, corners, obstacles, kept):
            kept.append(triangle)
    return kept


def fits(triangle: Ring, corners: Ring, obstacles: list[Polygon], kept: list[Ring]) -> bool:
    if any(at not in triangle and point_in_polygon(triangle, at) for at in corners):
        return False
    for outline in (it.int_points for it in obstacles):
        if set(outline) == set(triangle) or any(goes_into(*it, outline) for it in sides(triangle)):
            return False
    return all(shuts_out(old, triangle) or shuts_out(triangle, old) for old in kept)


def goes_into(a: IVec2, b: IVec2, outline: Ring) -> bool:
    if any({a, b} == {c, d} for c, d in sides(outline)):
        return False
    apart = [(c, d) for c, d in sides(outline) if not {a, b} & {c, d}]
    crosses = any(segments_intersect(a, b, c, d) for c, d in apart)
    return crosses or point_in_polygon([corner * 2 for corner in outline], a + b)


def shuts_out(one: Ring, other: Ring) -> bool:
    return any(all(turn(a, b, c) <= 0 for c in other) for a, b in sides(one))


def create_polygons(
    origin: Vec2, width: float, height: float, obstacles: list[Polygon], radius: float
) -> list[Ring]:
    polygons = create_triangles(origin, width, height, obstacles, radius)
    while merge_one(polygons):
        pass
    return polygons


def merge_one(polygons: list[Ring]) -> bool:
    for side in portals(polygons):
        first, second = side.polygons
        ring = walk(polygons[first], side.to) + walk(polygons[second], side.from_)
        if all(turn(ring[at - 2], ring[at - 1], ring[at]) >= 0 for at in range(len(ring))):
            polygons[first] = ring
            del polygons[second]
            return True
    return False


def walk(ring: Ring, start: IVec2) -> Ring:
    """All the way round, but for the last corner."""
    at = ring.index(start)
    return (ring[at:] + ring[:at])[:-1]


def create_side_table(
    origin: Vec2, width: float, height: float, obstacles: list[Polygon], radius: float
) -> SideTable:
    polygons = create_polygons(origin, width, height, obstacles, radius)
    return SideTable(polygons, table_of(polygons))


def table_of(polygons: list[Ring]) -> list[Side]:
    table: dict[frozenset[IVec2], Side] = {}
    for index, polygon in enumerate(polygons):
        for a, b in sides(polygon):
            table.setdefault(frozenset((a, b)), Side(a, b, [])).polygons.append(index)
    return list(table.values())


def portals(polygons: list[Ring]) -> list[Side]:
    return [side for side in table_of(polygons) if len(side.polygons) == 2]


def create_graph(
    origin: Vec2, width: float, height: float, obstacles: list[Polygon], radius: float
) -> Graph:
    polygons = create_polygons(origin, width, height, obstacles, radius)
    doors = portals(polygons)
    nodes = [Vec2(*(it.from_ + it.to)) * 0.0005 for it in doors]
    links = [
        [at for at, it in enumerate(doors) if it is not door and {*it.polygons} & {*door.polygons}]
        for door in doors
    ]
    return Graph(polygons, nodes, links)


def sides(ring: Ring) -> list[tuple[IVec2, IVec2]]:
    return [(ring[at - 1], ring[at]) for at in range(len(ring))]


def turn(a: IVec2, b: IVec2, c: IVec2) -> int:
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
