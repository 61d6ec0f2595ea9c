"""Ready-made graphs, terrain and searches for your unit tests.

Import this from a file of tests, such as test_search.py, and not from the file that you hand in.
Each class also remembers what it was asked, so a test can check how your code got its answer.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import dist, inf, isfinite

from pathgrade import Draw, LegCell, LegWindow, Vec2, Vec3

__all__ = ["FakeGraph", "FakeSearch", "FakeTerrain", "FakeWorld"]

_MOST_NODES = 200
_HALF_AGENT = 0.5


class FakeGraph:
    """A SearchGraph: nodes at these (x, y), numbered from 0, with edges that go both ways."""

    def __init__(
        self, positions: Iterable[tuple[float, float]], edges: Iterable[tuple[int, int]] = ()
    ) -> None:
        self._positions = [Vec2(*position) for position in positions]
        self._neighbours: list[list[int]] = [[] for _ in self._positions]
        self.node_count = len(self._positions)
        self.expanded: list[int] = []
        """The nodes whose neighbours were asked for, in that order."""
        for one, other in edges:
            self.one_way(one, other).one_way(other, one)

    @classmethod
    def from_map(cls, rows: Sequence[str]) -> FakeGraph:
        """A 4-way grid, top row first: `.` is free and `#` is blocked.

        Cell (x, y) is at position (x, y), with y up, and is node `y * columns + x`.
        """
        if len({len(row) for row in rows}) != 1 or set("".join(rows)) - set(".#"):
            raise ValueError("a map is a list of equally long rows of `.` and `#`")
        cells = [(x, y) for y in range(len(rows)) for x in range(len(rows[0]))]
        free = {(x, y): node for node, (x, y) in enumerate(cells) if rows[-1 - y][x] == "."}
        pairs = [(before, (x, y)) for x, y in free for before in [(x, y - 1), (x - 1, y)]]
        return cls(cells, [(free[one], free[other]) for one, other in pairs if one in free])

    def one_way(self, start: int, end: int) -> FakeGraph:
        """Adds an edge that cannot be taken back."""
        self._neighbours[_checked(start, self.node_count)].append(_checked(end, self.node_count))
        return self

    def position(self, node: int) -> Vec2:
        return self._positions[_checked(node, self.node_count)]

    def neighbours(self, node: int) -> list[int]:
        self.expanded.append(_checked(node, self.node_count))
        return list(self._neighbours[node])


class FakeTerrain:
    """Open space with blocks of soil in it. Give `add_node` its `can_sweep`."""

    def __init__(self) -> None:
        self._blocks: list[tuple[Vec3, Vec3] | None] = []
        self.sweeps: list[tuple[Vec3, Vec3]] = []
        """The ends of each sweep so far, in order."""

    def add_soil(self, lowest: Vec3, highest: Vec3) -> int:
        """Fills the box between two corners, and gives that block's number."""
        if any(low >= high for low, high in zip(lowest, highest, strict=True)):
            raise ValueError(f"{lowest} must be below {highest} on every axis")
        self._blocks.append((lowest, highest))
        return len(self._blocks) - 1

    def dig(self, block: int) -> None:
        """Takes away a block, by the number that `add_soil` gave."""
        self._blocks[block] = None

    def can_sweep(self, a: Vec3, b: Vec3) -> bool:
        """Whether a cube of 1 m can move straight from a to b without overlapping soil."""
        self.sweeps.append((a, b))
        return not any(_overlaps_on_the_way(a, b, *block) for block in self._blocks if block)


class FakeSearch:
    """A CellSearch for a window of up to 200 cells. It always gives a cheapest path."""

    def __init__(self, window: LegWindow) -> None:
        self._window = window
        self.overestimated: list[LegCell] = []
        """The cells whose estimate was too high, which would mislead the grader's A*."""

    def find_path(
        self,
        start: LegCell,
        goal: LegCell,
        moves: Callable[[LegCell], Iterable[tuple[LegCell, float]]],
        estimate: Callable[[LegCell], float],
    ) -> list[LegCell] | None:
        first, last = self._node_of(start), self._node_of(goal)
        reached, edges = [LegCell(*start)], []
        for cell in reached:
            for to, cost in moves(cell):
                if not isfinite(cost) or cost < 0:
                    raise ValueError(f"{cell} to {to} cannot cost {cost}")
                edges.append((self._node_of(cell), self._node_of(to), cost))
                if to not in reached:
                    reached.append(LegCell(*to))

        routes = _Routes(self._window.rows * self._window.columns, edges)
        for cell in reached:
            guess = estimate(cell)
            if not isfinite(guess):
                raise ValueError(f"the estimate for {cell} cannot be {guess}")
            # The margin is for rounding.
            if guess > routes.cost[self._node_of(cell)][last] * 1.0001:
                self.overestimated.append(cell)
        path = routes.path(first, last)
        return [LegCell(*divmod(node, self._window.columns)) for node in path] if path else None

    def _node_of(self, cell: LegCell) -> int:
        row, column = cell
        if not (0 <= row < self._window.rows and 0 <= column < self._window.columns):
            raise ValueError(f"{cell} is outside {self._window}")
        return row * self._window.columns + column


class FakeWorld:
    """An EnemyWorld of up to 200 nodes at these (x, y, z), whose random numbers you choose."""

    def __init__(
        self, points: Iterable[tuple[float, float, float]], links: Iterable[tuple[int, int]] = ()
    ) -> None:
        self._points = [Vec3(*point) for point in points]
        self._links: set[tuple[int, int]] = set()
        self._numbers: dict[Draw, list[float]] = {}
        self.draws: list[Draw] = []
        """The purpose of each random number that was drawn so far, in order."""
        for one, other in links:
            self.link(one, other)

    def with_draws(self, purpose: Draw, numbers: Sequence[float]) -> FakeWorld:
        """Sets the first random numbers of one purpose. Any number that you have not set is 0."""
        if not all(0 <= number < 1 for number in numbers):
            raise ValueError(f"each of {numbers} must be at least 0, and under 1")
        self._numbers[purpose] = list(numbers)
        return self

    def add_node(self, point: Vec3) -> int:
        """Adds a node, as the player's digging does, and gives its number."""
        self._points.append(point)
        return len(self._points) - 1

    def link(self, one: int, other: int) -> None:
        """Links two nodes, both ways."""
        one, other = _checked(one, len(self._points)), _checked(other, len(self._points))
        self._links |= {(one, other), (other, one)}

    def position(self, node: int) -> Vec3:
        return self._points[_checked(node, len(self._points))]

    def links(self, node: int) -> list[int]:
        _checked(node, len(self._points))
        return sorted(other for one, other in self._links if one == node)

    def nearest(self, point: Vec3) -> int:
        return min(range(len(self._points)), key=lambda node: dist(self._points[node], point))

    def find_path(self, start: int, goal: int) -> list[int] | None:
        count = len(self._points)
        edges = [(a, b, dist(self._points[a], self._points[b])) for a, b in self._links]
        return _Routes(count, edges).path(_checked(start, count), _checked(goal, count))

    def random(self, purpose: Draw) -> float:
        left = self._numbers.get(purpose)
        self.draws.append(purpose)
        return left.pop(0) if left else 0.0


class _Routes:
    """The cheapest route between every two nodes, by Floyd and Warshall's method.

    Its time grows as the cube of the number of nodes, which is far too slow for the graded cases.
    """

    def __init__(self, count: int, edges: Iterable[tuple[int, int, float]]) -> None:
        if count > _MOST_NODES:
            raise ValueError(f"a test can search {_MOST_NODES} cells or nodes, not {count}")
        self.cost = [[0.0 if a == b else inf for b in range(count)] for a in range(count)]
        self._next = [list(range(count)) for _ in range(count)]
        for start, end, price in edges:
            self.cost[start][end] = min(self.cost[start][end], price)
        for via, onward in enumerate(self.cost):
            for cost, following in zip(self.cost, self._next, strict=True):
                for end in range(count):
                    if cost[via] + onward[end] < cost[end]:
                        cost[end], following[end] = cost[via] + onward[end], following[via]

    def path(self, start: int, end: int) -> list[int] | None:
        if self.cost[start][end] == inf:
            return None
        path = [start]
        while path[-1] != end:
            path.append(self._next[path[-1]][end])
        return path


def _checked(node: int, count: int) -> int:
    if not 0 <= node < count:
        raise ValueError(f"there is no node {node} among {count}")
    return node


def _overlaps_on_the_way(a: Vec3, b: Vec3, lowest: Vec3, highest: Vec3) -> bool:
    """The agent overlaps a block if, at some moment, it is level with it on all three axes."""
    enters, leaves = 0.0, 1.0
    for start, end, low, high in zip(a, b, lowest, highest, strict=True):
        faces = low - _HALF_AGENT, high + _HALF_AGENT
        if start != end:
            times = [(face - start) / (end - start) for face in faces]
            enters, leaves = max(enters, min(times)), min(leaves, max(times))
        elif not faces[0] < start < faces[1]:
            return False
    return enters < leaves
