//! Version 1 of the random scenes, with vertices on cell edges and a hair to either side.
//! Everything is drawn in integer units, so it is the same on every machine.

use pathgrade_harness::Random;

use super::scene::Scene;

type Point = [i32; 2];

/// Once round a centre. A radius along each of some of them makes a polygon that is seldom convex.
const COMPASS: [Point; 12] = [
    [2, 0],
    [2, 1],
    [1, 2],
    [0, 2],
    [-1, 2],
    [-2, 1],
    [-2, 0],
    [-2, -1],
    [-1, -2],
    [0, -2],
    [1, -2],
    [2, -1],
];

pub(super) fn scene(random: &mut Random) -> Scene {
    let cell = random.pick(&[1000, 1000, 500, 250, 2000, 300, 750, 100, 10_000]);
    let counts = [random.within(2..=8), random.within(2..=6)];
    let spread = random.pick(&[0, 250, 1000, 130, 40_000]);
    let origin = [random.within(-20..=20) * spread, random.within(-20..=20) * spread];
    let size = counts.map(|count| match random.below(12) {
        0 => cell / 2,
        1 => count * cell + cell - 1,
        2..=4 => count * cell + cell * random.within(1..=9) / 10,
        _ => count * cell,
    });

    let count = random.within(1..=3);
    let mut canvas = Canvas { random, cell, counts: size.map(|length| (length / cell).max(1)) };
    let world = |units: i32| units as f32 / 1000.0;
    let place = |point: Point| [0, 1].map(|axis| world(origin[axis] + point[axis]));
    let obstacles =
        (0..count).map(|_| canvas.obstacle().into_iter().map(place).collect()).collect();
    Scene { origin: origin.map(world), size: size.map(world), cell: world(cell), obstacles }
}

/// Points are relative to the origin.
struct Canvas<'a> {
    random: &'a mut Random,
    cell: i32,
    counts: [i32; 2],
}

impl Canvas<'_> {
    fn obstacle(&mut self) -> Vec<Point> {
        let [a, b] = [self.point(), self.point()];
        match self.random.below(7) {
            0 | 1 => vec![a, b, self.point()],
            2 | 3 => vec![a, [b[0], a[1]], b, [a[0], b[1]]],
            4 => vec![a, b, [b[0] + self.random.within(-9..=9), b[1] + self.cell / 25]],
            5 => self.star(a, self.cell / 50),
            _ => self.star(a, self.cell / 2),
        }
    }

    fn star(&mut self, [x, y]: Point, unit: i32) -> Vec<Point> {
        let vertex = |[dx, dy]: Point| {
            let radius = self.random.within(0..=3) * unit;
            (radius > 0).then_some([x + dx * radius, y + dy * radius])
        };
        COMPASS.into_iter().filter_map(vertex).collect()
    }

    fn point(&mut self) -> Point {
        self.counts.map(|count| {
            let edge = self.random.within(-1..=count + 1) * self.cell;
            match self.random.below(8) {
                0..=2 => edge,
                3 => edge + self.random.pick(&[-3, -2, 2, 3]),
                _ => self.random.within(0..=count * 10) * self.cell / 10,
            }
        })
    }
}
