//! A checker's picture, or one made from the types, as a figure for pages and as text.

mod by_type;

use pathgrade_harness::{Figure, Role};
use pathgrade_sdk::checker::{Look, Picture, Stroke};
use pathgrade_sdk::{IVec2, Vec2, convert, point_in_polygon};

pub(super) use self::by_type::{by_type, grid};
use crate::shared::{Canvas, bounds, pair};

/// In characters, which are about twice as high as they are wide.
const TEXT_SIZE: [f32; 2] = [36.0, 12.0];
/// More than this would only fill the text with symbols.
const MOST_STROKES_IN_TEXT: usize = 400;
const LONGEST_LABEL: usize = 24;

/// Whose answer a picture shows.
#[derive(Clone, Copy)]
pub(super) enum Whose {
    Reference,
    Student,
    /// It shows the input alone.
    Nobody,
}

impl Whose {
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Reference => "A right answer",
            Self::Student => "Yours",
            Self::Nobody => "The case",
        }
    }
}

/// `None` if there is nothing to show.
pub(super) fn figure(picture: &Picture, whose: Whose) -> Option<Figure> {
    let [min, max] = extent(picture)?;
    let mut figure = Figure::new(whose.title(), min, max);
    let meaning = |look| match (look, whose) {
        (Look::Given, _) => (Role::Guide, ""),
        (Look::Obstacle, _) => (Role::Obstacle, "obstacle"),
        (Look::Answer, Whose::Reference) => (Role::Best, "a right answer"),
        (Look::Answer, _) => (Role::Theirs, "your answer"),
        (Look::Wrong, _) => (Role::Extra, "where it went wrong"),
    };
    for stroke in in_order(picture) {
        let ((role, legend), points) = (meaning(look_of(stroke)), points_of(stroke));
        match stroke {
            Stroke::Dot(..) => figure.dots(role, legend, points),
            Stroke::Line(..) => figure.line(role, legend, points),
            Stroke::Area(..) => figure.area(role, legend, points),
            Stroke::Label(at, text) => figure.label(pair(*at), label(text)),
        }
    }
    Some(figure)
}

/// Empty if there is nothing to show, or too much.
pub(super) fn text(picture: &Picture) -> Vec<String> {
    let Some([min, max]) =
        extent(picture).filter(|_| picture.strokes.len() <= MOST_STROKES_IN_TEXT)
    else {
        return Vec::new();
    };
    let rows_a_unit =
        f32::min(TEXT_SIZE[0] / 2.0 / (max[0] - min[0]), TEXT_SIZE[1] / (max[1] - min[1]));
    let scale = if rows_a_unit.is_finite() { rows_a_unit } else { 0.0 };
    let place = |[x, y]: [f32; 2]| [(x - min[0]) * scale * 2.0, (max[1] - y) * scale];
    let cell = |at: [f32; 2]| at.map(|it| it.round() as usize);
    let mut canvas = Canvas::default();
    for stroke in in_order(picture) {
        let points: Vec<_> = points_of(stroke).into_iter().map(place).collect();
        let symbol = match look_of(stroke) {
            Look::Given => '.',
            Look::Obstacle => '#',
            Look::Answer => '*',
            Look::Wrong => '!',
        };
        match stroke {
            Stroke::Label(_, text) => canvas.write(cell(points[0]), &label(text)),
            Stroke::Dot(Look::Given, _) => canvas.put(cell(points[0]), 'o'),
            Stroke::Area(..) => inside(&points).for_each(|at| canvas.put(at, symbol)),
            _ => along(&points).for_each(|at| canvas.put(cell(at), symbol)),
        }
    }
    canvas.lines().collect()
}

fn along(points: &[[f32; 2]]) -> impl Iterator<Item = [f32; 2]> {
    let between = points.windows(2).flat_map(|ends| {
        let ([x1, y1], [x2, y2]) = (ends[0], ends[1]);
        let steps = ((x2 - x1).abs() / 2.0).max((y2 - y1).abs()).ceil();
        (1..steps as usize)
            .map(move |step| step as f32 / steps)
            .map(move |share| [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share])
    });
    between.chain(points.iter().copied())
}

/// The characters whose middles it covers, or that of its own middle if it is too small for any.
fn inside(corners: &[[f32; 2]]) -> impl Iterator<Item = [usize; 2]> {
    let whole = |at: [f32; 2]| IVec2::new(convert(at[0]), convert(at[1]));
    let outline: Vec<IVec2> = corners.iter().copied().map(whole).collect();
    let [min, max] = bounds(corners.iter().copied());
    let span = |axis: usize| min[axis] as usize..=max[axis] as usize;
    let all = span(0).flat_map(|x| span(1).map(move |y| [x, y]));
    let covered = all.filter(|at| point_in_polygon(&outline, whole(at.map(|it| it as f32 + 0.49))));
    let mut covered = Vec::from_iter(covered);
    if covered.is_empty() {
        covered.push([0, 1].map(|axis| min[axis].midpoint(max[axis]) as usize));
    }
    covered.into_iter()
}

/// The answer lies over the input, and labels over all. What cannot be placed is left out.
fn in_order(picture: &Picture) -> Vec<&Stroke> {
    let is_finite =
        |stroke: &&Stroke| points_of(stroke).as_flattened().iter().all(|it| it.is_finite());
    let mut strokes = Vec::from_iter(picture.strokes.iter().filter(is_finite));
    strokes.sort_by_key(|stroke| match stroke {
        Stroke::Label(..) => (2, 0),
        Stroke::Dot(look, _) => (1, *look as usize),
        _ => (0, look_of(stroke) as usize),
    });
    strokes
}

fn extent(picture: &Picture) -> Option<[[f32; 2]; 2]> {
    let strokes = in_order(picture);
    (!strokes.is_empty()).then(|| bounds(strokes.into_iter().flat_map(points_of)))
}

fn look_of(stroke: &Stroke) -> Look {
    match stroke {
        Stroke::Dot(look, _) | Stroke::Line(look, _) | Stroke::Area(look, _) => *look,
        Stroke::Label(..) => Look::Given,
    }
}

fn points_of(stroke: &Stroke) -> Vec<[f32; 2]> {
    let points: &[Vec2] = match stroke {
        Stroke::Dot(_, at) | Stroke::Label(at, _) => std::slice::from_ref(at),
        Stroke::Line(_, points) | Stroke::Area(_, points) => points,
    };
    points.iter().copied().map(pair).collect()
}

fn label(text: &str) -> String {
    text.chars().filter(|symbol| !symbol.is_control()).take(LONGEST_LABEL).collect()
}
