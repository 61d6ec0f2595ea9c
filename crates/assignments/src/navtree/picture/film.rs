//! The submission's own tree as it grows, and then each path that it found, for the playground.

use pathgrade_harness::{Figure, Kind, Question, Role, data};

use super::{Marks, Picture, figure};
use crate::board;
use crate::navtree::ask::{Claimed, Reply};
use crate::navtree::judge;
use crate::navtree::kind::Scripted;
use crate::navtree::script::{Call, Script};
use crate::terrain::Point;

const FRAMES_A_SECOND: f32 = 8.0;
/// For the tree to grow, for each path to be drawn, and to look at the end.
const FRAMES: [usize; 3] = [32, 10, 8];
const MOST_PATHS: usize = 6;
/// Every frame holds all that is drawn so far, so a larger tree grows in fewer of them.
const MOST_SHAPES: usize = 60_000;
/// As a share of the picture's width.
const NODE_RADIUS: f32 = 0.007;

/// A tree as the submission told of it, whether or not it is right.
#[derive(Default)]
struct Tree {
    points: Vec<Point>,
    /// As they were when they were last asked for.
    links: Vec<[usize; 2]>,
    paths: Vec<Vec<usize>>,
}

/// `None` for a case of another kind, or an answer with no node.
pub(crate) fn film(question: &dyn Question, answer: &[u8]) -> Option<Figure> {
    let script: Script = board::input_of(Scripted, question)?;
    let tree = Tree::of(&script, data::decode(answer).ok()?);
    let (model, marks) =
        (judge::replay(&script, &Scripted.facts(&script), None).0, Marks::default());
    let picture = Picture::new(&script, &model, &marks);
    let mut sheet = picture.sheets(&[]).pop().filter(|_| !tree.points.is_empty())?;
    sheet.nodes.clear();
    sheet.lines.clear();
    let mut film = Figure { title: "Yours, as it grows".to_owned(), ..figure::draw(&sheet) };

    let [right, up, _] = sheet.view.axes;
    let flat = |node: usize| [tree.points[node][right], tree.points[node][up]];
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
    Some(film)
}

impl Tree {
    fn of(script: &Script, replies: Vec<Reply>) -> Self {
        let mut tree = Self::default();
        for ((_, call), reply) in script.calls().zip(replies) {
            let count = tree.points.len();
            let node = move |it: Claimed| usize::try_from(it).ok().filter(|&node| node < count);
            match (call, reply) {
                (Call::Add(point), Reply::Add { accepted: true, .. }) => tree.points.push(point),
                (Call::Links, Reply::Links(lists)) => {
                    let links = (0..count).zip(&lists).flat_map(|(from, links)| {
                        let ends = links.iter().filter_map(move |&(to, _)| node(to));
                        ends.map(move |to| [from.min(to), from.max(to)])
                    });
                    tree.links = links.take(MOST_SHAPES).collect();
                    tree.links.sort_unstable();
                    tree.links.dedup();
                }
                (Call::Path(_), Reply::Path(Some(path))) if tree.paths.len() < MOST_PATHS => {
                    tree.paths.push(path.into_iter().map_while(node).collect());
                }
                _ => {}
            }
        }
        tree
    }
}
