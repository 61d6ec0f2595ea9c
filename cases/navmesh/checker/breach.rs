//! A broken rule, with the place where it is broken.

use pathgrade_sdk::checker::*;

use super::geometry::in_world_units;

pub(super) type Checked = Result<(), Breach>;

pub(super) struct Breach {
    rule: &'static str,
    message: String,
    /// Outlines, lines and points to draw.
    pub places: Vec<Vec<Vec2>>,
}

impl Breach {
    pub(super) fn new(rule: &'static str, message: String) -> Self {
        Self { rule, message, places: Vec::new() }
    }

    pub(super) fn at(self, corners: &[IVec2]) -> Self {
        self.through(corners.iter().copied().map(in_world_units).collect())
    }

    pub(super) fn through(mut self, points: Vec<Vec2>) -> Self {
        self.places.push(points);
        self
    }
}

impl From<Breach> for Mistake {
    fn from(breach: Breach) -> Self {
        Self::new(breach.rule, breach.message)
    }
}

/// In world units, as a case has them.
pub(super) fn shown(corners: &[IVec2]) -> String {
    const MOST: usize = 6;
    let points = corners.iter().take(MOST).map(|&corner| shown_point(in_world_units(corner)));
    let more = (corners.len() > MOST).then(|| "...".to_owned());
    Vec::from_iter(points.chain(more)).join(" ")
}

pub(super) fn shown_point(Vec2 { x, y }: Vec2) -> String {
    format!("({x}, {y})")
}
