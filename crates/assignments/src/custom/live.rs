//! A case of a course's own assignment in the playground. Its declared types say what can be dragged.

use pathgrade_harness::interface::Shape;
use pathgrade_harness::live::{Editor, Frame, Handle, LiveView, Tool};
use pathgrade_harness::yaml::Tree;
use pathgrade_harness::{Figure, Replies};

use super::checker::Part;
use super::graded::Graded;
use super::picture::{Whose, by_type, figure, grid};
use super::show;
use super::signature::Arguments;
use super::value::Origin;

/// A drag moves a point by no less than about this share of the figure.
const FINEST_SHARE: f32 = 1.0 / 200.0;

impl Graded {
    /// The answer in its normal form, if it has the declared type.
    pub(super) fn answer_among(
        &self,
        arguments: &Arguments,
        replies: Option<Replies>,
    ) -> Option<Tree> {
        let answer = self.signature.answer_in(arguments, replies?.answers);
        Origin::Answer.read(&self.signature.answer, &answer).ok()
    }

    /// `sides` are the answers to show. The last is the one to edit on.
    pub(super) fn view_of(&self, arguments: &Arguments, sides: &[(Whose, &Tree)]) -> LiveView {
        let drawn =
            sides.iter().filter_map(|&(whose, it)| figure(&self.picture(arguments, it), whose));
        let mut figures = Vec::from_iter(drawn);
        let unit = self.units.get(&self.signature.name);
        let unit = unit.map(|unit| format!(", in {unit}")).unwrap_or_default();
        let panels = sides
            .iter()
            .rev()
            .map(|(whose, it)| show::panel(&format!("{}, as text{unit}", whose.title()), it))
            .collect();

        let editor_at = |step| {
            let mut editor = Editor::default();
            for (key, shape) in &self.signature.parameters {
                add_controls(&mut editor, key, shape, Some(&arguments[key]), step);
            }
            editor
        };
        // A checker may draw cells anywhere, and whole points in any unit.
        let Editor { handles, tools, .. } = editor_at(0.0);
        let needs_plain_picture = handles.iter().any(|it| it.frame.step > 0.0)
            || tools.iter().any(|it| matches!(it, Tool::Paint { .. }));
        if figures.is_empty() || (needs_plain_picture && self.has(Part::Draw)) {
            let plain = figure(&by_type(&self.signature, arguments, None), Whose::Nobody);
            let blank = || Figure::new(Whose::Nobody.title(), [0.0; 2], [10.0; 2]);
            figures.extend(plain.or_else(|| (!handles.is_empty()).then(blank)));
        }
        let side = figures.last().map_or(1.0, Figure::longer_side);
        let step = 10f64.powi((side * FINEST_SHARE).log10().floor() as i32);
        LiveView { editor: editor_at(step), panels, ..LiveView::of(figures) }
    }
}

/// Inside a list, `place` stands for many values, and there is no one `value`.
fn add_controls(editor: &mut Editor, place: &str, shape: &Shape, value: Option<&Tree>, step: f64) {
    let mut within = |key: &str, shape: &Shape, value: Option<&Tree>| {
        add_controls(editor, &format!("{place}/{key}"), shape, value, step);
    };
    match shape {
        Shape::Opaque(_) => editor.handles.push(Handle::polygon(place, Frame::plain(step))),
        Shape::Optional(inner) => add_controls(editor, place, inner, value, step),
        Shape::Tuple { items, .. } => match frame_of_point(shape, step) {
            Some(frame) => editor.handles.push(Handle::point(place, frame)),
            None => {
                for (index, item) in items.iter().enumerate() {
                    within(&index.to_string(), item, value.map(|it| &it[index]));
                }
            }
        },
        Shape::List { item, length: Some(length), .. } => {
            (0..*length).for_each(|index| within(&index.to_string(), item, None));
        }
        Shape::List { item, .. } => {
            within("*", item, None);
            if let Some(cells) = value.and_then(|value| grid(shape, value)) {
                let (name, frame) = (format!("paint {place}"), Frame::of_cells([0.0; 2], [1.0; 2]));
                let (rows, columns) = (cells.len(), cells[0].len());
                editor.tools.push(Tool::Paint {
                    name,
                    place: place.to_owned(),
                    frame,
                    rows,
                    columns,
                });
            } else if let Some(frame) = value.and(frame_of_point(item, step)) {
                editor.tools.push(Tool::add_point(&format!("add to {place}"), place, frame));
            }
        }
        Shape::Record(record) => {
            record
                .fields
                .iter()
                .for_each(|(key, field)| within(key, field, value.map(|it| &it[key])));
        }
        Shape::Choice(choice) => {
            for variant in &choice.variants {
                variant.payload.iter().for_each(|payload| within(&variant.key, payload, None));
            }
        }
        Shape::Bool | Shape::Text | Shape::Whole(_) | Shape::Real(_) => {}
    }
}

fn frame_of_point(shape: &Shape, step: f64) -> Option<Frame> {
    match shape {
        Shape::Tuple { vector: Some("Vec2"), .. } => Some(Frame::plain(step)),
        Shape::Tuple { vector: Some("IVec2"), .. } => Some(Frame::plain(1.0)),
        _ => None,
    }
}
