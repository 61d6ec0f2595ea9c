//! The `grid` assignment: a lattice from polygon obstacles.

mod axis;
mod classes;
mod create;
pub(crate) mod figure;
mod generate;
mod helpers;
mod languages;
pub(crate) mod live;
pub(crate) mod picture;
pub(crate) mod scene;
mod shrink;
#[cfg(test)]
mod tests;
mod traverse;

use std::sync::Arc;

use pathgrade_harness::{Assignment, Function, Optimisation, Reference};

pub(crate) fn assignment() -> Assignment {
    Assignment {
        id: "grid",
        kinds: vec![
            Arc::new(create::Create),
            Arc::new(traverse::Traverse),
            Arc::new(helpers::POINT_IN_BOX),
            Arc::new(helpers::RANGES_OVERLAP),
            Arc::new(helpers::BOXES_OVERLAP),
        ],
        functions: FUNCTIONS.to_vec(),
        bindings: languages::bindings(),
        optimisation: Optimisation::Basic,
        reference: Reference::BuiltIn,
    }
}

const FUNCTIONS: [Function; 5] = [
    Function {
        name: "create_grid",
        rust_signature: "pub fn create_grid(origin: Vec2, width: f32, height: f32, cell_width: f32, \
                         obstacles: &[Polygon]) -> Grid",
        rust_adapter: "glue::grid::create_grid(|a, b, c, d, e| student::create_grid(a, b, c, d, e))",
    },
    Function {
        name: "is_traversable",
        rust_signature: "pub fn is_traversable(grid: Option<&Grid>, x: i32, y: i32, \
                         direction: Direction) -> bool",
        rust_adapter: "glue::grid::is_traversable(|a, b, c, d| student::is_traversable(a, b, c, d))",
    },
    Function {
        name: "point_in_box",
        rust_signature: "pub fn point_in_box(min: IVec2, max: IVec2, point: IVec2) -> bool",
        rust_adapter: "glue::grid::point_in_box(student::point_in_box)",
    },
    Function {
        name: "ranges_overlap",
        rust_signature: "pub fn ranges_overlap(min1: i32, max1: i32, min2: i32, max2: i32) -> bool",
        rust_adapter: "glue::grid::ranges_overlap(student::ranges_overlap)",
    },
    Function {
        name: "boxes_overlap",
        rust_signature: "pub fn boxes_overlap(min1: IVec2, max1: IVec2, min2: IVec2, max2: IVec2) -> bool",
        rust_adapter: "glue::grid::boxes_overlap(student::boxes_overlap)",
    },
];
