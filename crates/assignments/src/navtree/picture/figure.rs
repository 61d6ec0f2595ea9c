//! A projection as a figure.

use pathgrade_harness::{Figure, Role};

use super::marks::Mark;
use super::projection::Projection;
use crate::shared::{bounds, fill_cells};
use crate::terrain::Point;

/// The soil is sampled this many times each way.
const SAMPLES: usize = 72;
/// With more nodes, only the marked ones are numbered.
const MOST_LABELS: usize = 30;

pub(super) fn draw(projection: &Projection<'_>) -> Figure {
    let view = &projection.view;
    let [right, up, _] = view.axes;
    let counts = [right, up].map(|axis| view.chunk_count(axis));
    let [columns, rows] = counts.map(|count| count as f64);
    let place = |[x, y]: [f64; 2]| [view.at(right, x) as f32, view.at(up, y) as f32];
    let flat = |point: Point| [point[right], point[up]];

    let spots = projection.spots.iter().map(|&(_, at)| flat(at));
    let [min, max] = bounds(spots.chain([place([0.0, 0.0]), place([columns, rows])]));
    let title =
        format!("{}: {} across, {} up", projection.title(), view.range(right), view.range(up));
    let mut figure = Figure::new(title, min, max);

    let legend = format!("soil at {}", projection.cut().unwrap_or_default());
    let sample = |x: f64, y: f64| [x * columns / SAMPLES as f64, y * rows / SAMPLES as f64];
    let corner = |x: usize, y: usize| place(sample(x as f64, y as f64));
    fill_cells(&mut figure, [SAMPLES; 2], corner, |x, y| {
        let centre = sample(x as f64 + 0.5, y as f64 + 0.5);
        projection.is_soil(centre).then_some((Role::Solid, &legend))
    });

    let across = (0..=counts[0]).map(|x| [place([x as f64, 0.0]), place([x as f64, rows])]);
    let along = (0..=counts[1]).map(|y| [place([0.0, y as f64]), place([columns, y as f64])]);
    across.chain(along).for_each(|wall| figure.line(Role::Wall, "chunk wall", wall));
    for &(mark, ends) in &projection.lines {
        let (role, _, legend) = mark.style();
        figure.line(role, legend, ends.map(flat));
    }
    for node in &projection.nodes {
        figure.dot(Role::Guide, "node", flat(node.point));
        if node.is_marked || projection.nodes.len() <= MOST_LABELS {
            figure.label(flat(node.point), node.label.clone() + &end_at(projection, node.point));
        }
    }
    for &(mark, at) in projection.spots {
        let (role, _, legend) = mark.style();
        figure.dot(role, legend, flat(at));
        let words = end_at(projection, at);
        if !words.is_empty() && projection.nodes.iter().all(|node| node.point != at) {
            figure.label(flat(at), words);
        }
    }
    for (role, legend, ends) in projection.named {
        match ends.map(flat) {
            [from, to] if from == to => figure.dot(*role, legend, from),
            ends => figure.line(*role, legend, ends),
        }
    }
    figure
}

/// Words for a path's start and goal, whose dots may be hidden under others.
fn end_at(projection: &Projection<'_>, point: Point) -> String {
    let here = projection.spots.iter().filter(|&&(_, at)| at == point);
    let ends = here.filter(|(mark, _)| matches!(mark, Mark::Start | Mark::Goal));
    ends.flat_map(|(mark, _)| [" ", mark.style().2]).collect()
}
