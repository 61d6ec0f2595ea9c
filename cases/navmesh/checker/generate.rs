//! Random scenes. On a coarse lattice, corners line up and touch; on a fine one, they seldom do.

use pathgrade_sdk::checker::*;

use super::floor::{Floor, Parameters};
use super::geometry::{Cell, in_world_units, twice_the_area};

/// Trying every triple of corners takes about the fourth power of this.
const MOST_CORNERS: usize = 36;
const MOST_TRIES: usize = 40;

/// Each is drawn on a lattice, and is stretched, turned and mirrored.
const SHAPES: [&[(i32, i32)]; 11] = [
    &[(0, 0), (1, 0), (1, 1), (0, 1)],
    &[(0, 0), (1, 0), (1, 1), (0, 1)],
    &[(0, 0), (1, 0), (0, 1)],
    &[(0, 0), (2, 1), (1, 2)],
    &[(1, 0), (2, 1), (1, 2), (0, 1)],
    &[(0, 0), (2, 1), (0, 2), (1, 1)],
    &[(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)],
    &[(0, 0), (3, 0), (3, 2), (2, 2), (2, 1), (1, 1), (1, 2), (0, 2)],
    &[(1, 0), (2, 0), (3, 1), (3, 2), (2, 3), (1, 3), (0, 2), (0, 1)],
    &[(0, 0), (2, 1), (4, 0), (3, 2), (4, 4), (2, 3), (0, 4), (1, 2)],
    &[(0, 0), (8, 0), (8, 1), (0, 1)],
];

pub(super) fn scene(random: &mut Random) -> Parameters {
    // The least shake puts corners one unit out of line, which only exact tests tell from in line.
    let shake = random.pick(&[0.0, 0.0, 0.3, f64::MIN_POSITIVE]);
    shaken(random, shake)
}

/// Each corner off the floor's edge is moved by up to `shake` of a step, rounded up to a whole unit.
fn shaken(random: &mut Random, shake: f64) -> Parameters {
    let (columns, rows) = (random.within(4..=12), random.within(4..=10));
    let steps = [(1000, 1000), (1000, 1000), (3300, 2500), (777, 1313), (3000, 200), (40, 30)];
    let (step_x, step_y) = random.pick(&steps);
    let radius = random.pick(&[0, 0, 250, 500, 1000, 137]);
    let reach = random.pick(&[0, 12_000, 150_000]);
    let origin = IVec2::new(random.within(-reach..=reach), random.within(-reach..=reach));
    let size = IVec2::new(columns * step_x + 2 * radius, rows * step_y + 2 * radius);
    let place = |random: &mut Random, index: i32, last: i32, step: i32| {
        let most = if index % last == 0 { 0 } else { (f64::from(step) * shake).ceil() as i32 };
        radius + index * step + random.within(-most..=most)
    };

    let (at, Vec2 { x: width, y: height }) = (in_world_units(origin), in_world_units(size));
    let mut floor = Floor::new(at, width, height, &[], radius as f32 / 1000.0);
    let most = random.pick(&[4, 8, 12, 16, 20, 26, MOST_CORNERS]);
    for _ in 0..MOST_TRIES {
        let mut corners: Cell = on_the_lattice(random, columns, rows);
        for corner in &mut corners {
            *corner = origin
                + IVec2::new(
                    place(random, corner.x, columns, step_x),
                    place(random, corner.y, rows, step_y),
                );
        }
        let count: usize = floor.obstacles.iter().chain([&corners]).map(Vec::len).sum();
        if count <= most && floor.has_room_for(&corners) {
            floor.obstacles.push(corners);
        }
    }
    let polygon = |corners: Cell| Polygon::new(corners.into_iter().map(in_world_units).collect());
    (at, width, height, floor.obstacles.into_iter().map(polygon).collect(), radius as f32 / 1000.0)
}

/// One that is larger than the lattice sticks out of it, and is refused later.
fn on_the_lattice(random: &mut Random, columns: i32, rows: i32) -> Cell {
    let [x_scale, y_scale] =
        [(); 2].map(|()| random.pick(&[1, 1, 1, 2, 2, 3, 4]) * random.pick(&[-1, 1]));
    let (shape, is_turned) = (random.pick(&SHAPES), random.one_in(2));
    let turned = shape.iter().map(|&(x, y)| if is_turned { (y, x) } else { (x, y) });
    let mut corners: Cell = turned.map(|(x, y)| IVec2::new(x * x_scale, y * y_scale)).collect();
    let mut shift = |axis: fn(&IVec2) -> i32, last: i32| {
        let (least, most) =
            corners.iter().map(axis).fold((0, 0), |(a, b), it| (it.min(a), it.max(b)));
        random.within(-least..=(last - most).max(-least))
    };
    let shift = IVec2::new(shift(|it| it.x, columns), shift(|it| it.y, rows));
    corners.iter_mut().for_each(|corner| *corner += shift);
    if twice_the_area(&corners) < 0 {
        corners.reverse();
    }
    let first = random.below(corners.len());
    corners.rotate_left(first);
    corners
}
