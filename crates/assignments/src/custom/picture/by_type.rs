//! The picture of a case that has points, polygons or a grid, where no checker draws it.

use pathgrade_harness::interface::Shape;
use pathgrade_harness::yaml::Tree;
use pathgrade_sdk::Vec2;
use pathgrade_sdk::checker::{Look, Picture};

use crate::custom::signature::{Arguments, Signature};
use crate::custom::value::{items, number, parts};

/// Past this many, the numbers of points would run together.
const MOST_NUMBERED: usize = 40;

/// Empty if the input has nothing that has a place.
pub(in crate::custom) fn by_type(
    signature: &Signature,
    arguments: &Arguments,
    answer: Option<&Tree>,
) -> Picture {
    let given = || signature.parameters.iter().map(|(key, shape)| (key, shape, &arguments[key]));
    let lists = Vec::from_iter(given().filter_map(|(_, shape, value)| points(shape, value)));
    // Indices can be drawn only where it is plain what they count.
    let nodes = if let [only] = &lists[..] { only.clone() } else { Vec::new() };
    let mut drawing = Drawing { picture: Picture::new(), nodes, look: Look::Given };
    for (key, shape, value) in given() {
        drawing.add(shape, value);
        if let Some(at) = point(shape, value) {
            drawing.picture.label(at, key);
        }
    }
    if let Some(answer) = answer.filter(|_| !drawing.picture.strokes.is_empty()) {
        drawing.look = Look::Answer;
        drawing.add(&signature.answer, answer);
    }
    drawing.picture
}

struct Drawing {
    picture: Picture,
    /// What a `usize` is taken to be the index of.
    nodes: Vec<Vec2>,
    look: Look,
}

impl Drawing {
    fn add(&mut self, shape: &Shape, value: &Tree) {
        let (look, is_answer) = (self.look, self.look == Look::Answer);
        if let Some(at) = point(shape, value) {
            self.picture.dot(look, at);
        } else if let Shape::Opaque(_) = shape {
            self.picture.area(Look::Obstacle, items(value).iter().filter_map(place));
        } else if let Some(all) = points(shape, value) {
            if is_answer {
                self.picture.line(look, all.iter().copied());
            }
            for (index, &at) in all.iter().enumerate() {
                self.picture.dot(look, at);
                if !is_answer && all.len() <= MOST_NUMBERED {
                    self.picture.label(at, index);
                }
            }
        } else if let Some(rows) = grid(shape, value) {
            self.add_grid(&rows);
        } else if let Some(joined) = self.indices(shape, value) {
            self.picture.line(look, joined);
        } else {
            parts(shape, value).into_iter().for_each(|(of, part)| self.add(of, part));
        }
    }

    /// The cell in row y and column x is at (x, y).
    fn add_grid(&mut self, rows: &[Vec<bool>]) {
        let look = if self.look == Look::Answer { Look::Answer } else { Look::Obstacle };
        for (y, row) in rows.iter().enumerate() {
            for (x, &is_filled) in row.iter().enumerate() {
                let at = Vec2::new(x as f32, y as f32);
                if is_filled {
                    self.picture.cell(look, at);
                }
            }
        }
        let (right, top) = (rows[0].len() as f32 - 0.5, rows.len() as f32 - 0.5);
        let frame = [(-0.5, -0.5), (right, -0.5), (right, top), (-0.5, top), (-0.5, -0.5)];
        self.picture.line(Look::Given, frame.map(|(x, y)| Vec2::new(x, y)));
    }

    /// An edge is a tuple that begins with two indices. In an answer, a list of them is a path.
    fn indices(&self, shape: &Shape, value: &Tree) -> Option<Vec<Vec2>> {
        let is_index = |of: &Shape| matches!(of, Shape::Whole(it) if it.name == "usize");
        let count = match shape {
            Shape::Tuple { items, .. } if items.get(..2)?.iter().all(is_index) => 2,
            Shape::List { item, .. } if is_index(item) && self.look == Look::Answer => usize::MAX,
            _ => return None,
        };
        let node = |index: &Tree| self.nodes.get(index.as_u64()? as usize).copied();
        items(value)
            .iter()
            .take(count)
            .map(node)
            .collect::<Option<Vec<_>>>()
            .filter(|it| !it.is_empty())
    }
}

fn point(shape: &Shape, value: &Tree) -> Option<Vec2> {
    place(value).filter(|_| is_point(shape))
}

fn points(shape: &Shape, value: &Tree) -> Option<Vec<Vec2>> {
    let is_list = matches!(shape, Shape::List { item, .. } if is_point(item));
    (is_list && !items(value).is_empty()).then(|| items(value).iter().filter_map(place).collect())
}

fn is_point(shape: &Shape) -> bool {
    matches!(shape, Shape::Tuple { vector: Some("Vec2" | "IVec2"), .. })
}

fn place(value: &Tree) -> Option<Vec2> {
    Some(Vec2::new(number(value.get(0)?)? as f32, number(value.get(1)?)? as f32))
}

/// Rows of equal length: of flags, or of text that has a `#`.
pub(in crate::custom) fn grid(shape: &Shape, value: &Tree) -> Option<Vec<Vec<bool>>> {
    let Shape::List { item: row, .. } = shape else { return None };
    let has_walls = items(value).iter().any(|it| it.as_str().is_some_and(|it| it.contains('#')));
    let cells = |cells: &Tree| match &**row {
        Shape::List { item, .. } if **item == Shape::Bool => {
            items(cells).iter().map(Tree::as_bool).collect()
        }
        Shape::Text if has_walls => Some(cells.as_str()?.chars().map(|it| it == '#').collect()),
        _ => None,
    };
    let rows: Vec<Vec<bool>> = items(value).iter().map(cells).collect::<Option<_>>()?;
    let width = rows.first()?.len();
    (width > 0 && rows.iter().all(|row| row.len() == width)).then_some(rows)
}
