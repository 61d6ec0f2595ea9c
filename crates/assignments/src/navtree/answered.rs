//! A tree as a submission told of it, whether or not it is right, for other crates to show.

use pathgrade_harness::{Figure, Kind, Question, data};

use super::ask::{ClaimedNode, Reply};
use super::judge;
use super::kind::Scripted;
use super::picture::{Marks, Picture};
use super::script::{Call, Script};
use crate::shared::index_among;

/// Bounds the memory that an answer can take.
const MOST_LINKS: usize = 60_000;

/// Seen flat, as in the figure of the right tree.
pub struct AnsweredTree {
    /// That figure without its nodes and links.
    pub background: Figure,
    /// In the order of their addition. There is at least one.
    pub points: Vec<[f32; 2]>,
    /// As they were when they were last asked for.
    pub links: Vec<[usize; 2]>,
    pub paths: Vec<Vec<usize>>,
}

impl AnsweredTree {
    /// `None` for a case of another kind, or an answer with no node.
    pub fn of(question: &dyn Question, answer: &[u8]) -> Option<Self> {
        if question.kind() != Scripted.id() {
            return None;
        }
        let script: Script = data::decode(question.encoded()).ok()?;
        let replies: Vec<Reply> = data::decode(answer).ok()?;
        let (model, _) = judge::replay(&script, &Scripted.facts(&script), None).ok()?;
        let (background, axes) = Picture::new(&script, &model, &Marks::default()).background()?;
        let mut tree =
            Self { background, points: Vec::new(), links: Vec::new(), paths: Vec::new() };
        for ((_, call), reply) in script.calls().zip(replies) {
            tree.record(call, reply, axes);
        }
        (!tree.points.is_empty()).then_some(tree)
    }

    fn record(&mut self, call: Call, reply: Reply, axes: [usize; 2]) {
        let count = self.points.len();
        let node = move |it: ClaimedNode| index_among(it, count);
        match (call, reply) {
            (Call::Add(point), Reply::Add { accepted: true, .. }) => {
                self.points.push(axes.map(|axis| point[axis]));
            }
            (Call::Links, Reply::Links(lists)) => {
                let links = (0..count).zip(&lists).flat_map(|(from, links)| {
                    let ends = links.iter().filter_map(move |&(to, _)| node(to));
                    ends.map(move |to| [from.min(to), from.max(to)])
                });
                self.links = links.take(MOST_LINKS).collect();
                self.links.sort_unstable();
                self.links.dedup();
            }
            (Call::Path(_), Reply::Path(Some(path))) => {
                self.paths.push(path.into_iter().map_while(node).collect());
            }
            _ => {}
        }
    }
}
