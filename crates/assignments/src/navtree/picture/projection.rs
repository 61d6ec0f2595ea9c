//! A block of chunks seen along one axis, and all that is to be drawn in it.

use pathgrade_harness::Role;

use super::marks::{Mark, Marks};
use crate::navtree::expected::ExpectedTree;
use crate::navtree::map::{Chunk, Map};
use crate::navtree::script::{Action, Script};
use crate::navtree::space::{AXES, tidy};
use crate::shared::bounds;
use crate::terrain::{Point, Terrain};

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub map: &'a Map,
    /// The axes that point right, up, and along the line of sight.
    pub axes: [usize; 3],
    /// The lowest and highest chunks.
    pub corners: [Chunk; 2],
}

impl<'a> View<'a> {
    /// Looks along the axis on which `points` differ least. `None` if there are none.
    pub(super) fn of(map: &'a Map, points: &[Point]) -> Option<Self> {
        let [low, high] = (!points.is_empty()).then(|| bounds(points.iter().copied()))?;
        let depth = |axes: &[usize; 3]| high[axes[2]] - low[axes[2]];
        let ways = [[0, 2, 1], [0, 1, 2], [2, 1, 0]].into_iter();
        let axes = ways.min_by(|a, b| depth(a).total_cmp(&depth(b)))?;
        Some(Self { map, axes, corners: [low, high].map(|corner| map.chunk_of(corner)) })
    }

    pub(super) fn layer(&self, point: Point) -> usize {
        self.map.chunk_of(point)[self.axes[2]]
    }

    pub(super) fn only_layer_of(mut self, point: Point) -> Self {
        let layer = self.layer(point);
        self.corners.iter_mut().for_each(|corner| corner[self.axes[2]] = layer);
        self
    }

    pub(super) fn chunk_count(&self, axis: usize) -> usize {
        self.corners[1][axis] - self.corners[0][axis] + 1
    }

    /// The coordinate that is so many chunks from the view's lowest face.
    pub(super) fn at(&self, axis: usize, chunks: f64) -> f64 {
        self.map.wall(axis, self.corners[0][axis]) + chunks * self.map.chunk_width(axis)
    }

    /// Such as `x 0 to 12`.
    pub(super) fn range(&self, axis: usize) -> String {
        let [low, high] = [0, self.chunk_count(axis)].map(|n| tidy(self.at(axis, n as f64)));
        format!("{} {low} to {high}", AXES[axis])
    }

    fn holds(&self, point: Point, axes: &[usize]) -> bool {
        let ([low, high], chunk) = (self.corners, self.map.chunk_of(point));
        axes.iter().all(|&axis| (low[axis]..=high[axis]).contains(&chunk[axis]))
    }
}

pub(super) struct Projection<'a> {
    pub view: View<'a>,
    pub nodes: Vec<Node>,
    /// From the bottom up.
    pub lines: Vec<(Mark, [Point; 2])>,
    pub spots: &'a [(Mark, Point)],
    pub named: &'a [(Role, String, [Point; 2])],
    /// The terrain, and the depth at which it is cut.
    soil: Option<(Terrain, f32)>,
}

pub(super) struct Node {
    pub label: String,
    pub point: Point,
    /// Whether a mark is on it.
    pub is_marked: bool,
}

impl<'a> Projection<'a> {
    pub(super) fn new(
        script: &Script,
        model: &ExpectedTree,
        marks: &'a Marks,
        view: View<'a>,
        cut: Point,
    ) -> Self {
        // A line that leaves the layer is drawn on both projections.
        let is_seen = |ends: &[Point; 2]| {
            ends.iter().all(|&end| view.holds(end, &view.axes[..2]))
                && ends.iter().any(|&end| view.holds(end, &view.axes))
        };
        let marked: Vec<_> =
            marks.lines.iter().copied().filter(|(_, ends)| is_seen(ends)).collect();
        let is_marked = |point| {
            marks.shown.contains(&point) || marked.iter().any(|(_, ends)| ends.contains(&point))
        };
        let nodes = model.points.iter().enumerate().filter_map(|(node, &point)| {
            let (is_here, is_marked) = (view.holds(point, &view.axes), is_marked(point));
            let label = || if is_here { node.to_string() } else { format!("({node})") };
            (is_here || is_marked).then(|| Node { label: label(), point, is_marked })
        });
        let links = model.all_links().map(|link| model.ends(link)).filter(|ends| {
            marks.concern_links()
                && ends.iter().all(|&end| view.holds(end, &view.axes))
                && !marked.contains(&(Mark::Missing, *ends))
        });
        let lines = links.map(|ends| (Mark::Link, ends)).chain(marked.iter().copied()).collect();
        let depth = cut[view.axes[2]];
        let soil = marks
            .concern_links()
            .then(|| (terrain_at(script, model.step, view.axes[2], depth), depth));
        Self { view, nodes: nodes.collect(), lines, spots: &marks.spots, named: &marks.named, soil }
    }

    /// At so many chunks to the right of, and above, the view's lower left corner.
    pub(super) fn is_soil(&self, place: [f64; 2]) -> bool {
        self.soil.as_ref().is_some_and(|(terrain, depth)| {
            let mut point = [*depth; 3];
            for (axis, chunks) in self.view.axes.into_iter().zip(place) {
                point[axis] = self.view.at(axis, chunks) as f32;
            }
            terrain.is_soil(point)
        })
    }

    /// Such as `y = 2`.
    pub(super) fn cut(&self) -> Option<String> {
        self.soil.as_ref().map(|(_, depth)| format!("{} = {depth}", AXES[self.view.axes[2]]))
    }

    pub(super) fn title(&self) -> String {
        let depth = self.view.axes[2];
        let side = if depth == 1 { "above" } else { "the side" };
        format!("{}, from {side}", self.view.range(depth))
    }
}

/// The terrain after a step, dug only where one plane cuts it.
fn terrain_at(script: &Script, last: usize, axis: usize, depth: f32) -> Terrain {
    let mut terrain = script.map.solid_terrain();
    for (_, action) in script.actions().take_while(|&(step, _)| step <= last) {
        if let Action::Dig(shape) = action
            && let [low, high] = shape.bounds().map(|corner| corner[axis])
            && (low - script.map.voxel..=high + script.map.voxel).contains(&depth)
        {
            terrain.dig(&shape);
        }
    }
    terrain
}
