use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 03";

// The agent's path is three parallel lines: its middle and its two shoulders.
pub fn create_network(origin: Vec2, width: f32, height: f32, obstacles: &[Polygon], radius: f32, nodes: &[Vec2]) -> Vec<Vec<usize>> {
    let int = |p: Vec2| IVec2::new(convert(p.x), convert(p.y));
    let fits = |p: Vec2| (radius..=width - radius).contains(&(p.x - origin.x)) && (radius..=height - radius).contains(&(p.y - origin.y));
    let hits = |a: Vec2, b: Vec2, o: &Polygon| {
        let ring = o.int_points();
        point_in_polygon(ring, int(a)) || (0..ring.len()).any(|k| segments_intersect(int(a), int(b), ring[k], ring[(k + 1) % ring.len()]))
    };
    let sees = |a: Vec2, b: Vec2| {
        let shoulder = Vec2::new(a.y - b.y, b.x - a.x) * (radius / (b.x - a.x).hypot(b.y - a.y).max(1e-6));
        fits(a) && fits(b) && [-1.0, 0.0, 1.0].iter().all(|&s| !obstacles.iter().any(|o| hits(a + shoulder * s, b + shoulder * s, o)))
    };
    (0..nodes.len()).map(|i| (0..nodes.len()).filter(|&j| i != j && sees(nodes[i.min(j)], nodes[i.max(j)])).collect()).collect()
}
