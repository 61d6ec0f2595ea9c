//! Simpler inputs, told from their types alone. The checker's `valid` throws out the unfair ones.

use std::collections::BTreeSet;

use pathgrade_harness::interface::Shape;
use pathgrade_harness::yaml::Tree;
use serde_json::Map;

use super::value::{items, parts, with_part};
use crate::shared::{Candidates, replaced, shorter};

/// Each of these costs a pass over the whole input.
const MOST_INDICES: usize = 64;

/// Each is a value for each parameter. Changes to several values at once come after those that
/// only cut a list, and before those to single numbers.
pub(super) fn simpler<'a>(
    parameters: &'a [(String, Shape)],
    arguments: &'a Map<String, Tree>,
) -> impl Iterator<Item = Vec<Tree>> + 'a {
    let one = move |step| {
        parameters.iter().enumerate().flat_map(move |(at, (key, shape))| {
            let values = Vec::from_iter(arguments.values().cloned());
            alone(shape, &arguments[key], step).map(move |it| replaced(&values, at, it))
        })
    };
    let several = std::iter::once_with(move || {
        let shape = Shape::tuple(parameters.iter().map(|(_, shape)| shape.clone()).collect());
        let input = Tree::from_iter(arguments.values().cloned());
        let (removals, gaps) = (removals(&shape, &input), gaps(&shape, &input));
        let (shape_too, input_too) = (shape.clone(), input.clone());
        let removed = removals.into_iter().filter_map(move |it| it.apply(&shape, &input));
        removed.chain(gaps.into_iter().filter_map(move |it| it.close(&shape_too, &input_too)))
    });
    one(Step::Cut).chain(several.flatten().map(|it| items(&it).to_vec())).chain(one(Step::Round))
}

/// How many numbers, flags and texts a value has.
pub(super) fn count_values(value: &Tree) -> usize {
    match value {
        Tree::Array(items) => items.iter().map(count_values).sum(),
        Tree::Object(fields) => fields.values().map(count_values).sum(),
        _ => 1,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    /// Takes items from a list, or characters from a text.
    Cut,
    /// Moves a single value towards 0, `false` or none.
    Round,
}

/// With one part changed.
fn alone<'a>(shape: &'a Shape, value: &'a Tree, step: Step) -> Candidates<'a, Tree> {
    let own: Candidates<'a, Tree> = match (step, shape, value) {
        (Step::Cut, Shape::List { length: None, .. } | Shape::Opaque(_), Tree::Array(all)) => {
            Box::new(shorter(all).map(Tree::from))
        }
        (Step::Cut, Shape::Text, Tree::String(text)) => {
            let shorter = Vec::from_iter(shorter(&Vec::from_iter(text.chars())).take(MOST_INDICES));
            Box::new(shorter.into_iter().map(|kept| String::from_iter(kept).into()))
        }
        (Step::Cut, ..) => Box::new(std::iter::empty()),
        (Step::Round, ..) => {
            Box::new(rounder(shape, value).into_iter().filter(move |it| it != value))
        }
    };
    let inside = parts(shape, value).into_iter().enumerate().flat_map(move |(at, (of, part))| {
        alone(of, part, step).map(move |simpler| with_part(shape, value, at, simpler))
    });
    Box::new(own.chain(inside))
}

fn rounder(shape: &Shape, value: &Tree) -> Vec<Tree> {
    match (shape, value.as_i64(), value.as_f64()) {
        (Shape::Optional(_), ..) => vec![Tree::Null],
        (Shape::Bool, ..) => vec![false.into()],
        (Shape::Whole(_), Some(whole), _) => {
            [0, whole.signum(), whole / 2, whole - whole.signum()].map(Tree::from).into()
        }
        (Shape::Real(_), _, Some(real)) => {
            let tenths = (real * 10.0).trunc() / 10.0;
            [0.0, real.trunc(), (real / 2.0).trunc(), tenths].map(|it| Tree::from(it + 0.0)).into()
        }
        (Shape::Opaque(_), ..) => {
            let whole = |at: &Tree| {
                Tree::from_iter(items(at).iter().map(|it| it.as_f64().map(|it| it.round() + 0.0)))
            };
            vec![items(value).iter().map(whole).collect()]
        }
        // Infinity, or a number too large for the others.
        (Shape::Whole(_) | Shape::Real(_), ..) => vec![0.into(), 1.into()],
        _ => Vec::new(),
    }
}

/// `value`, made of what `change` gives for each of its parts. A list loses an item that gets
/// `None`, and anything else is lost itself.
fn rebuilt(
    shape: &Shape,
    value: &Tree,
    change: impl Fn(usize, &Shape, &Tree) -> Option<Tree>,
) -> Option<Tree> {
    let mut changed =
        parts(shape, value).into_iter().enumerate().map(|(at, (of, it))| change(at, of, it));
    match (shape, value) {
        (Shape::List { length: None, .. }, _) => Some(changed.flatten().collect()),
        (Shape::Optional(_), _) => changed.next().unwrap_or(Some(Tree::Null)),
        (Shape::List { .. } | Shape::Tuple { .. }, _) => changed.collect(),
        (_, Tree::Object(fields)) => {
            fields.keys().zip(changed).map(|(key, it)| Some((key, it?))).collect()
        }
        _ => Some(value.clone()),
    }
}

fn each_part(shape: &Shape, value: &Tree, visit: &mut impl FnMut(&Shape, &Tree)) {
    visit(shape, value);
    parts(shape, value).into_iter().for_each(|(of, part)| each_part(of, part, visit));
}

/// For the longest lists first.
fn removals(shape: &Shape, input: &Tree) -> Vec<Removal> {
    let mut found = BTreeSet::new();
    each_part(shape, input, &mut |of, part| {
        if let Shape::List { length: None, .. } = of {
            found.insert(items(part).len());
        }
    });
    let indices = found
        .into_iter()
        .rev()
        .flat_map(|length| (0..length.min(MOST_INDICES)).rev().map(move |index| (length, index)));
    indices
        .flat_map(|(length, index)| {
            [false, true].map(|renumbers| Removal { length, index, renumbers })
        })
        .collect()
}

/// Takes one index from all lists of one length: a grid's column, or a node's row in a matrix.
#[derive(Clone, Copy)]
struct Removal {
    length: usize,
    index: usize,
    /// Whether each `usize` is taken for such an index: whatever names this one goes too.
    renumbers: bool,
}

impl Removal {
    fn apply(self, shape: &Shape, value: &Tree) -> Option<Tree> {
        match (shape, value.as_u64().map(|it| it as usize)) {
            (Shape::Whole(of), Some(number)) if self.renumbers && of.name == "usize" => {
                (number != self.index).then(|| (number - usize::from(number > self.index)).into())
            }
            _ => {
                let is_cut = matches!(shape, Shape::List { length: None, .. })
                    && items(value).len() == self.length;
                rebuilt(shape, value, |at, of, part| {
                    self.apply(of, part).filter(|_| !is_cut || at != self.index)
                })
            }
        }
    }
}

/// Lowers all whole numbers of one type `from` some number on, so that they keep their order.
#[derive(Clone, Copy)]
struct Gap {
    of: &'static str,
    from: i64,
    by: i64,
}

/// Each closes a gap between two numbers, or merges them.
fn gaps(shape: &Shape, input: &Tree) -> Vec<Gap> {
    let mut used = BTreeSet::new();
    each_part(shape, input, &mut |of, part| {
        if let (Shape::Whole(of), Some(number @ 1..)) = (of, part.as_i64()) {
            used.insert((of.name, number));
        }
    });
    let used = Vec::from_iter(used);
    let gaps = used.iter().enumerate().take(MOST_INDICES).flat_map(|(at, &(of, from))| {
        let below = used[..at].last().filter(|it| it.0 == of).map_or(0, |it| it.1);
        [from - below - 1, from - below].into_iter().filter(|&by| by > 0).map(move |by| Gap {
            of,
            from,
            by,
        })
    });
    gaps.collect()
}

impl Gap {
    fn close(self, shape: &Shape, value: &Tree) -> Option<Tree> {
        match (shape, value.as_i64()) {
            (Shape::Whole(integer), Some(number))
                if integer.name == self.of && number >= self.from =>
            {
                Some((number - self.by).into())
            }
            _ => rebuilt(shape, value, |_, of, part| self.close(of, part)),
        }
    }
}
