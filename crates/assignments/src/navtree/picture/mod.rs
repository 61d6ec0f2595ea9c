//! Flat views of a tree with a judge's marks on it, as text and as figures.

mod figure;
mod marks;
mod projection;
mod text;

use pathgrade_harness::{Figure, Panel};

pub(super) use self::marks::{Mark, Marks};
use self::projection::{Projection, View};
use super::expected::ExpectedTree;
use super::script::Script;
use crate::shared::tuple;
use crate::terrain::Point;

/// A tree of no more nodes is shown whole.
const FEW_NODES: usize = 12;
const MOST_LAYERS: usize = 4;

pub(super) struct Picture<'a> {
    script: &'a Script,
    model: &'a ExpectedTree,
    marks: &'a Marks,
}

impl<'a> Picture<'a> {
    pub(super) fn new(script: &'a Script, model: &'a ExpectedTree, marks: &'a Marks) -> Self {
        Self { script, model, marks }
    }

    /// Text has little room, so in a large tree it closes in on the first wrong link.
    pub(super) fn panels(&self) -> Vec<Panel> {
        let focus = self.marks.points(if self.marks.by_layer { 1 } else { usize::MAX });
        if focus.is_empty() {
            return Vec::new();
        }
        let mut panels = text::panels(&self.projections(&focus));
        let points = &self.model.points;
        let is_listed = |&node: &usize| points.len() <= FEW_NODES || focus.contains(&points[node]);
        let listed = (0..points.len()).filter(is_listed).take(FEW_NODES).map(|node| {
            format!("{node}  {} in chunk {}", tuple(points[node]), tuple(self.model.chunk(node)))
        });
        panels.extend(Some(Panel::new("nodes", listed)).filter(|panel| !panel.lines.is_empty()));
        panels
    }

    pub(super) fn figures(&self) -> Vec<Figure> {
        let mut focus = self.marks.points(usize::MAX);
        focus.extend(self.marks.named.iter().flat_map(|&(_, _, ends)| ends));
        self.projections(&focus).iter().map(figure::draw).collect()
    }

    fn projections(&self, focus: &[Point]) -> Vec<Projection<'_>> {
        let mut in_view = focus.to_vec();
        if focus.is_empty() || self.model.points.len() <= FEW_NODES {
            in_view.extend(&self.model.points);
        }
        let Some(view) = View::of(&self.model.map, &in_view) else { return Vec::new() };
        let projection =
            |view, cut| Projection::new(self.script, self.model, self.marks, view, cut);
        if !self.marks.by_layer {
            return vec![projection(view, in_view[0])];
        }
        // The soil of a layer is cut at the first point of interest in it.
        let mut cuts: Vec<Point> = Vec::new();
        for &point in focus {
            if cuts.len() < MOST_LAYERS
                && cuts.iter().all(|&cut| view.layer(cut) != view.layer(point))
            {
                cuts.push(point);
            }
        }
        cuts.sort_by_key(|&cut| view.layer(cut));
        cuts.into_iter().map(|cut| projection(view.only_layer_of(cut), cut)).collect()
    }
}
