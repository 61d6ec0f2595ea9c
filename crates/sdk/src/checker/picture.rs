use std::f32::consts::TAU;
use std::fmt::Display;

use crate::Vec2;

/// A case and one answer to it, in any units, with y up. The grader scales it to fit.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    #[doc(hidden)]
    pub strokes: Vec<Stroke>,
}

/// What a shape means. The grader chooses its colour and its symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Part of the input, such as a road or a town.
    Given,
    /// Part of the input that is in the way.
    Obstacle,
    /// Part of the answer.
    Answer,
    /// Part of the answer that breaks a rule.
    Wrong,
}

const LOOKS: [Look; 4] = [Look::Given, Look::Obstacle, Look::Answer, Look::Wrong];

#[doc(hidden)]
#[derive(Clone, Debug)]
pub enum Stroke {
    Dot(Look, Vec2),
    Line(Look, Vec<Vec2>),
    Area(Look, Vec<Vec2>),
    Label(Vec2, String),
}

/// A stroke as plain data: the numbers of its form and its look, its points and its text.
#[doc(hidden)]
pub type StrokeParts = (u8, u8, Vec<Vec2>, String);

impl Picture {
    /// An empty one.
    pub fn new() -> Self {
        Self::default()
    }

    /// Marks a point.
    pub fn dot(&mut self, look: Look, at: Vec2) {
        self.strokes.push(Stroke::Dot(look, at));
    }

    /// Joins the points in order.
    pub fn line(&mut self, look: Look, points: impl IntoIterator<Item = Vec2>) {
        self.strokes.push(Stroke::Line(look, points.into_iter().collect()));
    }

    /// Fills the polygon that has these corners.
    pub fn area(&mut self, look: Look, corners: impl IntoIterator<Item = Vec2>) {
        self.strokes.push(Stroke::Area(look, corners.into_iter().collect()));
    }

    /// Fills the square of side 1 whose centre is `at`.
    pub fn cell(&mut self, look: Look, at: Vec2) {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        self.area(look, corners.map(|(x, y)| at + Vec2::new(x, y)));
    }

    /// Writes a few characters at a point.
    pub fn label(&mut self, at: Vec2, text: impl Display) {
        self.strokes.push(Stroke::Label(at, text.to_string()));
    }

    /// Draws `count` numbered nodes in a circle, and returns their places. It is for a graph whose
    /// nodes have no positions of their own.
    pub fn nodes_in_a_circle(&mut self, count: usize) -> Vec<Vec2> {
        let place = |node: usize| {
            let (sine, cosine) = (TAU * node as f32 / count as f32).sin_cos();
            let at = Vec2::new(-cosine, sine);
            self.dot(Look::Given, at);
            self.label(at, node);
            at
        };
        (0..count).map(place).collect()
    }

    #[doc(hidden)]
    pub fn into_parts(self) -> Vec<StrokeParts> {
        let parts = |stroke| match stroke {
            Stroke::Dot(look, at) => (0, look as u8, vec![at], String::new()),
            Stroke::Line(look, points) => (1, look as u8, points, String::new()),
            Stroke::Area(look, corners) => (2, look as u8, corners, String::new()),
            Stroke::Label(at, text) => (3, 0, vec![at], text),
        };
        self.strokes.into_iter().map(parts).collect()
    }

    #[doc(hidden)]
    pub fn from_parts(parts: impl IntoIterator<Item = StrokeParts>) -> Self {
        let stroke = |(form, look, points, text): StrokeParts| {
            let (&look, &first) = (LOOKS.get(usize::from(look))?, points.first()?);
            Some(match form {
                0 => Stroke::Dot(look, first),
                1 => Stroke::Line(look, points),
                2 => Stroke::Area(look, points),
                _ => Stroke::Label(first, text),
            })
        };
        Self { strokes: parts.into_iter().filter_map(stroke).collect() }
    }
}
