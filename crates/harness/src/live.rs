//! A case as the playground shows it: figures that play, and what can be grabbed in them.
//!
//! A *place* names values in a case's keys, such as `leg/hip`. A `*` in it stands for every item
//! of a list, as in `obstacles/*`.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::yaml::Tree;
use crate::{Figure, Panel};

#[derive(Default)]
pub struct LiveView {
    /// The editor works on the first.
    pub figures: Vec<LiveFigure>,
    pub panels: Vec<Panel>,
    pub editor: Editor,
    pub replay: Option<Replay>,
}

/// A figure, with shapes that are on it for only some moments of a [`Replay`].
pub struct LiveFigure {
    pub still: Figure,
    /// Drawn over it, in this order.
    pub timed: Vec<(Range<usize>, Figure)>,
}

#[derive(Default, Serialize)]
pub struct Replay {
    pub moments: Vec<ReplayMoment>,
    /// How long it takes to play.
    pub seconds: f32,
    /// Whether it starts again at its end.
    pub is_loop: bool,
    /// The moment of the first mistake.
    pub mistake: Option<usize>,
}

#[derive(Serialize)]
pub struct ReplayMoment {
    /// Such as `2.5 s` or `step 3`.
    pub clock: String,
    pub state: String,
}

#[derive(Default, Serialize)]
pub struct Editor {
    pub handles: Vec<Handle>,
    pub tools: Vec<Tool>,
    pub sliders: Vec<Slider>,
}

/// Points or polygons that can be dragged.
#[derive(Serialize)]
pub struct Handle {
    pub place: String,
    pub is_polygon: bool,
    pub frame: Frame,
}

/// What a click does on an empty spot.
#[derive(Serialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Tool {
    /// Blocks or frees cells. The `frame` is of `[row, column]`, counted from the first that is written.
    Paint { name: String, place: String, frame: Frame, rows: usize, columns: usize },
    /// Puts `items` at the end of the `list`. Its `points` are places in `items`: all are moved to
    /// the click, and the last follows a drag. An item that closes the list is not repeated.
    Add { name: String, list: String, items: Vec<Tree>, points: Vec<String>, frame: Frame },
}

/// Where a point of a case lies in a figure.
#[derive(Clone, Copy, Serialize)]
pub struct Frame {
    /// Across, and up.
    pub axes: [FrameAxis; 2],
    /// A dragged coordinate is a whole number of these.
    pub step: f64,
    pub depth: Option<Depth>,
}

/// The figure's coordinate is `offset + scale * point[index]`.
#[derive(Clone, Copy, Serialize)]
pub struct FrameAxis {
    pub index: usize,
    pub offset: f32,
    pub scale: f32,
}

/// The third coordinate of a point, which a drag leaves alone.
#[derive(Clone, Copy, Serialize)]
pub struct Depth {
    pub index: usize,
    /// Only points in this range have a handle.
    pub shown: [f32; 2],
    /// By how much a key raises a point. The slider [`Slider::LAYER`] goes up with it.
    pub lift: f32,
}

/// A whole number that changes how a case is looked at, and not the case.
#[derive(Serialize)]
pub struct Slider {
    pub name: &'static str,
    pub most: usize,
    pub value: usize,
    /// The value in words.
    pub caption: String,
}

/// How the user is looking at a case.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ViewSettings {
    pub sliders: BTreeMap<String, usize>,
    /// The place of the handle that was last picked.
    pub selected: String,
    /// Whether the answer has failed.
    #[serde(skip)]
    pub is_wrong: bool,
}

impl LiveView {
    /// Of a report's figures. Those end with the submission's, which comes first here.
    pub fn of(figures: Vec<Figure>) -> Self {
        let figures = figures.into_iter().rev().map(LiveFigure::from).collect();
        Self { figures, ..Self::default() }
    }
}

impl From<Figure> for LiveFigure {
    fn from(still: Figure) -> Self {
        Self { still, timed: Vec::new() }
    }
}

impl LiveFigure {
    /// Shapes that stay as they were a moment ago are not stored again.
    pub fn during(&mut self, moments: Range<usize>, draw: impl FnOnce(&mut Figure)) {
        let mut part = Figure { view: self.still.view, ..Figure::default() };
        draw(&mut part);
        match self.timed.last_mut() {
            Some((last, same)) if last.end == moments.start && *same == part => {
                last.end = moments.end;
            }
            _ if part.layers.is_empty() && part.labels.is_empty() => {}
            _ => self.timed.push((moments, part)),
        }
    }
}

impl Replay {
    /// One in which nothing moves, for the sake of its words.
    pub fn still(state: String) -> Self {
        Self { moments: vec![ReplayMoment { clock: String::new(), state }], ..Self::default() }
    }
}

impl Handle {
    pub fn point(place: impl Into<String>, frame: Frame) -> Self {
        Self { place: place.into(), is_polygon: false, frame }
    }

    pub fn polygon(place: impl Into<String>, frame: Frame) -> Self {
        Self { is_polygon: true, ..Self::point(place, frame) }
    }
}

impl Tool {
    /// Adds a point to a list of `[x, y]`.
    pub fn add_point(name: &str, list: &str, frame: Frame) -> Self {
        let (items, points) = (vec![Tree::from([0, 0])], vec!["0".to_owned()]);
        Self::Add { name: name.to_owned(), list: list.to_owned(), items, points, frame }
    }
}

impl Frame {
    /// For `[x, y]` in the figure's own units.
    pub fn plain(step: f64) -> Self {
        let axes = [0, 1].map(|index| FrameAxis { index, offset: 0.0, scale: 1.0 });
        Self { axes, step, depth: None }
    }

    /// For `[x, y, z]`, seen from above.
    pub fn from_above(step: f64, shown: [f32; 2], lift: f32) -> Self {
        let axes = [0, 2].map(|index| FrameAxis { index, offset: 0.0, scale: 1.0 });
        Self { axes, step, depth: Some(Depth { index: 1, shown, lift }) }
    }

    /// For `[row, column]`. `first` is the centre of `[0, 0]`, and `pitch` the way to `[1, 1]`.
    pub fn of_cells(first: [f32; 2], pitch: [f32; 2]) -> Self {
        let axis = |at: usize| FrameAxis { index: 1 - at, offset: first[at], scale: pitch[at] };
        Self { axes: [0, 1].map(axis), step: 1.0, depth: None }
    }
}

impl Slider {
    pub const LAYER: &str = "Layer";
}

impl ViewSettings {
    pub fn slider(&self, name: &str, usual: usize, most: usize) -> usize {
        self.sliders.get(name).copied().unwrap_or(usual).min(most)
    }

    /// The index of the selected item of a list.
    pub fn selected_in(&self, list: &str) -> Option<usize> {
        self.selected.strip_prefix(list)?.strip_prefix('/')?.parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Role;

    #[test]
    fn a_shape_that_rests_is_stored_once() {
        let mut figure = LiveFigure::from(Figure::new("", [0.0; 2], [9.0; 2]));
        for (moment, x) in
            [Some(1.0), Some(1.0), None, Some(1.0), Some(2.0)].into_iter().enumerate()
        {
            let at = x.map(|x| [x, 0.0]);
            figure.during(moment..moment + 1, |part| part.dots(Role::Theirs, "it", at));
        }
        let spans: Vec<_> = figure.timed.into_iter().map(|(moments, _)| moments).collect();
        assert_eq!(spans, [0..2, 3..4, 4..5]);
    }
}
