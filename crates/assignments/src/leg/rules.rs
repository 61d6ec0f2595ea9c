//! The rules that an answer can break, in the handout's words.

pub(super) const KNEE: &str = "The knee is at hip + thigh * (cos q1, sin q1).";
pub(super) const FOOT: &str = "The foot is at knee + calf * (cos(q1 + q2), sin(q1 + q2)).";
pub(super) const CENTRE: &str =
    "A cell's centre is ((column + 0.5) * width / columns, (row + 0.5) * height / rows).";

pub(super) const REACHABLE: &str =
    "A point is reachable if some angles within the limits put the foot on it.";
pub(super) const TOO_FAR: &str =
    "A point is out of reach if it is further from the hip than thigh + calf.";
pub(super) const TOO_NEAR: &str = "A point is out of reach if it is nearer to the hip than the \
    difference between the thigh and the calf.";
pub(super) const LIMITS: &str = "A joint stays within its limits. A point that needs an angle \
    outside them is out of reach.";
pub(super) const BEND: &str = "The knee bends one way: q2 is from 0 to pi.";
pub(super) const LANDS: &str = "The angles, run forward, put the foot on its target.";
pub(super) const SHAPE: &str =
    "The workspace has a list for each row, from the top, with an entry for each column.";

pub(super) const IN_ORDER: &str =
    "A step begins on the first waypoint, visits the others in order, and ends on the last.";
pub(super) const MOVES: &str = "Each move is to one of a cell's eight neighbours in the window.";
pub(super) const ONCE: &str = "No cell comes twice in a row: a waypoint that ends one stretch \
    and begins the next appears once.";
pub(super) const USABLE: &str = "The foot stands only on cells that are free and reachable.";
pub(super) const SHORTEST: &str = "Each stretch is a shortest route, where a straight move costs \
    1, a diagonal one costs the square root of 2, and corners may be cut.";
pub(super) const GIVE_UP: &str = "The result is `Unreachable` exactly when the foot cannot get to \
    a waypoint, and it holds the index of the first such waypoint.";
