//! A case, and the room that it leaves between two nodes. All is measured in `f64`.

use pathgrade_sdk::checker::*;

/// The origin, the width, the height, the obstacles, the radius and the nodes.
pub(super) type Parameters = (Vec2, f32, f32, Vec<Polygon>, f32, Vec<Vec2>);

const MOST_NODES: usize = 100;
const MOST_CORNERS: usize = 200;
const FARTHEST: f32 = 200.0;
const LEAST_RADIUS: f32 = 0.01;
/// The square of a greater length, in integer units, does not fit in 32 bits.
const LONGEST: f32 = 46.0;
/// These stay as they are when they are made integers and then floats again, even by a product.
const EXACT: [f32; 12] = [0.0, 0.5, 1.0, 2.0, 4.0, 4.5, 5.0, 8.0, 8.5, 9.0, 9.5, 10.0];

pub(super) struct Scene<'a> {
    pub origin: Vec2,
    pub width: f32,
    pub height: f32,
    pub obstacles: &'a [Polygon],
    pub radius: f32,
    pub nodes: &'a [Vec2],
}

/// What comes nearest to a link. Obstacles and nodes are given by their indices.
#[derive(Clone, Copy)]
pub(super) enum Nearest {
    Wall { node: usize, wall: &'static str },
    Around { node: usize, obstacle: usize },
    Side { obstacle: usize, ends: [Vec2; 2] },
}

impl Scene<'_> {
    pub(super) fn pairs(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        (0..self.nodes.len()).flat_map(|to| (0..to).map(move |from| [from, to]))
    }

    /// The distance from the pair's segment to what is nearest. It is negative beyond a wall.
    pub(super) fn clearance(&self, pair: [usize; 2]) -> (f64, Nearest) {
        let mut all = Vec::new();
        for node in pair {
            let [x, y] = offset(self.origin, self.nodes[node]);
            let (right, top) = (f64::from(self.width) - x, f64::from(self.height) - y);
            let walls = [(x, "left"), (right, "right"), (y, "bottom"), (top, "top")];
            all.extend(walls.map(|(gap, wall)| (gap, Nearest::Wall { node, wall })));
            let around = self.obstacles.iter().position(|it| encloses(it, self.nodes[node]));
            all.extend(around.map(|obstacle| (0.0, Nearest::Around { node, obstacle })));
        }
        let link = pair.map(|node| self.nodes[node]);
        for (obstacle, polygon) in self.obstacles.iter().enumerate() {
            let measure = |ends| (between(link, ends), Nearest::Side { obstacle, ends });
            all.extend(sides(polygon).map(measure));
        }
        all.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are walls")
    }

    /// Whether no way of measuring this pair has to round, so that a tie is a true one.
    pub(super) fn is_exact(&self, pair: [usize; 2]) -> bool {
        let is_square = |[a, b]: [Vec2; 2]| {
            (a.x == b.x || a.y == b.y) && [a.x, a.y, b.x, b.y].iter().all(|it| EXACT.contains(it))
        };
        let mut lines =
            self.obstacles.iter().flat_map(sides).chain([pair.map(|it| self.nodes[it])]);
        self.radius == 0.5
            && self.origin == Vec2::default()
            && [self.width, self.height].iter().all(|size| EXACT.contains(size))
            && lines.all(is_square)
    }

    pub(super) fn check_fairness(&self) -> Result<(), String> {
        let corners = || self.obstacles.iter().flat_map(Polygon::points);
        let points: Vec<Vec2> = corners().chain(self.nodes).copied().collect();
        let canvas = [self.origin, self.origin + Vec2::new(self.width, self.height)];
        let is_near = |a: &Vec2, b: &Vec2| length(offset(*a, *b)) <= f64::from(LONGEST);
        let is_in_range = |it: &Vec2| it.x.abs() <= FARTHEST && it.y.abs() <= FARTHEST;
        Err(if self.nodes.len() > MOST_NODES || corners().count() > MOST_CORNERS {
            format!("the limits are {MOST_NODES} nodes and {MOST_CORNERS} corners")
        } else if !(LEAST_RADIUS..=LONGEST).contains(&self.radius) {
            format!("the radius must be from {LEAST_RADIUS} to {LONGEST}")
        } else if !points.iter().chain(&canvas).all(is_in_range) {
            format!("coordinates must be from -{FARTHEST} to {FARTHEST}")
        } else if self.width <= 0.0 || self.height <= 0.0 {
            "the width and the height must be over 0".to_owned()
        } else if !points.iter().all(|a| points.iter().all(|b| is_near(a, b))) {
            format!("two of the nodes and corners are over {LONGEST} apart")
        } else {
            return Ok(());
        })
    }
}

pub(super) fn sides(polygon: &Polygon) -> impl Iterator<Item = [Vec2; 2]> {
    let corners = polygon.points();
    (0..corners.len()).map(|at| [corners[at], corners[(at + 1) % corners.len()]])
}

/// On the outline it may say either, and the distance is 0 both ways.
fn encloses(polygon: &Polygon, point: Vec2) -> bool {
    let passes_to_the_right = |&[a, b]: &[Vec2; 2]| {
        (a.y > point.y) != (b.y > point.y) && (turn([a, b], point) > 0.0) == (b.y > a.y)
    };
    sides(polygon).filter(passes_to_the_right).count() % 2 == 1
}

fn between(first: [Vec2; 2], second: [Vec2; 2]) -> f64 {
    let parts = |line, [a, b]: [Vec2; 2]| turn(line, a) * turn(line, b) < 0.0;
    if parts(first, second) && parts(second, first) {
        return 0.0;
    }
    let ends = [first.map(|end| to_segment(end, second)), second.map(|end| to_segment(end, first))];
    ends.into_iter().flatten().fold(f64::INFINITY, f64::min)
}

fn to_segment(point: Vec2, [start, end]: [Vec2; 2]) -> f64 {
    let along = offset(start, end);
    let ahead_of = |from| offset(from, point).iter().zip(along).map(|(a, b)| a * b).sum::<f64>();
    match (ahead_of(start) > 0.0, ahead_of(end) < 0.0) {
        (true, true) => turn([start, end], point).abs() / length(along),
        (true, false) => length(offset(end, point)),
        (false, _) => length(offset(start, point)),
    }
}

/// Positive if `point` is left of the line.
fn turn([start, end]: [Vec2; 2], point: Vec2) -> f64 {
    let ([ax, ay], [bx, by]) = (offset(start, end), offset(start, point));
    ax * by - ay * bx
}

fn offset(from: Vec2, to: Vec2) -> [f64; 2] {
    [f64::from(to.x) - f64::from(from.x), f64::from(to.y) - f64::from(from.y)]
}

fn length([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}
