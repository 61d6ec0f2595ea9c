"""No table of chunks: each addition looks at every node. Paths are by Dijkstra's algorithm."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass, field

from pathgrade import NavLayout, NavLink, Vec3

AUTHOR = "Plain scans"


@dataclass(eq=False)
class Node:
    number: int
    point: Vec3
    chunk: list[int]
    links: dict[int, float] = field(default_factory=dict)


@dataclass
class NavTree:
    layout: NavLayout
    nodes: list[Node]


def new_nav_tree(layout: NavLayout) -> NavTree:
    return NavTree(layout, [])


def add_node(tree: NavTree, point: Vec3, can_sweep: Callable[[Vec3, Vec3], bool]) -> bool:
    low, high, counts, spacing = tree.layout
    if not all(low[i] <= point[i] < high[i] for i in range(3)):
        return False
    if any(node.point.distance(point) < spacing for node in tree.nodes):
        return False
    chunk = [int((point[i] - low[i]) * counts[i] / (high[i] - low[i])) for i in range(3)]
    tree.nodes.append(Node(len(tree.nodes), point, chunk))
    around = [it for it in tree.nodes if all(abs(it.chunk[i] - chunk[i]) <= 1 for i in range(3))]
    for near in (it for it in around if it.chunk == chunk):
        for far in around:
            if far != near and far.number not in near.links and can_sweep(near.point, far.point):
                near.links[far.number] = far.links[near.number] = near.point.distance(far.point)
    return True


def links(tree: NavTree, node: int) -> list[NavLink]:
    return [NavLink(to, length) for to, length in tree.nodes[node].links.items()]


def nearest(tree: NavTree, point: Vec3) -> int | None:
    return min(tree.nodes, key=lambda it: it.point.distance(point)).number if tree.nodes else None


def find_path(tree: NavTree, start: Vec3, goal: Vec3) -> list[int] | None:
    first, last = nearest(tree, start), nearest(tree, goal)
    waiting = [] if first is None else [(0.0, [first])]
    settled = set()
    while waiting:
        so_far, path = heapq.heappop(waiting)
        if path[-1] == last:
            return path
        if path[-1] not in settled:
            settled.add(path[-1])
            for link in links(tree, path[-1]):
                heapq.heappush(waiting, (so_far + link.length, [*path, link.to]))
    return None
