"""The aids that the guide's example leaves out, each given to a right solution."""

import unittest

from enemy import new_enemy, tick
from leg import plan_step
from navtree import add_node, links, new_nav_tree
from pathgrade import (
    Draw,
    EnemySpawn,
    Leg,
    LegCell,
    LegWindow,
    NavLayout,
    NavLink,
    Senses,
    Species,
    Vec2,
    Vec3,
)
from pathgrade_testing import FakeSearch, FakeTerrain, FakeWorld


class Aids(unittest.TestCase):
    def test_terrain(self) -> None:
        tree = new_nav_tree(NavLayout(Vec3(0, 0, 0), Vec3(12, 4, 4), [1, 1, 1], 1.25))
        terrain = FakeTerrain()
        wall = terrain.add_soil(Vec3(4, 0, 0), Vec3(5, 4, 4))
        for x in [1, 3.5, 7]:
            add_node(tree, Vec3(x, 2, 2), terrain.can_sweep)
        self.assertEqual([links(tree, 0), links(tree, 2)], [[NavLink(1, 2.5)], []])
        terrain.dig(wall)
        add_node(tree, Vec3(10, 2, 2), terrain.can_sweep)
        self.assertEqual(sorted(link.to for link in links(tree, 2)), [0, 1, 3])

    def test_search(self) -> None:
        leg, window = Leg(Vec2(150, -100), 200, 200, None, None), LegWindow(300, 200, 2, 3)
        search, ends = FakeSearch(window), [LegCell(1, 0), LegCell(1, 2)]
        step = plan_step(leg, window, [[True] * 3, [True, False, True]], ends, search)
        self.assertEqual([it.cell for it in step.footholds], [(1, 0), (0, 1), (1, 2)])
        self.assertEqual(search.overestimated, [])
        self.assertIsNone(search.find_path(*ends, lambda _: [], lambda _: 9))
        search.find_path(*ends, lambda _: [(ends[1], 1)], lambda cell: 9 * (cell == ends[0]))
        self.assertEqual(search.overestimated, [ends[0]])

    def test_world(self) -> None:
        world = FakeWorld([(0, 0, 0), (-4, 0, 0), (4, 0, 0)], [(0, 2), (0, 1)])
        world.with_draws(Draw.LINK, [0.75])
        origin = world.position(0)
        enemy = new_enemy(EnemySpawn(Species.POOKA, 0, 0, origin, origin), world)
        action = tick(enemy, Senses(0.1, origin, False, origin, False, False, False), world)
        self.assertAlmostEqual(action.position.x, 0.3, places=3)
        self.assertEqual(world.draws.count(Draw.LINK), 1)
        self.assertEqual(world.find_path(1, world.nearest(Vec3(3, 1, 0))), [1, 0, 2])
