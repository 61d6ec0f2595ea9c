//! Puts what a judge or a worker found in the student's own language.

use pathgrade_harness::interface::{Precision, Shape};
use pathgrade_harness::yaml::Tree;
use pathgrade_harness::{Call, CallFailure, Failure, FailureCause, Mistake, Outcome, Verdict};

use super::about::Literal;
use super::binding::Binding;
use crate::frames;

impl Binding {
    /// A wrong answer, in the student's terms.
    pub fn explain_mistake(&self, mistake: Mistake) -> Outcome {
        let subject = mistake.call.as_ref().map(|call| format!("`{}` ", self.show_call(call)));
        let message = subject.unwrap_or_default() + &self.with_local_names(&mistake.message);
        Mistake { rule: self.with_local_names(&mistake.rule).into(), message, ..mistake }.into()
    }

    /// A call that gave no answer, in the student's terms.
    pub fn explain_failure(&self, failure: CallFailure) -> Outcome {
        let CallFailure { cause, message, place, frames, call, moment } = failure;
        let (verdict, message) = match cause {
            FailureCause::Malformed => return Mistake::malformed(&message).into(),
            FailureCause::Panic => {
                let when = moment.map(|moment| moment + ", ").unwrap_or_default();
                let (call, verb) = (self.show_call(&call), self.language.0.failure_verb);
                (Verdict::Crashed, format!("{when}`{call}` {verb} {message}"))
            }
            FailureCause::Unwritten => {
                (Verdict::NotImplemented, format!("Reached code that is {message}."))
            }
        };
        let frames = frames::shortened(&frames);
        Outcome::of(verdict, Failure { message, place, frames, ..Failure::default() })
    }

    /// As the student would write it. An argument that is too long for a sentence goes by its name.
    fn show_call(&self, Call { function, arguments }: &Call) -> String {
        let local = self.words.get(function).unwrap_or(function);
        let (Some(declared), Some(arguments)) = (self.interface.function(function), arguments)
        else {
            return local.clone();
        };
        let show = |((name, shape), value)| self.show_value(name, shape, value);
        let shown: Vec<String> = declared.data().zip(arguments).map(show).collect();
        format!("{local}({})", shown.join(", "))
    }

    fn show_value(&self, name: &str, shape: &Shape, value: &Tree) -> String {
        let parts = |shapes: Vec<&Shape>, values: &[Tree]| {
            let show = |(shape, value)| self.show_value(name, shape, value);
            shapes.into_iter().zip(values).map(show).collect::<Vec<_>>().join(", ")
        };
        (self.language.0.literal)(match (shape, value) {
            (Shape::Optional(_), Tree::Null) => Literal::Absent,
            (Shape::Optional(inner), _) => Literal::Present(self.show_value(name, inner, value)),
            (Shape::Tuple { items, vector: Some(of), .. }, Tree::Array(values)) => {
                Literal::Vector { of, parts: parts(items.iter().collect(), values) }
            }
            (Shape::Record(record), Tree::Array(values)) => {
                let fields = record.fields.iter().map(|(_, field)| field);
                return format!("({})", parts(fields.collect(), values));
            }
            (Shape::Choice(choice), _) => {
                let by_index = value.as_u64().and_then(|at| choice.variants.get(at as usize));
                let variant =
                    by_index.or_else(|| choice.variants.iter().find(|it| *value == it.key));
                let local = variant
                    .and_then(|it| self.variants.get(&(choice.name.clone(), it.name.clone())));
                return local.map_or(name, String::as_str).to_owned();
            }
            (Shape::Real(Precision::Single), Tree::Number(number)) => {
                return (number.as_f64().unwrap_or_default() as f32).to_string();
            }
            (_, Tree::Array(_) | Tree::Object(_)) => return name.to_owned(),
            _ => return value.to_string(),
        })
    }
}
