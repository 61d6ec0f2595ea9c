//! One function of the assignment, as a kind of case.

use std::sync::Arc;

use pathgrade_harness::yaml::{self, Tree};
use pathgrade_harness::{
    AnswerKey, AnyKind, Figure, Flaw, Folder, Mistake, PlainCall, Question, Random, Size, Solution,
    data,
};
use serde_json::{Map, json};

use super::compare::{Tolerance, sorted};
use super::show;
use super::starter::Signature;
use super::value::{read_field, read_fields};

/// The key under which a case may state its own answer.
pub(super) const EXPECTED: &str = "expected";
/// The one key of the facts.
const ANSWER: &str = "answer";

pub(super) struct Graded {
    pub id: &'static str,
    pub rule: &'static str,
    pub signature: Signature,
    pub tolerance: Tolerance,
}

struct Asked {
    kind: Arc<Graded>,
    arguments: Map<String, Tree>,
    stated: Option<Tree>,
    encoded: Vec<u8>,
}

struct Solved {
    asked: Arc<Asked>,
    expected: Tree,
    fingerprint: String,
}

impl AnyKind for Graded {
    fn id(&self) -> &'static str {
        self.id
    }

    fn read(
        self: Arc<Self>,
        input: &Tree,
        common_keys: &[&str],
        _: &Folder,
    ) -> Result<Arc<dyn Question>, Flaw> {
        let Signature { name, parameters, answer, .. } = &self.signature;
        let fields: Vec<_> = parameters.iter().map(|it| (&*it.key, &it.shape)).collect();
        let other_keys = [common_keys, &[EXPECTED]].concat();
        let arguments = read_fields(&fields, &yaml::read(input, &[])?, &other_keys)?;
        let stated = input.get(EXPECTED).map(|value| read_field(EXPECTED, answer, value));
        let stated = stated.transpose()?;
        let encoded = PlainCall::encode(name, arguments.values().cloned().collect());
        Ok(Arc::new(Asked { kind: self, arguments, stated, encoded }))
    }

    fn generate(self: Arc<Self>, _: &mut Random) -> Option<Arc<dyn Question>> {
        None
    }
}

impl Asked {
    fn solved(self: Arc<Self>, expected: &Tree) -> Arc<dyn AnswerKey> {
        let Graded { rule, signature, tolerance, .. } = &*self.kind;
        let expected = sorted(&signature.answer, expected);
        let judging = (rule, &signature.text, &signature.answer, tolerance);
        let fingerprint = data::fingerprint(&(self.fingerprint(), &expected, judging));
        Arc::new(Solved { asked: self, expected, fingerprint })
    }
}

impl Question for Asked {
    fn kind(&self) -> &'static str {
        self.kind.id
    }

    fn kind_in_worker(&self) -> &'static str {
        PlainCall::KIND
    }

    fn encoded(&self) -> &[u8] {
        &self.encoded
    }

    /// It covers a stated answer, so that `snapshot` has to hold the reference to a new one.
    fn fingerprint(&self) -> String {
        data::fingerprint(&(self.kind(), &self.arguments, Vec::from_iter(&self.stated)))
    }

    fn text(&self) -> String {
        yaml::to_text(&self.arguments)
    }

    fn functions(&self) -> Vec<&'static str> {
        vec![self.kind.signature.name]
    }

    fn solution(&self) -> Option<Solution> {
        None
    }

    fn size(&self) -> Size {
        Size::of(self.encoded.len(), "byte", 0)
    }

    /// Only the instructor knows which inputs are fair, so none is made up.
    fn simpler(&self) -> Box<dyn Iterator<Item = Option<Arc<dyn Question>>> + '_> {
        Box::new(std::iter::empty())
    }

    /// It is of the wrong type for every shape.
    fn junk(&self) -> Vec<Vec<u8>> {
        vec![data::encode(&json!({ "no field": [] }))]
    }

    fn key_from_reference(self: Arc<Self>) -> Option<Arc<dyn AnswerKey>> {
        self.stated.clone().map(|stated| self.solved(&stated))
    }

    fn key_from_facts(self: Arc<Self>, facts: &Tree) -> Result<Arc<dyn AnswerKey>, Flaw> {
        let fields = [(ANSWER, &self.kind.signature.answer)];
        let facts = read_fields(&fields, &yaml::read(facts, &[])?, &[])?;
        Ok(self.solved(&facts[ANSWER]))
    }
}

impl AnswerKey for Solved {
    fn question(&self) -> &dyn Question {
        &*self.asked
    }

    fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    fn facts_text(&self) -> String {
        yaml::to_text(&json!({ ANSWER: self.expected }))
    }

    fn judge(&self, answer: &[u8]) -> Result<(), Mistake> {
        let Graded { rule, signature, tolerance, .. } = &*self.asked.kind;
        let shape = &signature.answer;
        let actual = data::decode(answer).and_then(|it| shape.read(&it).map_err(|flaw| flaw.cause));
        let actual = actual.map_err(|why| Mistake::malformed(&why))?;
        let Some(difference) = tolerance.difference(shape, &self.expected, &actual) else {
            return Ok(());
        };
        let mistake = Mistake::new(rule, show::difference(&difference));
        let panels = [("expected", &self.expected), ("yours", &actual)];
        let is_whole_in_the_message = !(actual.is_array() || actual.is_object());
        Err(match is_whole_in_the_message {
            true => mistake,
            false => mistake.with_panels(panels.map(|(title, it)| show::panel(title, it)).into()),
        })
    }

    fn draw(&self, _: Option<&[u8]>) -> Vec<Figure> {
        Vec::new()
    }
}
