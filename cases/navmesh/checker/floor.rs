//! The space that a mesh must cover, and which cases are fair.

use pathgrade_sdk::checker::*;

use super::breach::shown;
use super::geometry::{
    Cell, Segment, bends, cross, is_between, overlap, pieces, run_together, sides, turn,
    twice_the_area, undirected,
};

/// The origin, the width, the height, the obstacles and the radius.
pub(super) type Parameters = (Vec2, f32, f32, Vec<Polygon>, f32);

const FARTHEST: f32 = 200.0;
const MOST_CORNERS: usize = 80;
/// In integer units. Within these, the Unity course's 32-bit areas do not overflow.
const LONGEST: i32 = 40_000;
const GREATEST_AREA: i32 = 1_000_000_000;

/// In integer units.
pub(super) struct Floor {
    /// Counter-clockwise from the lower left.
    pub corners: [IVec2; 4],
    pub obstacles: Vec<Cell>,
}

impl Floor {
    pub(super) fn new(
        origin: Vec2,
        width: f32,
        height: f32,
        obstacles: &[Polygon],
        radius: f32,
    ) -> Self {
        let [left, bottom] = [origin.x + radius, origin.y + radius].map(convert);
        let [right, top] = [origin.x + width - radius, origin.y + height - radius].map(convert);
        let corners = [(left, bottom), (right, bottom), (right, top), (left, top)];
        Self {
            corners: corners.map(|(x, y)| IVec2::new(x, y)),
            obstacles: obstacles.iter().map(|it| it.int_points().to_vec()).collect(),
        }
    }

    pub(super) fn contains(&self, point: IVec2) -> bool {
        point_in_polygon(&self.corners, point)
    }

    pub(super) fn twice_the_free_area(&self) -> i128 {
        twice_the_area(&self.corners)
            - self.obstacles.iter().map(|it| twice_the_area(it)).sum::<i128>()
    }

    /// The corners round which the free space bends. In any right mesh, a portal ends at each.
    pub(super) fn jutting_corners(&self) -> Vec<IVec2> {
        let is_alone = |at: &IVec2| self.obstacles.iter().filter(|it| it.contains(at)).count() == 1;
        let is_off_the_edge = |&at: &IVec2| sides(&self.corners).all(|[a, b]| turn([a, b, at]) > 0);
        let convex = self.obstacles.iter().flat_map(|it| bends(it)).filter(|&bend| turn(bend) > 0);
        convex.map(|[_, at, _]| at).filter(is_alone).filter(is_off_the_edge).collect()
    }

    /// Two lines that could both be portals, and have nearly one middle. No real level has such, and
    /// code that tells its nodes by their places would fail on them.
    fn twin_middles(&self) -> Option<[Segment; 2]> {
        let mut corners = [&self.obstacles.concat(), &self.corners[..]].concat();
        corners.sort_by_key(|it| (it.x, it.y));
        corners.dedup();
        let walls = Vec::from_iter(self.obstacles.iter().flat_map(|it| sides(it)).map(undirected));
        let pairs = corners
            .iter()
            .enumerate()
            .flat_map(|(at, &b)| corners[..at].iter().map(move |&a| [a, b]));
        let is_open = |line: &Segment| {
            !walls.iter().any(|wall| wall == line || cross(*wall, *line))
                && !corners.iter().any(|&it| is_between(*line, it))
        };
        let mut lines = Vec::from_iter(pairs.filter(is_open));
        lines.sort_by_key(|[a, b]| a.x + b.x);
        lines.iter().enumerate().find_map(|(at, &[a, b])| {
            let mut near = lines[at + 1..].iter().take_while(|[c, d]| c.x + d.x - a.x - b.x <= 2);
            let twin =
                near.find(|&&[c, d]| (c.y + d.y - a.y - b.y).abs() <= 2 && !cross([a, b], [c, d]))?;
            Some([[a, b], *twin])
        })
    }

    /// Whether a simple, counter-clockwise polygon may join the obstacles.
    pub(super) fn has_room_for(&self, new: &[IVec2]) -> bool {
        let cuts_a_side = |one: &[IVec2], other: &[IVec2]| {
            sides(one).any(|side| other.iter().any(|&corner| is_between(side, corner)))
        };
        let new_pieces = pieces(new);
        let is_apart = |old: &Cell| {
            !cuts_a_side(new, old)
                && !cuts_a_side(old, new)
                && !sides(new).any(|a| sides(old).any(|b| run_together(a, b)))
                && !pieces(old).iter().any(|a| new_pieces.iter().any(|b| overlap(a, b)))
        };
        bends(new).all(|bend| turn(bend) != 0 && self.contains(bend[1]))
            && self.obstacles.iter().all(is_apart)
    }
}

pub(super) fn check_fairness(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Result<(), String> {
    let corners = || obstacles.iter().flat_map(Polygon::points);
    let numbers =
        corners().chain([&origin]).flat_map(|it| [it.x, it.y]).chain([width, height, radius]);
    // With more digits, two honest ways to find the floor's corners could differ.
    let is_plain =
        |number: f32| number.abs() <= FARTHEST && convert(number) as f32 / 1000.0 == number;
    if !{ numbers }.all(is_plain) {
        return Err(format!(
            "numbers must be from -{FARTHEST} to {FARTHEST}, with at most three decimals"
        ));
    }
    if radius < 0.0 || corners().count() > MOST_CORNERS {
        return Err(format!(
            "the radius must be 0 or more, and the limit of corners is {MOST_CORNERS}"
        ));
    }
    let mut floor = Floor::new(origin, width, height, &[], radius);
    let size = floor.corners[2] - floor.corners[0];
    if ![size.x, size.y].iter().all(|it| (1..=LONGEST).contains(it))
        || size.x * size.y > GREATEST_AREA
    {
        return Err(
            "the floor must have an area of at most 1,000, and sides of 0.001 to 40".to_owned()
        );
    }
    for (index, obstacle) in obstacles.iter().map(Polygon::int_points).enumerate() {
        if !floor.has_room_for(obstacle) {
            return Err(format!(
                "`obstacles[{index}]` has a straight angle, leaves the floor, or meets another one elsewhere than at a corner of both"
            ));
        }
        floor.obstacles.push(obstacle.to_vec());
    }
    floor.twin_middles().map_or(Ok(()), |[first, second]| {
        Err(format!(
            "the lines {} and {} have nearly the same middle",
            shown(&first),
            shown(&second)
        ))
    })
}
