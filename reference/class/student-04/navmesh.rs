use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 04";

// Begins with the floor. The obstacles come later.
pub fn create_polygons(origin: Vec2, width: f32, height: f32, _: &[Polygon], r: f32) -> Vec<Vec<IVec2>> {
    let corners = [(r, r), (width - r, r), (width - r, height - r), (r, height - r)];
    vec![corners.map(|(x, y)| IVec2::new(convert(origin.x + x), convert(origin.y + y))).to_vec()]
}

pub fn create_triangles(origin: Vec2, width: f32, height: f32, obstacles: &[Polygon], radius: f32) -> Vec<Vec<IVec2>> {
    let floor = create_polygons(origin, width, height, obstacles, radius).remove(0);
    vec![vec![floor[0], floor[1], floor[2]], vec![floor[0], floor[2], floor[3]]]
}
