"""The types and helpers that pathgrade submissions are written against.

The grader uses its own copy of this file, so changing yours changes no mark.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import dist
from operator import index
from struct import Struct
from typing import NamedTuple, Protocol

# fmt: off
__all__ = [
    "CellSearch", "Complete", "CostFn", "Direction", "Draw", "EnemyAction", "EnemySpawn",
    "EnemyState", "EnemyWorld", "Foothold", "Grid", "IVec2", "InProgress", "InitializationError",
    "JointAngles", "JointLimits", "Leg", "LegCell", "LegPose", "LegWindow", "NavLayout", "NavLink",
    "Partial", "Planned", "Polygon", "SearchGraph", "SearchPath", "SearchRequest", "SearchResult",
    "Senses", "Species", "StepResult", "Unreachable", "Vec2", "Vec3", "convert", "f32",
    "point_in_polygon", "segments_intersect",
]
# fmt: on

_SINGLE = Struct("f")


# Points. They cannot be changed, so they serve as keys. `x, y = point` takes one apart.


class Vec2(NamedTuple):
    """A point or an offset in world units."""

    x: float
    y: float

    def __add__(self, other: Vec2) -> Vec2:  # type: ignore[override]
        return Vec2(self[0] + other[0], self[1] + other[1])

    def __radd__(self, other: Vec2) -> Vec2:
        return self + other

    def __sub__(self, other: Vec2) -> Vec2:
        return Vec2(self[0] - other[0], self[1] - other[1])

    def __mul__(self, factor: float) -> Vec2:  # type: ignore[override]
        return Vec2(self[0] * factor, self[1] * factor)

    def __rmul__(self, factor: float) -> Vec2:  # type: ignore[override]
        return self * factor

    def __neg__(self) -> Vec2:
        return self * -1


class IVec2(NamedTuple):
    """A point or an offset in integer units: thousandths of a world unit."""

    x: int
    y: int

    def __add__(self, other: IVec2) -> IVec2:  # type: ignore[override]
        return IVec2(self[0] + other[0], self[1] + other[1])

    def __radd__(self, other: IVec2) -> IVec2:
        return self + other

    def __sub__(self, other: IVec2) -> IVec2:
        return IVec2(self[0] - other[0], self[1] - other[1])

    def __mul__(self, factor: int) -> IVec2:  # type: ignore[override]
        return IVec2(self[0] * factor, self[1] * factor)

    def __rmul__(self, factor: int) -> IVec2:  # type: ignore[override]
        return self * factor

    def __neg__(self) -> IVec2:
        return self * -1


class Vec3(NamedTuple):
    """A point or an offset in space, in world units."""

    x: float
    y: float
    z: float

    def __add__(self, other: Vec3) -> Vec3:  # type: ignore[override]
        return Vec3(self[0] + other[0], self[1] + other[1], self[2] + other[2])

    def __radd__(self, other: Vec3) -> Vec3:
        return self + other

    def __sub__(self, other: Vec3) -> Vec3:
        return Vec3(self[0] - other[0], self[1] - other[1], self[2] - other[2])

    def __mul__(self, factor: float) -> Vec3:  # type: ignore[override]
        return Vec3(self[0] * factor, self[1] * factor, self[2] * factor)

    def __rmul__(self, factor: float) -> Vec3:  # type: ignore[override]
        return self * factor

    def __neg__(self) -> Vec3:
        return self * -1

    def distance(self, other: Vec3) -> float:
        """The length of the straight line to `other`."""
        return dist(self, other)

    def towards(self, target: Vec3, step: float) -> Vec3:
        """The point `step` along the straight line to `target`, or `target` if that is nearer."""
        distance = dist(self, target)
        return target if distance <= step else self + (target - self) * (step / distance)


# Exact geometry.


def f32(value: float) -> float:
    """The nearest 32-bit float. Every float that the grader gives you is one of these."""
    rounded: float = _SINGLE.unpack(_SINGLE.pack(value))[0]
    return rounded


def convert(value: float) -> int:
    """World units to integer units: multiplies by 1000 in 32 bits, and rounds ties to even."""
    return round(f32(f32(value) * 1000))


def point_in_polygon(polygon: Sequence[IVec2], point: IVec2) -> bool:
    """Whether `point` is inside the polygon or on its outline. Either winding works."""
    if not polygon:
        return False
    x, y = point
    ax, ay = polygon[-1]
    # A ray from the point towards +x crosses the outline an odd number of times from inside.
    inside = False
    for bx, by in polygon:
        if ay <= y <= by or by <= y <= ay:
            side = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
            if side == 0:
                if ax <= x <= bx or bx <= x <= ax:
                    return True
            # An edge owns its lower end only, so a ray through a vertex counts once.
            elif (ay > y) != (by > y) and (side > 0) == (by > ay):
                inside = not inside
        ax, ay = bx, by
    return inside


def segments_intersect(a: IVec2, b: IVec2, c: IVec2, d: IVec2) -> bool:
    """Whether the segments a-b and c-d share a point. A touch counts."""
    ax, ay = a
    bx, by = b
    cx, cy = c
    dx, dy = d
    # Most pairs are far apart, and comparing is cheaper than multiplying.
    if (
        (ax < cx and ax < dx and bx < cx and bx < dx)
        or (ax > cx and ax > dx and bx > cx and bx > dx)
        or (ay < cy and ay < dy and by < cy and by < dy)
        or (ay > cy and ay > dy and by > cy and by > dy)
    ):
        return False
    rx, ry, sx, sy = bx - ax, by - ay, dx - cx, dy - cy
    if (rx * (cy - ay) - ry * (cx - ax)) * (rx * (dy - ay) - ry * (dx - ax)) > 0:
        return False
    return (sx * (ay - cy) - sy * (ax - cx)) * (sx * (by - cy) - sy * (bx - cx)) <= 0


@dataclass(init=False)
class Polygon:
    """An obstacle. Those that the grader passes are counter-clockwise, never cross or touch
    themselves, and do not repeat their first point at the end."""

    points: list[Vec2]
    """The vertices in world units."""
    int_points: list[IVec2]
    """The vertices in integer units, each coordinate put through `convert`."""

    def __init__(self, points: Iterable[tuple[float, float]]) -> None:
        self.points = [Vec2(x, y) for x, y in points]
        self.int_points = [IVec2(convert(x), convert(y)) for x, y in self.points]

    def __hash__(self) -> int:
        return hash(tuple(self.points))


# The grid.


@dataclass(init=False)
class Grid:
    """A lattice of cells. `grid[x, y]` is True where free, and (0, 0) is at the lower left."""

    columns: int
    rows: int
    _cells: bytearray

    def __init__(self, columns: int, rows: int) -> None:
        """A grid whose cells are all blocked."""
        if not all(hasattr(count, "__index__") for count in (columns, rows)):
            raise TypeError(f"a grid's size is two ints, but you gave {columns!r} and {rows!r}")
        if columns < 0 or rows < 0:
            raise ValueError(f"a grid cannot have {columns} x {rows} cells")
        self.columns, self.rows = int(columns), int(rows)
        self._cells = bytearray(self.columns * self.rows)

    def __getitem__(self, cell: tuple[int, int]) -> bool:
        return self._cells[self._place(cell)] != 0

    def __setitem__(self, cell: tuple[int, int], is_free: bool) -> None:
        self._cells[self._place(cell)] = 1 if is_free else 0

    def __str__(self) -> str:
        """A line for each row, the top one first: `.` is free and `#` is blocked."""
        return "".join(
            "".join("." if self[x, y] else "#" for x in range(self.columns)) + "\n"
            for y in reversed(range(self.rows))
        )

    def _place(self, cell: tuple[int, int]) -> int:
        try:
            x, y = cell
            if 0 <= x < self.columns and 0 <= y < self.rows:
                return index(y * self.columns + x)
        except (TypeError, ValueError):
            advice = f"a cell is `grid[x, y]`, with two ints. You wrote `grid[{cell!r}]`"
            raise TypeError(advice) from None
        size = f"{self.columns} x {self.rows}"
        raise IndexError(f"cell ({x}, {y}) is outside a grid of {size} cells")


class Direction(Enum):
    """A step to one of a cell's eight neighbours. Up is +y and right is +x."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    UP_LEFT = auto()
    UP_RIGHT = auto()
    DOWN_LEFT = auto()
    DOWN_RIGHT = auto()


# The search.

CostFn = Callable[[Vec2, Vec2], float]
"""G or H: the cost, or the estimate, from one position to another."""


class SearchGraph(Protocol):
    """The graph to search. Its nodes are numbered from 0."""

    node_count: int

    def position(self, node: int, /) -> Vec2:
        """Raises ValueError if there is no such node."""

    def neighbours(self, node: int, /) -> list[int]:
        """The nodes that an edge leads to. Ask each time you expand `node`, and only then."""


class SearchRequest(NamedTuple):
    """What one call is asked to do."""

    start: int
    goal: int
    budget: int
    """How many nodes this call may expand."""
    restart: bool
    """True to start afresh, and False to go on where the last call stopped."""
    h_is_null: bool
    """Whether H is the null heuristic, which is 0 everywhere."""


class SearchPath(NamedTuple):
    """A route from the start."""

    nodes: list[int]
    """In order, with both ends."""
    cost_so_far: float
    """The sum of G from the start to the last node."""
    estimated_total: float
    """`cost_so_far` plus H from the last node to the goal."""


@dataclass(frozen=True)
class Complete:
    """The goal was taken off the open list."""

    path: SearchPath


@dataclass(frozen=True)
class Partial:
    """The open list ran dry. The path leads as near to the goal as one can get."""

    path: SearchPath


@dataclass(frozen=True)
class InProgress:
    """The budget is spent."""


@dataclass(frozen=True)
class InitializationError:
    """The request cannot be served. Return it, and do not raise it."""


SearchResult = Complete | Partial | InProgress | InitializationError


# The NavTree. Lengths are in metres.


class NavLayout(NamedTuple):
    """The space that a NavTree covers, and how it is divided."""

    min: Vec3
    """The lowest corner of the bounds. The faces that meet here are inside."""
    max: Vec3
    """The highest corner. The faces that meet here are outside."""
    chunks: list[int]
    """How many equal chunks divide the bounds along x, y and z."""
    spacing: float
    """No two nodes are nearer to each other than this."""


class NavLink(NamedTuple):
    """A link, as seen from one of its ends."""

    to: int
    length: float


# The enemy.


class Species(Enum):
    POOKA = auto()
    FYGAR = auto()


class EnemySpawn(NamedTuple):
    """What an enemy knows from the start."""

    species: Species
    node: int
    """The node that it stands on."""
    cave: int
    """The node of the central cave, at the foot of the shaft."""
    shaft_top: Vec3
    border: Vec3
    """Where the run along the surface ends."""


class Senses(NamedTuple):
    """What an enemy senses at the start of a tick."""

    dt: float
    """The length of the tick, in seconds."""
    position: Vec3
    """Where the enemy is. Trust this, and not where it last asked to go."""
    in_soil: bool
    player: Vec3
    pumped: bool
    """True for one tick at each stroke of the player's pump."""
    hit_by_rock: bool
    """True for the one tick in which a rock lands on it."""
    is_last: bool
    """Whether every other enemy is gone."""


class EnemyState(Enum):
    WANDER = auto()
    GHOST_ENTERING = auto()
    GHOST_EXITING = auto()
    PLANNING = auto()
    PURSUING = auto()
    ESCAPE_WALKING = auto()
    ESCAPE_GHOSTING = auto()
    CLIMBING = auto()
    RUNNING = auto()
    ESCAPED = auto()
    FLASHING = auto()
    BREATHING = auto()
    INFLATED = auto()
    POPPED = auto()
    SQUASHED = auto()


class EnemyAction(NamedTuple):
    """What an enemy does in one tick."""

    state: EnemyState
    """Its state, after this tick's change if there was one."""
    position: Vec3
    """Where it moves to."""


class Draw(Enum):
    """What a random number is for. Each purpose has a sequence of its own."""

    LINK = auto()
    WANDER = auto()
    PURSUIT = auto()
    FIRE = auto()


class EnemyWorld(Protocol):
    """The NavTree, its search and the dice. A node that does not exist raises ValueError."""

    def position(self, node: int, /) -> Vec3:
        """Where a node is."""

    def links(self, node: int, /) -> list[int]:
        """The nodes that are linked to `node`, lowest first."""

    def nearest(self, point: Vec3, /) -> int:
        """The node nearest to `point`, whatever soil is between them."""

    def find_path(self, start: int, goal: int, /) -> list[int] | None:
        """A shortest path, with both of its ends."""

    def random(self, purpose: Draw, /) -> float:
        """The next number of this purpose: at least 0, and under 1."""


# The leg. y points down. Lengths are in pixels, and angles in radians.


class JointLimits(NamedTuple):
    """The angles that a joint may take, both ends included."""

    min: float
    max: float


class Leg(NamedTuple):
    """A thigh that turns about the hip, and a calf that turns about the knee."""

    hip: Vec2
    thigh: float
    calf: float
    hip_limits: JointLimits | None
    """Bounds `q1`, give or take whole turns. None if the hip turns freely."""
    knee_limits: JointLimits | None
    """Bounds `q2`. None if it may be anything from 0 to pi."""


class JointAngles(NamedTuple):
    q1: float
    """From the x axis to the thigh."""
    q2: float
    """From the thigh's direction to the calf's. At 0 the leg is straight."""


class LegPose(NamedTuple):
    knee: Vec2
    foot: Vec2


class LegWindow(NamedTuple):
    """A rectangle that is divided into equal cells, which need not be square."""

    width: float
    height: float
    rows: int
    columns: int


class LegCell(NamedTuple):
    """A cell of a window. Row 0 is at the top, and column 0 at the left."""

    row: int
    column: int


class Foothold(NamedTuple):
    """A cell of a step, with the angles that put the foot on its centre."""

    cell: LegCell
    angles: JointAngles


@dataclass(frozen=True)
class Planned:
    """From the first waypoint to the last."""

    footholds: list[Foothold]


@dataclass(frozen=True)
class Unreachable:
    """Has the index of the first waypoint that the foot cannot get to."""

    index: int


StepResult = Planned | Unreachable


class CellSearch(Protocol):
    """The grader's A*. It knows nothing of legs or obstacles: you say what the graph is."""

    def find_path(
        self,
        start: LegCell,
        goal: LegCell,
        moves: Callable[[LegCell], Iterable[tuple[LegCell, float]]],
        estimate: Callable[[LegCell], float],
    ) -> list[LegCell] | None:
        """A path from `start` to `goal`, with both ends, or None if no moves lead there.

        `moves` gives the cells that are one move from a cell, each with the cost of that move.
        `estimate` guesses the cost from a cell to `goal`. If it is never too high, the path is a
        cheapest one. Raises ValueError on a cell outside the window, a negative cost, or a number
        that is not finite.
        """
