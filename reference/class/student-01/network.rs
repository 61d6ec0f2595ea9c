use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 01";

fn gap(p: Vec2, a: Vec2, b: Vec2) -> f32 {
    let (dx, dy) = (b.x - a.x, b.y - a.y);
    let t = (((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy).max(1e-12)).clamp(0.0, 1.0);
    (p.x - a.x - t * dx).hypot(p.y - a.y - t * dy)
}

pub fn create_network(origin: Vec2, width: f32, height: f32, obstacles: &[Polygon], radius: f32, nodes: &[Vec2]) -> Vec<Vec<usize>> {
    let int = |p: Vec2| IVec2::new(convert(p.x), convert(p.y));
    let mut edges = vec![vec![]; nodes.len()];
    for j in 0..nodes.len() {
        'pairs: for i in 0..j {
            let (a, b) = (nodes[i], nodes[j]);
            for p in [a - origin, b - origin] {
                if p.x.min(width - p.x).min(p.y).min(height - p.y) < radius {
                    continue 'pairs;
                }
            }
            for o in obstacles {
                let mut c = *o.points().last().unwrap();
                for &d in o.points() {
                    if gap(a, c, d).min(gap(b, c, d)).min(gap(d, a, b)) < radius || segments_intersect(int(a), int(b), int(c), int(d)) {
                        continue 'pairs;
                    }
                    c = d;
                }
                if point_in_polygon(o.int_points(), int(a)) {
                    continue 'pairs;
                }
            }
            edges[i].push(j);
            edges[j].push(i);
        }
    }
    edges
}
