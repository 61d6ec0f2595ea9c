//! A submission's own NavTree as it grows, and then each path that it found.

use pathgrade_assignments::navtree::AnsweredTree;
use pathgrade_harness::{AnswerKey, Figure, Role};

const FRAMES_A_SECOND: f32 = 8.0;
/// For the tree to grow, for each path to be drawn, and to look at the end.
const FRAMES: [usize; 3] = [32, 10, 8];
const MOST_PATHS: usize = 6;
/// Every frame holds all that is drawn so far, so a larger tree grows in fewer of them.
const MOST_SHAPES: usize = 60_000;
/// As a share of the picture's width.
const NODE_RADIUS: f32 = 0.007;

/// A case's figures: a report's, and any that are too large to store in one.
pub fn replay_figures(key: &dyn AnswerKey, answer: Option<&[u8]>) -> Vec<Figure> {
    let mut figures = key.draw(answer);
    figures.extend(answer.and_then(|answer| AnsweredTree::of(key.question(), answer)).map(film));
    figures
}

fn film(mut tree: AnsweredTree) -> Figure {
    tree.paths.truncate(MOST_PATHS);
    let mut film = Figure { title: "Yours, as it grows".to_owned(), ..tree.background };
    let flat = |node: usize| tree.points[node];
    let radius = (film.view[1][0] - film.view[0][0]) * NODE_RADIUS;
    let blank = Figure { layers: Vec::new(), ..film.clone() };
    let grown = |nodes: usize| {
        let mut frame = blank.clone();
        let links = tree.links.iter().filter(|link| link.iter().all(|&end| end < nodes));
        frame.draw_all(links, |frame, link| frame.line(Role::Solid, "your links", link.map(flat)));
        frame.draw_all(0..nodes, |frame, node| {
            let [min, max] = [-radius, radius].map(|by| flat(node).map(|at| at + by));
            frame.rectangle(Role::Theirs, "your nodes", min, max);
        });
        frame
    };
    let (nodes, [growing, tracing, resting]) = (tree.points.len(), FRAMES);
    let wanted = growing + tracing * tree.paths.len() + resting;
    let thinning = (wanted * (nodes + tree.links.len())).div_ceil(MOST_SHAPES);
    let mut frames = Vec::new();
    for tick in (0..wanted).rev().step_by(thinning).rev() {
        let mut frame = grown((nodes * (tick + 1)).div_ceil(growing).min(nodes));
        let traced = tick.checked_sub(growing).map(|since| since.min(wanted - growing - resting));
        if let Some((traced, last)) = traced.zip(tree.paths.len().checked_sub(1)) {
            let index = (traced / tracing).min(last);
            let (path, part) = (&tree.paths[index], traced - index * tracing + 1);
            let so_far = path.iter().take((path.len() * part).div_ceil(tracing));
            frame.line(Role::Theirs, "your path", so_far.map(|&node| flat(node)));
        }
        frames.push(frame);
    }
    film.flip_through(&frames, wanted as f32 / FRAMES_A_SECOND);
    film
}
