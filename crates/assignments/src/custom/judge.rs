//! Judges an answer: by the course's checker, or else by holding it to the reference's.

use std::collections::BTreeMap;

use pathgrade_harness::interface::Shape;
use pathgrade_harness::yaml::Tree;
use pathgrade_harness::{CaseFault, Flaw, Mistake, Objection, Panel, Replies};
use pathgrade_sdk::checker::{Picture, StrokeParts};

use super::checker::{Part, calls_for_a_judge};
use super::graded::Graded;
use super::operations::{OPERATIONS, Operations};
use super::picture::{self, Whose, by_type};
use super::show;
use super::signature::{Arguments, Subject};
use super::value::{Origin, items, number, variant};
use crate::shared::vec2;

impl Graded {
    pub(super) fn judge_replies(
        &self,
        arguments: &Arguments,
        expected: &Tree,
        replies: Replies,
    ) -> Result<(), Objection> {
        let Replies { answers, asked } = replies;
        let malformed = |flaw: Flaw| Mistake::malformed(&flaw.cause);
        let answer = self.signature.answer_in(arguments, answers);
        let answer = Origin::Answer.read(&self.signature.answer, &answer).map_err(malformed)?;
        if let Subject::Type(operations) = &self.signature.subject {
            return self.judge_operations(operations, arguments, expected, &answer);
        }
        let calls = self.calls_in(asked).map_err(malformed)?;
        match self.mistake(arguments, expected, &answer, calls)? {
            Some(mistake) => {
                Err(mistake.with_panels(self.panels(arguments, expected, &answer)).into())
            }
            None => Ok(()),
        }
    }

    /// Those of each callback, as a judge takes them.
    pub(super) fn calls_in(
        &self,
        mut asked: BTreeMap<String, Vec<Vec<Tree>>>,
    ) -> Result<Vec<Tree>, Flaw> {
        let mut calls = Vec::new();
        for callback in self.signature.callbacks() {
            let made = asked.remove(&callback.name).unwrap_or_default();
            let (shape, made) = calls_for_a_judge(&callback.parameters, made);
            calls.push(Origin::Answer.read(&shape, &made)?);
        }
        Ok(calls)
    }

    /// `calls` has those of each callback.
    pub(super) fn mistake(
        &self,
        arguments: &Arguments,
        expected: &Tree,
        answer: &Tree,
        calls: Vec<Tree>,
    ) -> Result<Option<Mistake>, CaseFault> {
        if !self.has(Part::Judge) {
            return Ok(self.difference(&self.signature.answer, expected, answer));
        }
        let all = arguments.values().chain([expected, answer]).cloned().chain(calls);
        let verdict = self.ask_checker(Part::Judge, all.collect())?.unwrap_or_default();
        let mistake = serde_json::from_value::<Option<(Option<String>, String)>>(verdict);
        let mistake = mistake
            .map_err(|why| CaseFault(format!("the checker's verdict cannot be read: {why}")))?;
        Ok(mistake.map(|(rule, message)| {
            Mistake::new(rule.unwrap_or_else(|| self.rule.clone()), format!("{message:.2000}"))
        }))
    }

    pub(super) fn difference(
        &self,
        shape: &Shape,
        expected: &Tree,
        answer: &Tree,
    ) -> Option<Mistake> {
        let difference = self.tolerance.difference(shape, expected, answer)?;
        Some(Mistake::new(self.rule.clone(), show::difference(&difference)))
    }

    /// A judge says only that some reply is wrong. The shortest run that it refuses tells which.
    fn judge_operations(
        &self,
        operations: &Operations,
        arguments: &Arguments,
        expected: &Tree,
        answer: &Tree,
    ) -> Result<(), Objection> {
        let count = items(&arguments[OPERATIONS]).len();
        if items(answer).len() != count {
            return Err(Mistake::malformed("it has no reply to some operation").into());
        }
        let Some(mut mistake) = self.mistake(arguments, expected, answer, Vec::new())? else {
            return Ok(());
        };
        let (mut passes, mut fails) = (0, count);
        while passes + 1 < fails {
            let length = passes.midpoint(fails);
            let first = |list: &Tree| Tree::from_iter(items(list).iter().take(length).cloned());
            let mut shorter = arguments.clone();
            shorter[OPERATIONS] = first(&arguments[OPERATIONS]);
            // A judge need not be ready for every shorter run, and its verdict on the whole stands.
            match self.mistake(&shorter, &first(expected), &first(answer), Vec::new()) {
                Ok(Some(earlier)) => (fails, mistake) = (length, earlier),
                Ok(None) | Err(_) => passes = length,
            }
        }
        let wrong = fails.saturating_sub(1);
        if let (false, Shape::List { item, .. }) = (self.has(Part::Judge), &self.signature.answer)
            && let Shape::Choice(replies) = &**item
            && let Some((key, Some((shape, given)))) = variant(replies, &answer[wrong])
        {
            mistake = self.difference(shape, &expected[wrong][key], given).unwrap_or(mistake);
        }
        let name = operations.name_at(arguments, wrong);
        let message = format!("In operation {fails}, `{name}`: {}", mistake.message);
        let panels = vec![operations.panel(arguments, answer, wrong)];
        Err(Mistake { message, ..mistake }.with_panels(panels).into())
    }

    /// The reference's answer, unless the judge has other facts, and the student's.
    pub(super) fn sides<'a>(
        &self,
        expected: &'a Tree,
        answer: Option<&'a Tree>,
    ) -> Vec<(Whose, &'a Tree)> {
        let right = self.facts.is_none().then_some((Whose::Reference, expected));
        right.into_iter().chain(answer.map(|it| (Whose::Student, it))).collect()
    }

    fn panels(&self, arguments: &Arguments, expected: &Tree, answer: &Tree) -> Vec<Panel> {
        let is_whole_in_the_message =
            !(self.has(Part::Judge) || answer.is_array() || answer.is_object());
        let panel = |(whose, value): (Whose, &Tree)| {
            let title = match whose {
                Whose::Reference if !self.has(Part::Judge) => "expected".to_owned(),
                _ => whose.title().to_lowercase(),
            };
            let (drawn, mut panel) =
                (picture::text(&self.picture(arguments, value)), show::panel(&title, value));
            if !drawn.is_empty() {
                panel.lines.splice(..0, drawn.into_iter().chain([String::new()]));
            } else if is_whole_in_the_message {
                return None;
            }
            Some(panel)
        };
        self.sides(expected, Some(answer)).into_iter().filter_map(panel).collect()
    }

    /// A checker's `draw` that fails loses only its picture.
    pub(super) fn picture(&self, arguments: &Arguments, answer: &Tree) -> Picture {
        let all = arguments.values().chain([answer]).cloned().collect();
        let Ok(Some(strokes)) = self.ask_checker(Part::Draw, all) else {
            return by_type(&self.signature, arguments, Some(answer));
        };
        let stroke = |it: &Tree| -> Option<StrokeParts> {
            let point = |at: &Tree| Some(vec2([number(&at[0])? as f32, number(&at[1])? as f32]));
            let points = items(&it[2]).iter().map(point).collect::<Option<_>>()?;
            Some((it[0].as_u64()? as u8, it[1].as_u64()? as u8, points, it[3].as_str()?.to_owned()))
        };
        Picture::from_parts(items(&strokes).iter().filter_map(stroke))
    }
}
