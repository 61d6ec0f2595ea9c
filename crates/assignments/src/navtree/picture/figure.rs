//! A sheet as a figure.

use pathgrade_harness::{Figure, Role};

use super::Ink;
use super::sheet::Sheet;
use crate::terrain::Point;

/// The soil is sampled this many times each way.
const SAMPLES: usize = 72;
/// With more nodes, only the marked ones are numbered.
const MOST_LABELS: usize = 30;

pub(super) fn draw(sheet: &Sheet<'_>) -> Figure {
    let view = &sheet.view;
    let [right, up, _] = view.axes;
    let counts = [right, up].map(|axis| view.chunk_count(axis));
    let [columns, rows] = counts.map(|count| count as f64);
    let place = |x: f64, y: f64| [view.at(right, x) as f32, view.at(up, y) as f32];
    let flat = |point: Point| [point[right], point[up]];

    let (mut min, mut max) = (place(0.0, 0.0), place(columns, rows));
    for at in sheet.spots.iter().map(|&(_, at)| flat(at)) {
        (min, max) = ([0, 1].map(|i| min[i].min(at[i])), [0, 1].map(|i| max[i].max(at[i])));
    }
    let title = format!("{}: {} across, {} up", sheet.title(), view.range(right), view.range(up));
    let mut figure = Figure::new(title, min, max);

    let legend = format!("soil at {}", sheet.cut().unwrap_or_default());
    let sample = |x: f64, y: f64| [x * columns / SAMPLES as f64, y * rows / SAMPLES as f64];
    for y in (0..SAMPLES).map(|y| y as f64) {
        let row: Vec<bool> =
            (0..SAMPLES).map(|x| sheet.is_soil(sample(x as f64 + 0.5, y + 0.5))).collect();
        let mut x = 0.0;
        for run in row.chunk_by(PartialEq::eq) {
            let corners = [sample(x, y), sample(x + run.len() as f64, y + 1.0)];
            let [low, high] = corners.map(|[x, y]| place(x, y));
            if run[0] {
                figure.rectangle(Role::Noted, &legend, low, high);
            }
            x += run.len() as f64;
        }
    }

    let across = (0..=counts[0]).map(|x| [place(x as f64, 0.0), place(x as f64, rows)]);
    let along = (0..=counts[1]).map(|y| [place(0.0, y as f64), place(columns, y as f64)]);
    across.chain(along).for_each(|wall| figure.line(Role::Wall, "chunk wall", wall));
    for &(ink, ends) in &sheet.lines {
        let (role, _, legend) = ink.style();
        figure.line(role, legend, ends.map(flat));
    }
    for node in &sheet.nodes {
        figure.dot(Role::Guide, "node", flat(node.point));
        if node.is_marked || sheet.nodes.len() <= MOST_LABELS {
            figure.label(flat(node.point), node.label.clone() + &end_at(sheet, node.point));
        }
    }
    for &(ink, at) in sheet.spots {
        let (role, _, legend) = ink.style();
        figure.dot(role, legend, flat(at));
        let words = end_at(sheet, at);
        if !words.is_empty() && sheet.nodes.iter().all(|node| node.point != at) {
            figure.label(flat(at), words);
        }
    }
    figure
}

/// A path's start and goal have the same dot, so words tell them apart.
fn end_at(sheet: &Sheet<'_>, point: Point) -> String {
    let here = sheet.spots.iter().filter(|&&(_, at)| at == point);
    let ends = here.filter(|(ink, _)| matches!(ink, Ink::Start | Ink::Goal));
    ends.flat_map(|(ink, _)| [" ", ink.style().2]).collect()
}
