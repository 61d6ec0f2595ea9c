//! A case whose keys have been edited on the page.

use std::path::Path;
use std::sync::Arc;

use pathgrade_harness::yaml::{self, Document, Tree};
use pathgrade_harness::{AnswerKey, AnyKind, Figure, Folder, Objection, Question};
use pathgrade_report::parts::Judging;
use serde::Deserialize;

use crate::open_assignment::OpenAssignment;
use crate::save::NewCase;

/// The key under which a case states its own answer, where the reference is private.
const EXPECTED: &str = "expected";
/// JavaScript would round a whole number past this.
const LARGEST_EXACT: u64 = 1 << 53;

#[derive(Deserialize)]
pub(crate) struct Edited {
    kind: String,
    keys: Tree,
}

/// For a question that has no known answer. It passes any.
struct Unjudged {
    question: Arc<dyn Question>,
    fingerprint: String,
}

impl Edited {
    /// As it is before the first edit.
    pub(crate) fn of(question: &dyn Question) -> Result<Self, String> {
        let parsed = Document::parse(Path::new("the case"), question.text());
        let mut keys = parsed.map_err(|error| error.to_string())?.tree;
        quote_large_numbers(&mut keys);
        Ok(Self { kind: question.kind().to_owned(), keys })
    }

    /// The kind, the keys, and the schema from which the page makes a form for them.
    pub(crate) fn for_the_page(self, open: &OpenAssignment<'_>) -> Result<Tree, String> {
        let mut schema = self.kind_in(open)?.schema().unwrap_or_default();
        if !matches!(self.key(open), Ok((_, Judging::NotJudged))) {
            remove_keys(&mut schema, &[EXPECTED]);
        }
        Ok(serde_json::json!({ "kind": self.kind, "keys": self.keys, "schema": schema }))
    }

    pub(crate) fn key(
        &self,
        open: &OpenAssignment<'_>,
    ) -> Result<(Arc<dyn AnswerKey>, Judging), String> {
        let (kind, mut keys) = (self.kind_in(open)?.clone(), self.keys.clone());
        kind.complete_edit(&mut keys);
        let question = kind.read(&keys, &Folder::empty()).map_err(|flaw| flaw.cause)?;
        let Some(key) = question.clone().key_from_reference() else {
            let fingerprint = question.fingerprint();
            return Ok((Arc::new(Unjudged { question, fingerprint }), Judging::NotJudged));
        };
        match key.fault() {
            Some(fault) => Err(fault.to_string()),
            None => Ok((key, Judging::Judged)),
        }
    }

    pub(crate) fn to_save(&self, open: &OpenAssignment<'_>) -> Result<NewCase, String> {
        let (key, Judging::Judged) = self.key(open)? else {
            return Err(format!(
                "this assignment's reference is private, so a case needs its right answer. \
                 Add `{EXPECTED}` to the input, and fill it in"
            ));
        };
        let mut case = NewCase::of(key.question());
        if let Some(expected) = self.keys.get(EXPECTED) {
            case.keys += &yaml::to_text(&Tree::from_iter([(EXPECTED, expected.clone())]));
        }
        Ok(case)
    }

    fn kind_in<'a>(&self, open: &OpenAssignment<'a>) -> Result<&'a Arc<dyn AnyKind>, String> {
        let kind = open.assignment.kinds.iter().find(|kind| kind.id() == self.kind);
        kind.ok_or_else(|| format!("`{}` has no kind `{}`", open.assignment.id, self.kind))
    }
}

/// Leaves them out of the form that is made from `schema`.
pub(crate) fn remove_keys(schema: &mut Tree, keys: &[&str]) {
    if let Some(properties) = schema.get_mut("properties").and_then(Tree::as_object_mut) {
        properties.retain(|key, _| !keys.contains(&&**key));
    }
}

fn quote_large_numbers(value: &mut Tree) {
    match value {
        Tree::Array(items) => items.iter_mut().for_each(quote_large_numbers),
        Tree::Object(fields) => fields.values_mut().for_each(quote_large_numbers),
        _ if value.as_i64().is_some_and(|it| it.unsigned_abs() > LARGEST_EXACT) => {
            *value = value.to_string().into();
        }
        _ => {}
    }
}

impl AnswerKey for Unjudged {
    fn question(&self) -> &dyn Question {
        &*self.question
    }

    fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    fn facts_text(&self) -> String {
        String::new()
    }

    fn judge(&self, _: &[u8]) -> Result<(), Objection> {
        Ok(())
    }

    fn draw(&self, _: Option<&[u8]>) -> Vec<Figure> {
        Vec::new()
    }
}
