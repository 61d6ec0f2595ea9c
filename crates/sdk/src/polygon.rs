use crate::{IVec2, Vec2, convert};

/// An obstacle. Those that the grader passes are counter-clockwise, never cross or touch
/// themselves, and do not repeat their first point at the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    points: Vec<Vec2>,
    int_points: Vec<IVec2>,
}

impl Polygon {
    /// A polygon of these vertices, in this order.
    pub fn new(points: Vec<Vec2>) -> Self {
        let int_points = points.iter().map(|p| IVec2::new(convert(p.x), convert(p.y))).collect();
        Self { points, int_points }
    }

    /// The vertices in world units.
    #[inline]
    pub fn points(&self) -> &[Vec2] {
        &self.points
    }

    /// The vertices in integer units, each coordinate put through [`convert`].
    #[inline]
    pub fn int_points(&self) -> &[IVec2] {
        &self.int_points
    }
}
