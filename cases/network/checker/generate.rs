//! Random scenes of every scale and proportion, with nodes placed just either side of each rule.

use pathgrade_sdk::checker::*;

use super::scene::{Parameters, Scene, sides};

/// How far a node is put from where a rule begins. The least is just outside the judge's leeway.
const MARGINS: [f32; 5] = [0.003, 0.003, 0.006, 0.03, 0.15];
/// Nearer than this to a tie, measuring a pair from its two ends may give two answers.
const NOISE: f64 = 0.0002;

pub(super) fn scene(random: &mut Random) -> Parameters {
    loop {
        let made = attempt(random);
        let (origin, width, height, ref obstacles, radius, ref nodes) = made;
        let scene = Scene { origin, width, height, obstacles, radius, nodes };
        let is_a_tie = |pair| (scene.clearance(pair).0 - f64::from(radius)).abs() < NOISE;
        if scene.check_fairness().is_ok() && !scene.pairs().any(is_a_tie) {
            return made;
        }
    }
}

fn attempt(random: &mut Random) -> Parameters {
    let any_radius = any_scale(random, 0.01, 8.0);
    let radius = thousandths(random.pick(&[0.01, 0.25, 0.5, any_radius, any_radius]));
    let long =
        if random.one_in(3) { 40.0 } else { any_scale(random, (8.0 * radius).min(20.0), 30.0) };
    let short = (long * random.pick(&[1.0, 0.6, 0.15])).max(2.5 * radius).min(43.0 - long / 2.0);
    let size = rounded(random.pick(&[Vec2::new(long, short), Vec2::new(short, long)]));
    let reach = random.pick(&[0.0, 8.0, 60.0, 150.0]);
    let origin = rounded(Vec2::new(real(random, -reach, reach), real(random, -reach, reach)));
    // A little beyond the canvas, so that things also lie across its walls and outside them.
    let anywhere = |random: &mut Random| {
        origin + Vec2::new(size.x * real(random, -0.05, 1.05), size.y * real(random, -0.05, 1.05))
    };

    let count = random.pick(&[0, 1, 1, 2, 2, 2, 3, 4, 6, 12]);
    let obstacles = Vec::from_iter((0..count).map(|_| {
        let centre = anywhere(random);
        obstacle(random, centre, long / if count > 4 { 12.0 } else { 3.0 })
    }));
    let all_sides = Vec::from_iter(obstacles.iter().flat_map(sides));

    let (count, mut nodes) = (random.pick(&[4, 10, 16, 22, 26, 30]), Vec::new());
    while nodes.len() < count {
        let gap = match random.one_in(5) {
            true => radius * real(random, 0.1, 0.9),
            false => radius + random.pick(&MARGINS) * random.pick(&[-1.0, 1.0]),
        };
        let Vec2 { x, y } = anywhere(random);
        let more = match random.below(10) {
            0 => vec![random.pick(&[
                Vec2::new(origin.x + gap, y),
                Vec2::new(origin.x + size.x - gap, y),
                Vec2::new(x, origin.y + gap),
                Vec2::new(x, origin.y + size.y - gap),
            ])],
            1..=6 if !obstacles.is_empty() => {
                let side = random.pick(&all_sides);
                let reaches = [(); 2].map(|()| any_scale(random, radius / 5.0, long / 2.0));
                by_an_obstacle(random, side, gap, reaches)
            }
            7 if !nodes.is_empty() => {
                let [a, b]: [Vec2; 2] = [random.pick(&nodes), random.pick(&nodes)];
                vec![random.pick(&[a, (a + b) * 0.5, Vec2::new(a.x, y), Vec2::new(x, a.y)])]
            }
            _ => vec![Vec2::new(x, y)],
        };
        let is_near = |node: &Vec2| {
            (-0.1..1.1).contains(&((node.x - origin.x) / size.x))
                && (-0.1..1.1).contains(&((node.y - origin.y) / size.y))
        };
        nodes.extend(more.into_iter().filter(is_near).map(rounded));
    }
    random.shuffle(&mut nodes);
    // Sometimes all this is a small part of the canvas.
    let spare = if random.one_in(8) { Vec2::new(60.0, 50.0) } else { Vec2::default() };
    let (origin, size) = (rounded(origin - spare), rounded(size + spare * 2.0));
    (origin, size.x, size.y, obstacles, radius, nodes)
}

/// Two nodes, which with their link come within `gap` of a side or of its first corner, or cross it.
fn by_an_obstacle(
    random: &mut Random,
    [start, end]: [Vec2; 2],
    gap: f32,
    [before, after]: [f32; 2],
) -> Vec<Vec2> {
    let along = unit(end - start);
    let (outward, on_the_side) = (-left_of(along), start + (end - start) * real(random, 0.1, 0.9));
    let round_the_corner = unit(outward - along * real(random, 0.0, 1.5));
    let (past, across) = (start + round_the_corner * gap, left_of(round_the_corner));
    let slant = (end - start) * random.pick(&[0.0, 0.05, 0.45]);
    let middle = (start + end) * 0.5;
    match random.below(8) {
        0 | 1 => vec![on_the_side + outward * gap, on_the_side + outward * (gap + after)],
        2 => vec![past, past + round_the_corner * after],
        3 => vec![on_the_side - outward * (gap + before), on_the_side - outward * (gap + after)],
        4 => vec![middle + slant + outward * gap * 2.0, middle - slant - outward * gap * 2.5],
        _ => vec![past - across * before, past + across * after],
    }
}

/// It reaches up to about `most` from its centre.
fn obstacle(random: &mut Random, centre: Vec2, most: f32) -> Polygon {
    let mut length = || {
        if random.one_in(3) {
            any_scale(random, 0.002, most)
        } else {
            most * real(random, 0.15, 1.0)
        }
    };
    let (x, y) = (length(), length());
    let shape: Vec<(f32, f32)> = match random.below(6) {
        0 => vec![(-1.0, -1.0), (1.0, -1.0), (real(random, -1.0, 1.0), 1.0)],
        1 => {
            let cup = [(-5, -5), (5, -5), (5, 5), (4, 5), (4, -4), (-4, -4), (-4, 5), (-5, 5)];
            cup.map(|(a, b): (i8, i8)| (f32::from(a) / 5.0, f32::from(b) / 5.0)).into()
        }
        2 => {
            let rays = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
            let tip = |(a, b): (i8, i8)| {
                let length = real(random, 0.2, 1.0);
                (f32::from(a) * length, f32::from(b) * length)
            };
            rays.map(tip).into()
        }
        _ => vec![(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)],
    };
    let slant = unit(Vec2::new(real(random, -1.0, 1.0), real(random, 0.1, 1.0)));
    let axis = random.pick(&[Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0), slant, -slant]);
    // Rounding would make a thinner one of many corners cross itself.
    let [x, y] = [x, y].map(|it| if shape.len() > 4 { it.max(0.05) } else { it });
    let place = |(a, b)| rounded(centre + axis * (a * x) + left_of(axis) * (b * y));
    let mut points = Vec::from_iter(shape.into_iter().map(place));
    // Any side may be the closing one.
    let first = random.below(points.len());
    points.rotate_left(first);
    Polygon::new(points)
}

/// Each doubling from `least` to `most` is as likely as the next.
fn any_scale(random: &mut Random, least: f32, most: f32) -> f32 {
    let steps = std::iter::successors(Some(least), |it| Some(it * 2.0).filter(|&next| next < most));
    let low = random.pick(&Vec::from_iter(steps));
    real(random, low, most.min(low * 2.0).max(low))
}

fn real(random: &mut Random, least: f32, most: f32) -> f32 {
    least + (most - least) * random.fraction() as f32
}

fn unit(vector: Vec2) -> Vec2 {
    vector * (vector.x * vector.x + vector.y * vector.y).sqrt().recip()
}

fn left_of(Vec2 { x, y }: Vec2) -> Vec2 {
    Vec2::new(-y, x)
}

fn rounded(Vec2 { x, y }: Vec2) -> Vec2 {
    Vec2::new(thousandths(x), thousandths(y))
}

fn thousandths(value: f32) -> f32 {
    convert(value) as f32 / 1000.0
}
