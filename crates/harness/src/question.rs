//! Kinds and their inputs with the types erased, so that one grader serves them all.

use std::sync::{Arc, OnceLock};

use crate::yaml::{self, Tree};
use crate::{
    CallFailure, Figure, Flaw, Folder, Kind, Library, Mistake, PlainCall, Random, Size, Solution,
    data, schema,
};

const MOST_DRAWS: usize = 1000;

/// Any [`Kind`].
pub trait AnyKind: Send + Sync {
    fn id(&self) -> &'static str;

    /// Of a case's own keys. `None` leaves them unchecked in an editor.
    fn schema(&self) -> Option<Tree> {
        None
    }

    /// Reads a case's own keys. `common_keys` are offered for a misspelt one.
    fn read(
        self: Arc<Self>,
        input: &Tree,
        common_keys: &[&str],
        beside: &Folder,
    ) -> Result<Arc<dyn Question>, Flaw>;

    /// `None` if the generator keeps giving inputs that are refused.
    fn generate(self: Arc<Self>, random: &mut Random) -> Option<Arc<dyn Question>>;

    /// [`Kind::ask`] on bytes. `None` if they are not an input of this kind.
    fn ask(&self, input: &[u8], library: &mut dyn Library) -> Option<Result<Vec<u8>, CallFailure>> {
        PlainCall::ask(input, library)
    }
}

/// A valid input of some kind.
pub trait Question: Send + Sync {
    fn kind(&self) -> &'static str;
    /// A worker knows only the built-in kinds, and [`PlainCall::KIND`].
    fn kind_in_worker(&self) -> &'static str {
        self.kind()
    }
    /// The input, as a worker is sent it.
    fn encoded(&self) -> &[u8];
    /// Changes when the parsed input does, and not with its spelling or comments.
    fn fingerprint(&self) -> String;
    /// The input as YAML.
    fn text(&self) -> String;
    fn functions(&self) -> Vec<&'static str>;
    /// A whole case file of this one case.
    fn case_file(&self, name: &str) -> String {
        let input: String = self.text().lines().map(|line| format!("    {line}\n")).collect();
        format!(
            "version: 1\nkind: {}\ncases:\n  - name: {}{input}",
            self.kind(),
            yaml::to_text(&name)
        )
    }
    /// `None` unless the reference is built in.
    fn solution(&self) -> Option<Solution>;
    fn size(&self) -> Size;
    /// `None` stands for a candidate that is not valid.
    fn simpler(&self) -> Box<dyn Iterator<Item = Option<Arc<dyn Question>>> + '_>;
    fn junk(&self) -> Vec<Vec<u8>>;
    /// `None` if the reference is not built in, and the case states no answer of its own.
    fn key_from_reference(self: Arc<Self>) -> Option<Arc<dyn AnswerKey>>;
    fn key_from_facts(self: Arc<Self>, facts: &Tree) -> Result<Arc<dyn AnswerKey>, Flaw>;
}

/// A question with its facts: all that a judge needs.
pub trait AnswerKey: Send + Sync {
    fn question(&self) -> &dyn Question;
    /// Changes when the input or the facts do.
    fn fingerprint(&self) -> &str;
    /// The facts as YAML.
    fn facts_text(&self) -> String;
    fn judge(&self, answer: &[u8]) -> Result<(), Mistake>;
    fn draw(&self, answer: Option<&[u8]>) -> Vec<Figure>;
}

struct Asked<K: Kind> {
    kind: Arc<K>,
    input: K::Input,
    encoded: Vec<u8>,
}

struct Solved<K: Kind> {
    asked: Arc<Asked<K>>,
    facts: K::Facts,
    fingerprint: OnceLock<String>,
}

fn question<K: Kind>(
    kind: &Arc<K>,
    input: K::Input,
    beside: &Folder,
) -> Result<Arc<dyn Question>, Flaw> {
    let input = kind.normalise(input, beside)?;
    Ok(Arc::new(Asked { kind: kind.clone(), encoded: data::encode(&input), input }))
}

impl<K: Kind> AnyKind for K {
    fn id(&self) -> &'static str {
        Kind::id(self)
    }

    fn schema(&self) -> Option<Tree> {
        Some(schema::of::<K::Input>())
    }

    fn read(
        self: Arc<Self>,
        input: &Tree,
        common_keys: &[&str],
        beside: &Folder,
    ) -> Result<Arc<dyn Question>, Flaw> {
        question(&self, yaml::read(input, common_keys)?, beside)
    }

    fn generate(self: Arc<Self>, random: &mut Random) -> Option<Arc<dyn Question>> {
        let draw = |_| question(&self, Kind::generate(&*self, random), &Folder::empty()).ok();
        (0..MOST_DRAWS).find_map(draw)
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

    fn solution(&self) -> Option<Solution> {
        Some(self.kind.solution(&self.input))
    }

    fn size(&self) -> Size {
        self.kind.size(&self.input)
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Option<Arc<dyn Question>>> + '_> {
        let nowhere = Folder::empty();
        Box::new(
            self.kind
                .simpler(&self.input)
                .map(move |input| question(&self.kind, input, &nowhere).ok()),
        )
    }

    fn junk(&self) -> Vec<Vec<u8>> {
        self.kind.junk(&self.input).iter().map(data::encode).collect()
    }

    fn key_from_reference(self: Arc<Self>) -> Option<Arc<dyn AnswerKey>> {
        let facts = self.kind.facts(&self.input);
        Some(Arc::new(Solved { facts, asked: self, fingerprint: OnceLock::new() }))
    }

    fn key_from_facts(self: Arc<Self>, facts: &Tree) -> Result<Arc<dyn AnswerKey>, Flaw> {
        let facts = yaml::read(facts, &[])?;
        Ok(Arc::new(Solved { facts, asked: self, fingerprint: OnceLock::new() }))
    }
}

impl<K: Kind> AnswerKey for Solved<K> {
    fn question(&self) -> &dyn Question {
        &*self.asked
    }

    fn fingerprint(&self) -> &str {
        self.fingerprint.get_or_init(|| data::fingerprint(&(self.asked.fingerprint(), &self.facts)))
    }

    fn facts_text(&self) -> String {
        yaml::to_text(&self.facts)
    }

    fn judge(&self, answer: &[u8]) -> Result<(), Mistake> {
        let answer = data::decode(answer).map_err(|why| Mistake::malformed(&why))?;
        self.asked.kind.judge(&self.asked.input, &self.facts, answer)
    }

    fn draw(&self, answer: Option<&[u8]>) -> Vec<Figure> {
        let answer = answer.and_then(|answer| data::decode(answer).ok());
        self.asked.kind.draw(&self.asked.input, &self.facts, answer)
    }
}
