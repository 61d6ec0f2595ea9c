"""Two dicts, and a scan of the open one for the least total."""

import math
from typing import NamedTuple

from pathgrade import (
    Complete,
    CostFn,
    InitializationError,
    InProgress,
    Partial,
    SearchGraph,
    SearchPath,
    SearchRequest,
    SearchResult,
    Vec2,
)

AUTHOR = "Plain dicts"


class Route(NamedTuple):
    cost: float
    estimate: float
    parent: int | None


class Search:
    def __init__(self) -> None:
        self.open: dict[int, Route] = {}
        self.known: dict[int, Route] = {}

    def reach(self, node: int, route: Route) -> None:
        old = self.known.get(node)
        if old is not None and route.cost >= old.cost:
            return
        self.open[node] = self.known[node] = route

    def path_to(self, end: int) -> SearchPath:
        nodes = [end]
        while (parent := self.known[nodes[0]].parent) is not None:
            nodes.insert(0, parent)
        so_far = self.known[end].cost
        return SearchPath(nodes, so_far, so_far + self.known[end].estimate)


def find_path_incremental(
    search: Search, graph: SearchGraph, g: CostFn, h: CostFn, request: SearchRequest
) -> SearchResult:
    start, goal = request.start, request.goal
    is_in_range = 0 <= start < graph.node_count and 0 <= goal < graph.node_count
    if not is_in_range or request.budget < 1:
        return InitializationError()
    target = graph.position(goal)
    if request.restart:
        search.open, search.known = {}, {}
        search.reach(start, Route(0, h(graph.position(start), target), None))
    elif not search.known:
        return InitializationError()

    def rank(node: int) -> tuple[float, float]:
        nearness = cost if request.h_is_null else h
        return nearness(graph.position(node), target), search.known[node].cost

    for _ in range(request.budget):
        if not search.open:
            return Partial(search.path_to(min(search.known, key=rank)))
        node = min(search.open, key=lambda it: search.open[it].cost + search.open[it].estimate)
        so_far = search.open.pop(node).cost
        if node == goal:
            return Complete(search.path_to(goal))
        for neighbour in graph.neighbours(node):
            here, there = graph.position(node), graph.position(neighbour)
            search.reach(neighbour, Route(so_far + g(here, there), h(there, target), node))
    return InProgress()


def cost(from_: Vec2, to: Vec2) -> float:
    return math.dist(from_, to)


def cost_null(from_: Vec2, to: Vec2) -> float:
    return 0


def heuristic_manhattan(from_: Vec2, to: Vec2) -> float:
    return abs(to.x - from_.x) + abs(to.y - from_.y)


def heuristic_euclidean(from_: Vec2, to: Vec2) -> float:
    return cost(from_, to)


def heuristic_null(from_: Vec2, to: Vec2) -> float:
    return 0
