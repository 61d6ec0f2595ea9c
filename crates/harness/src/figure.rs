//! Pictures as plain shapes. A kind says what each shape means, and a report decides how it looks.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

type Point = [f32; 2];

/// The longer side of a figure, in page units.
const PAGE: f32 = 1000.0;
/// Keeps a stored result small, whatever a submission answers.
const LONGEST_PATH: usize = 30_000;
const MOST_LABELS: usize = 100;
const MOST_FRAMES: usize = 300;
/// Of all of one motion's frames together.
const MOST_MOVING_POINTS: usize = 12_000;
/// JSON has no NaN, and a browser ignores an animation that takes no time.
const SECONDS: [f32; 2] = [0.1, 3600.0];

/// Drawn in world units with y up, and kept in whole page units with y down.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub title: String,
    /// The lower left and upper right corners of what is shown, in world units.
    pub view: [Point; 2],
    /// From the bottom up, in the order of their first shapes.
    pub layers: Vec<Layer>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<Label>,
    /// Drawn over the layers, and played in a loop.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub motions: Vec<Motion>,
}

/// A shape that moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// Its look, and its last frame, which stands for it where nothing may move.
    pub still: Layer,
    /// SVG paths at even steps of time. An empty one draws nothing.
    pub frames: Vec<String>,
    pub seconds: f32,
}

/// The shapes that share a meaning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    pub role: Role,
    pub form: Form,
    /// Its words in the key. Empty to leave it out.
    pub legend: String,
    /// In the syntax of an SVG path.
    pub path: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub x: i32,
    pub y: i32,
    pub text: String,
}

/// Each has one colour and one meaning in every picture, and can be told from the others without
/// colour, in every form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Background: cell edges, a graph's edges, plain nodes.
    Guide,
    /// A limit or a landmark that the case sets: a chunk's wall, a goal, a waypoint, the player.
    Wall,
    /// What is given, and in the way: an obstacle.
    Obstacle,
    /// What is there and is right: a blocked cell, soil, a link.
    Solid,
    /// Accepted either way, or merely of interest: expanded nodes.
    Noted,
    /// The reference's, for comparison: a best path.
    Best,
    /// The submission's: its path.
    Theirs,
    /// Wrongly present.
    Extra,
    /// Wrongly absent.
    Missing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    Area,
    Line,
    Dots,
}

impl Layer {
    pub fn means_the_same_as(&self, other: &Self) -> bool {
        (self.role, self.form, &self.legend) == (other.role, other.form, &other.legend)
    }

    /// Adds its shapes to the layer that means the same, unless that one's path has `room` bytes.
    fn join(self, layers: &mut Vec<Self>, room: usize) {
        match layers.iter_mut().find(|old| old.means_the_same_as(&self)) {
            Some(old) if old.path.len() < room => old.path += &self.path,
            Some(_) => {}
            None => layers.push(self),
        }
    }
}

impl Figure {
    /// Shows the box from `min` to `max`, with a margin round it.
    pub fn new(title: impl Into<String>, min: Point, max: Point) -> Self {
        let longer = longer_side([min, max]);
        let margin = if longer > 0.0 { longer * 0.08 } else { 1.0 };
        let view = [min.map(|low| low - margin), max.map(|high| high + margin)];
        Self { title: title.into(), view, ..Self::default() }
    }

    /// Width and height, in page units.
    pub fn size(&self) -> [i32; 2] {
        self.on_page([self.view[1][0], self.view[0][1]])
    }

    /// Of what is shown, in world units.
    pub fn longer_side(&self) -> f32 {
        longer_side(self.view)
    }

    /// How many layers show the submission's answer, or what is wrong with it.
    pub(crate) fn marked_layers(&self) -> usize {
        let is_marked = |role| matches!(role, Role::Theirs | Role::Extra | Role::Missing);
        self.all_layers().filter(|layer| is_marked(layer.role)).count()
    }

    /// The layers, and then each motion at rest.
    pub fn all_layers(&self) -> impl Iterator<Item = &Layer> {
        self.layers.iter().chain(self.motions.iter().map(|motion| &motion.still))
    }

    pub fn area(&mut self, role: Role, legend: &str, outline: impl IntoIterator<Item = Point>) {
        self.add(role, Form::Area, legend, outline);
    }

    pub fn rectangle(&mut self, role: Role, legend: &str, min: Point, max: Point) {
        self.area(role, legend, [min, [max[0], min[1]], max, [min[0], max[1]]]);
    }

    pub fn line(&mut self, role: Role, legend: &str, points: impl IntoIterator<Item = Point>) {
        self.add(role, Form::Line, legend, points);
    }

    pub fn dot(&mut self, role: Role, legend: &str, at: Point) {
        self.add(role, Form::Dots, legend, [at]);
    }

    pub fn dots(&mut self, role: Role, legend: &str, points: impl IntoIterator<Item = Point>) {
        points.into_iter().for_each(|at| self.dot(role, legend, at));
    }

    /// Lets `draw` add shapes for each item, past the limit that keeps a stored figure small.
    pub fn draw_all<T>(&mut self, items: impl IntoIterator<Item = T>, draw: impl Fn(&mut Self, T)) {
        let mut drawn = std::mem::take(&mut self.layers);
        for item in items {
            draw(self, item);
            self.layers.drain(..).for_each(|new| new.join(&mut drawn, usize::MAX));
        }
        self.layers = drawn;
    }

    /// A few characters, drawn just above and to the right of `at`.
    pub fn label(&mut self, at: Point, text: impl Into<String>) {
        if self.labels.len() < MOST_LABELS {
            let [x, y] = self.on_page(at);
            self.labels.push(Label { x, y, text: text.into() });
        }
    }

    /// One shape, given by its points at even steps through `seconds`. A frame without points
    /// hides it. Motions of equal `seconds` keep in step; many frames are thinned out.
    pub fn motion(
        &mut self,
        (role, form): (Role, Form),
        legend: &str,
        frames: &[Vec<Point>],
        seconds: f32,
    ) {
        let largest = frames.iter().map(Vec::len).fold(1, usize::max);
        let kept = frames.len().min((MOST_MOVING_POINTS / largest).clamp(2, MOST_FRAMES));
        let frames: Vec<String> = (0..kept)
            .map(|index| &frames[index * (frames.len() - 1) / (kept - 1).max(1)])
            .map(|points| self.shape(form, points.iter().copied()))
            .collect();
        if let Some(last) = frames.iter().rfind(|frame| !frame.is_empty()) {
            let still = Layer { role, form, legend: legend.to_owned(), path: last.clone() };
            let seconds = if seconds >= SECONDS[0] { seconds.min(SECONDS[1]) } else { SECONDS[0] };
            self.motions.push(Motion { still, frames, seconds });
        }
    }

    fn shape(&self, form: Form, points: impl IntoIterator<Item = Point>) -> String {
        let mut shape = String::new();
        for [x, y] in points.into_iter().take(LONGEST_PATH / 8).map(|point| self.on_page(point)) {
            let _ = match form {
                Form::Dots => write!(shape, "M{x} {y}h0"),
                _ => write!(shape, "{}{x} {y}", if shape.is_empty() { 'M' } else { ' ' }),
            };
        }
        if form == Form::Area && !shape.is_empty() { shape + "z" } else { shape }
    }

    fn add(&mut self, role: Role, form: Form, legend: &str, at: impl IntoIterator<Item = Point>) {
        let layer = Layer { role, form, legend: legend.to_owned(), path: self.shape(form, at) };
        if !layer.path.is_empty() {
            layer.join(&mut self.layers, LONGEST_PATH);
        }
    }

    fn on_page(&self, [x, y]: Point) -> [i32; 2] {
        let [min, max] = self.view;
        let scale = PAGE / self.longer_side();
        [x - min[0], max[1] - y].map(|offset| (offset * scale).round() as i32)
    }
}

fn longer_side([min, max]: [Point; 2]) -> f32 {
    f32::max(max[0] - min[0], max[1] - min[1])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its view is 0 to 1000 each way, so a page unit is a world unit.
    fn moving(form: Form, frames: &[Vec<Point>], seconds: f32) -> Figure {
        let view = [[0.0; 2], [PAGE; 2]];
        let mut figure = Figure { view, ..Figure::default() };
        figure.motion((Role::Theirs, form), "it", frames, seconds);
        figure
    }

    #[test]
    fn a_motion_rests_on_the_last_frame_that_shows_anything() {
        let frames = [vec![[0.0, 0.0]], vec![[1.0, 0.0], [2.0, 900.0]], vec![]];
        let figure = moving(Form::Dots, &frames, 2.0);
        assert_eq!(figure.motions[0].frames, ["M0 1000h0", "M1 1000h0M2 100h0", ""]);
        assert_eq!(figure.motions[0].still.path, "M1 1000h0M2 100h0");
        assert_eq!(figure.marked_layers(), 1);
    }

    #[test]
    fn only_draw_all_goes_past_the_longest_path() {
        let dot = |figure: &mut Figure, _| figure.dot(Role::Noted, "", [0.0; 2]);
        let [mut bounded, mut whole] = [(); 2].map(|()| moving(Form::Dots, &[], 1.0));
        (0..LONGEST_PATH).for_each(|index| dot(&mut bounded, index));
        whole.draw_all(0..LONGEST_PATH, dot);
        assert!(bounded.layers[0].path.len() < 2 * LONGEST_PATH);
        assert_eq!(whole.layers[0].path, "M0 1000h0".repeat(LONGEST_PATH));
    }

    #[test]
    fn a_motion_of_nothing_is_left_out() {
        assert_eq!(moving(Form::Line, &[], 1.0).motions, []);
        assert_eq!(moving(Form::Area, &[vec![], vec![]], 1.0).motions, []);
    }

    #[test]
    fn a_long_motion_is_thinned_and_keeps_both_ends() {
        for (points, count) in [(1, MOST_FRAMES), (100, MOST_MOVING_POINTS / 100)] {
            let frames: Vec<_> = (0..=1000).map(|x| vec![[x as f32, 0.0]; points]).collect();
            let kept = moving(Form::Dots, &frames, 1.0).motions.remove(0).frames;
            assert_eq!(kept.len(), count);
            assert_eq!(kept[0], "M0 1000h0".repeat(points));
            assert_eq!(kept[count - 1], "M1000 1000h0".repeat(points));
        }
    }

    #[test]
    fn a_motion_of_any_duration_can_be_stored() {
        for seconds in [f32::NAN, f32::INFINITY, 0.0, -1.0] {
            let figure = moving(Form::Dots, &[vec![[0.0; 2]]], seconds);
            assert!(figure.motions[0].seconds > 0.0);
            let stored = serde_json::to_string(&figure).unwrap();
            assert_eq!(serde_json::from_str::<Figure>(&stored).unwrap(), figure);
        }
    }
}
