//! The plain method, in floats: each ordered pair is held to each wall and to each side.

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Every side";

pub fn create_network(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
    nodes: &[Vec2],
) -> Vec<Vec<usize>> {
    let low = origin + Vec2::new(radius, radius);
    let high = origin + Vec2::new(width - radius, height - radius);
    let fits = |p: Vec2| p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y;
    let mut links = Vec::new();
    for (i, &a) in nodes.iter().enumerate() {
        let mut list = Vec::new();
        for (j, &b) in nodes.iter().enumerate() {
            if i != j && fits(a) && fits(b) && !obstacles.iter().any(|it| blocks(it, a, b, radius))
            {
                list.push(j);
            }
        }
        links.push(list);
    }
    links
}

fn blocks(obstacle: &Polygon, a: Vec2, b: Vec2, radius: f32) -> bool {
    if point_in_polygon(obstacle.int_points(), whole(a)) {
        return true;
    }
    let corners = obstacle.points();
    for k in 0..corners.len() {
        let (c, d) = (corners[k], corners[(k + 1) % corners.len()]);
        if segments_intersect(whole(a), whole(b), whole(c), whole(d)) {
            return true;
        }
        let from_the_ends = distance(a, c, d).min(distance(b, c, d));
        let from_the_corner = distance(c, a, b);
        if from_the_ends < radius || from_the_corner < radius {
            return true;
        }
    }
    false
}

fn distance(point: Vec2, start: Vec2, end: Vec2) -> f32 {
    let along = end - start;
    let squared = along.x * along.x + along.y * along.y;
    if squared == 0.0 {
        return length(point - start);
    }
    let share = ((point.x - start.x) * along.x + (point.y - start.y) * along.y) / squared;
    length(point - (start + along * share.clamp(0.0, 1.0)))
}

fn length(vector: Vec2) -> f32 {
    (vector.x * vector.x + vector.y * vector.y).sqrt()
}

fn whole(point: Vec2) -> IVec2 {
    IVec2::new(convert(point.x), convert(point.y))
}
