//! Kinds and their inputs with the types erased, so that one grader serves them all.

use std::sync::Arc;

use crate::yaml::{self, Tree};
use crate::{CallFailure, Flaw, Folder, Kind, Library, Mistake, Solution, data};

/// Any [`Kind`].
pub trait AnyKind: Send + Sync {
    fn id(&self) -> &'static str;

    /// Reads a case's own keys. `common_keys` are offered for a misspelt one.
    fn read(
        self: Arc<Self>,
        input: &Tree,
        common_keys: &[&str],
        beside: &Folder,
    ) -> Result<Arc<dyn Question>, Flaw>;

    /// [`Kind::ask`] on bytes. `None` if they are not an input of this kind.
    fn ask(&self, input: &[u8], library: &mut dyn Library) -> Option<Result<Vec<u8>, CallFailure>>;
}

/// A valid input of some kind.
pub trait Question: Send + Sync {
    fn kind(&self) -> &'static str;
    /// The input, as a worker is sent it.
    fn encoded(&self) -> &[u8];
    /// Changes when the parsed input does, and not with its spelling or comments.
    fn fingerprint(&self) -> String;
    /// The input as YAML.
    fn text(&self) -> String;
    fn functions(&self) -> Vec<&'static str>;
    fn solution(&self) -> Solution;
    fn key_from_reference(self: Arc<Self>) -> Arc<dyn AnswerKey>;
    fn key_from_facts(self: Arc<Self>, facts: &Tree) -> Result<Arc<dyn AnswerKey>, Flaw>;
}

/// A question with its facts: all that a judge needs.
pub trait AnswerKey: Send + Sync {
    fn question(&self) -> &dyn Question;
    /// The facts as YAML.
    fn facts_text(&self) -> String;
    fn judge(&self, answer: &[u8]) -> Result<(), Mistake>;
}

struct Asked<K: Kind> {
    kind: Arc<K>,
    input: K::Input,
    encoded: Vec<u8>,
}

struct Solved<K: Kind> {
    asked: Arc<Asked<K>>,
    facts: K::Facts,
}

impl<K: Kind> AnyKind for K {
    fn id(&self) -> &'static str {
        Kind::id(self)
    }

    fn read(
        self: Arc<Self>,
        input: &Tree,
        common_keys: &[&str],
        beside: &Folder,
    ) -> Result<Arc<dyn Question>, Flaw> {
        let input = self.normalise(yaml::read(input, common_keys)?, beside)?;
        Ok(Arc::new(Asked { kind: self, encoded: data::encode(&input), input }))
    }

    fn ask(&self, input: &[u8], library: &mut dyn Library) -> Option<Result<Vec<u8>, CallFailure>> {
        let answer = Kind::ask(self, &data::decode(input).ok()?, library);
        Some(answer.map(|answer| data::encode(&answer)))
    }
}

impl<K: Kind> Question for Asked<K> {
    fn kind(&self) -> &'static str {
        Kind::id(&*self.kind)
    }

    fn encoded(&self) -> &[u8] {
        &self.encoded
    }

    fn fingerprint(&self) -> String {
        data::fingerprint(&(self.kind(), &self.input))
    }

    fn text(&self) -> String {
        yaml::to_text(&self.input)
    }

    fn functions(&self) -> Vec<&'static str> {
        self.kind.functions(&self.input)
    }

    fn solution(&self) -> Solution {
        self.kind.solution(&self.input)
    }

    fn key_from_reference(self: Arc<Self>) -> Arc<dyn AnswerKey> {
        Arc::new(Solved { facts: self.kind.facts(&self.input), asked: self })
    }

    fn key_from_facts(self: Arc<Self>, facts: &Tree) -> Result<Arc<dyn AnswerKey>, Flaw> {
        Ok(Arc::new(Solved { facts: yaml::read(facts, &[])?, asked: self }))
    }
}

impl<K: Kind> AnswerKey for Solved<K> {
    fn question(&self) -> &dyn Question {
        &*self.asked
    }

    fn facts_text(&self) -> String {
        yaml::to_text(&self.facts)
    }

    fn judge(&self, answer: &[u8]) -> Result<(), Mistake> {
        let answer = data::decode(answer).map_err(|why| Mistake::malformed(&why))?;
        self.asked.kind.judge(&self.asked.input, &self.facts, answer)
    }
}
