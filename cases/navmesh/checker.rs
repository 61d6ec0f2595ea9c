//! Judges a mesh by its properties, exactly and in integers.
//!
//! Right meshes differ, so no judge looks at the reference's. The table and the graph are held to
//! the student's own polygons.

mod breach;
mod cells;
mod coverage;
mod floor;
mod generate;
mod geometry;
mod graph;
mod picture;
mod table;

use pathgrade_sdk::checker::*;

use self::floor::{Floor, Parameters};
use self::geometry::Cell;
use super::{Graph, SideTable};

pub fn valid(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Result<(), String> {
    floor::check_fairness(origin, width, height, obstacles, radius)
}

pub fn generate(random: &mut Random) -> Parameters {
    generate::scene(random)
}

pub mod create_triangles {
    use super::*;

    pub fn judge(
        origin: Vec2,
        width: f32,
        height: f32,
        obstacles: &[Polygon],
        radius: f32,
        _expected: &[Cell],
        answer: &[Cell],
    ) -> Result<(), Mistake> {
        Ok(cells::check_triangles(&Floor::new(origin, width, height, obstacles, radius), answer)?)
    }

    pub fn draw(
        origin: Vec2,
        width: f32,
        height: f32,
        obstacles: &[Polygon],
        radius: f32,
        answer: &[Cell],
    ) -> Picture {
        let floor = Floor::new(origin, width, height, obstacles, radius);
        picture::mesh(&floor, answer, cells::check_triangles(&floor, answer))
    }
}

pub mod create_polygons {
    use super::*;

    pub fn judge(
        origin: Vec2,
        width: f32,
        height: f32,
        obstacles: &[Polygon],
        radius: f32,
        _expected: &[Cell],
        answer: &[Cell],
    ) -> Result<(), Mistake> {
        Ok(cells::check_polygons(&Floor::new(origin, width, height, obstacles, radius), answer)?)
    }

    pub fn draw(
        origin: Vec2,
        width: f32,
        height: f32,
        obstacles: &[Polygon],
        radius: f32,
        answer: &[Cell],
    ) -> Picture {
        let floor = Floor::new(origin, width, height, obstacles, radius);
        picture::mesh(&floor, answer, cells::check_polygons(&floor, answer))
    }
}

pub mod create_side_table {
    use super::*;

    pub fn judge(
        origin: Vec2,
        width: f32,
        height: f32,
        obstacles: &[Polygon],
        radius: f32,
        _expected: &SideTable,
        answer: &SideTable,
    ) -> Result<(), Mistake> {
        Ok(table::check(&Floor::new(origin, width, height, obstacles, radius), answer)?)
    }

    pub fn draw(
        origin: Vec2,
        width: f32,
        height: f32,
        obstacles: &[Polygon],
        radius: f32,
        answer: &SideTable,
    ) -> Picture {
        let floor = Floor::new(origin, width, height, obstacles, radius);
        picture::mesh(&floor, &answer.polygons, table::check(&floor, answer))
    }
}

pub mod create_graph {
    use super::*;

    pub fn judge(
        origin: Vec2,
        width: f32,
        height: f32,
        obstacles: &[Polygon],
        radius: f32,
        _expected: &Graph,
        answer: &Graph,
    ) -> Result<(), Mistake> {
        Ok(graph::check(&Floor::new(origin, width, height, obstacles, radius), answer)?)
    }

    pub fn draw(
        origin: Vec2,
        width: f32,
        height: f32,
        obstacles: &[Polygon],
        radius: f32,
        answer: &Graph,
    ) -> Picture {
        let floor = Floor::new(origin, width, height, obstacles, radius);
        picture::graph(&floor, answer, graph::check(&floor, answer))
    }
}
