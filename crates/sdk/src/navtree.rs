//! What a NavTree is given, and what it gives back. The tree itself is the student's own type.

use crate::Vec3;

/// The space that a NavTree covers, and how it is divided. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NavLayout {
    /// The lowest corner of the bounds. The faces that meet here are inside.
    pub min: Vec3,
    /// The highest corner. The faces that meet here are outside.
    pub max: Vec3,
    /// How many equal chunks divide the bounds along x, y and z. Each is at least 1.
    pub chunks: [usize; 3],
    /// No two nodes are nearer to each other than this.
    pub spacing: f32,
}

/// A link, as seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NavLink {
    /// The node at the other end. Nodes are numbered from 0, in the order that they were accepted.
    pub to: usize,
    /// The distance between the two nodes, in metres.
    pub length: f32,
}
