//! The trait that each kind of case implements.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::live::{LiveView, ViewSettings};
use crate::yaml::{self, Tree};
use crate::{
    COMMON_KEYS, Call, CallFailure, CaseFault, Figure, Flaw, Folder, Library, Objection, PlainCall,
    Random, Size, data, schema,
};

/// A kind of case, such as `grid.create`: how to read it, put it to a submission and judge it.
pub trait Kind: Send + Sync + 'static {
    /// A case's own keys. Give it `deny_unknown_fields`, and each key a doc comment for editors.
    ///
    /// Snapshots store a hash of its serialised form. A field that is added later must therefore
    /// be skipped while it has its default, or every stored snapshot goes stale.
    type Input: Serialize + DeserializeOwned + JsonSchema + Send + Sync;
    /// What all right answers share. This is what a snapshot holds.
    type Facts: Serialize + DeserializeOwned + Send + Sync;
    /// What the submission answered and did. It comes from the worker, so it may be anything.
    type Answer: Serialize + DeserializeOwned;

    /// What [`Self::functions`] gives, unless a kind's inputs differ in what they call.
    const FUNCTIONS: &[&str] = &[];

    /// The `kind` of a case file: the assignment's id, a dot and a word.
    fn id(&self) -> &str;

    /// What [`Self::ask`] does, as data. A worker has only the built-in kinds, so others need this.
    fn plain_calls(&self, _: &Self::Input) -> Option<Vec<PlainCall>> {
        None
    }

    /// Of a case's own keys. Editors check them by it, and the playground makes its form from it.
    fn schema(&self) -> Option<Tree> {
        Some(schema::of::<Self::Input>())
    }

    /// Reads a case's own keys.
    fn read(&self, keys: &Tree) -> Result<Self::Input, Flaw> {
        yaml::read(keys, &COMMON_KEYS)
    }

    /// Reads what a snapshot holds.
    fn read_facts(&self, facts: &Tree) -> Result<Self::Facts, Flaw> {
        yaml::read(facts, &[])
    }

    /// Reads what a worker sent, which may be anything.
    fn read_answer(&self, answer: &[u8], _: &Self::Facts) -> Result<Self::Answer, String> {
        data::decode(answer)
    }

    /// What a snapshot records of its input.
    fn fingerprint(&self, input: &Self::Input) -> String {
        data::fingerprint(&(self.id(), input))
    }

    /// Changes with all that a verdict depends on. `input` is the input's fingerprint.
    fn fingerprint_with(&self, input: &str, facts: &Self::Facts) -> String {
        data::fingerprint(&(input, facts))
    }

    /// Refuses an input that cannot be judged fairly, and puts any other in its one normal form.
    /// That form needs no other file: one that the case names is read from `beside`.
    fn normalise(&self, input: Self::Input, beside: &Folder) -> Result<Self::Input, Flaw>;

    /// The keys of a case whose values name such a file, which a handout must then hold too.
    const FILE_KEYS: &[&str] = &[];

    /// The submission's functions that this input calls. Without one, the case is not run.
    fn functions(&self, _: &Self::Input) -> Vec<&str> {
        Self::FUNCTIONS.to_vec()
    }

    /// Works out the facts with the reference.
    fn facts(&self, input: &Self::Input) -> impl Into<Found<Self::Facts>>;

    /// Those that the case itself gives, if it may.
    fn stated_facts(&self, _: &Self::Input) -> Option<Self::Facts> {
        None
    }

    /// The reference's own answer, for `solve`. `None` if that is private, or fails.
    fn solution(&self, input: &Self::Input) -> impl Into<Option<Solution>>;

    /// Runs inside the worker: makes the calls and serves their callbacks. It must not work out
    /// the right answer there.
    fn ask(
        &self,
        input: &Self::Input,
        library: &mut dyn Library,
    ) -> Result<Self::Answer, CallFailure>;

    /// Fails with a [`Mistake`], or with an [`Objection`] if it can also find a fault of its own.
    /// Must not panic on any answer.
    fn judge(
        &self,
        input: &Self::Input,
        facts: &Self::Facts,
        answer: Self::Answer,
    ) -> Result<(), impl Into<Objection>>;

    /// Draws a failure. There is no answer after a crash. Must not panic on any answer.
    fn draw(
        &self,
        input: &Self::Input,
        facts: &Self::Facts,
        answer: Option<Self::Answer>,
    ) -> Vec<Figure>;

    /// What the playground shows, and what can be dragged there. Must not panic on any answer.
    fn live_view(
        &self,
        input: &Self::Input,
        facts: &Self::Facts,
        answer: Option<Self::Answer>,
        _: &ViewSettings,
    ) -> LiveView {
        LiveView::of(self.draw(input, facts, answer))
    }

    /// The same without facts, for a kind whose reference may be private.
    fn unjudged_view(&self, _: &Self::Input, _answer: Option<&[u8]>) -> LiveView {
        LiveView::default()
    }

    /// After an edit in the playground, makes keys that depend on others fit them again.
    fn complete_edit(&self, _keys: &mut Tree) {}

    /// Each version of its generator, from version 1. A generator makes an input that is aimed at
    /// the rules' boundaries, and one that `normalise` refuses is drawn again.
    ///
    /// What a released version gives for a seed must never change, on any machine. So use no
    /// trigonometry, and keep refusing what was refused.
    fn generators(&self) -> Vec<Generator<'_, Self::Input>>;

    /// Inputs that are one step simpler, the boldest step first. The shrinker moves to the first
    /// that still breaks the same rule, and starts again. Any that `normalise` refuses is skipped,
    /// and so is any that was tried before.
    fn simpler<'a>(&'a self, input: &'a Self::Input) -> impl Iterator<Item = Self::Input> + 'a;

    /// Whether it can tell which simpler inputs are fair, and has a reference to answer them.
    fn can_shrink(&self) -> bool {
        true
    }

    /// `verify` demands that each known fault has a failure which shrinks until this is tiny.
    fn size(&self, input: &Self::Input) -> Size;

    /// Answers of the right type that are nonsense for this input. `verify` sees that the judge
    /// rejects each.
    fn junk(&self, input: &Self::Input) -> Vec<Self::Answer>;

    /// Answers of the right type that a judge may not have foreseen, and that may even be right.
    /// `verify` sees that the judge gives each a verdict.
    fn odd_answers(&self, _: &Self::Input) -> Vec<Self::Answer> {
        Vec::new()
    }
}

/// What came of asking the reference for a case's facts.
pub enum Found<Facts> {
    Facts(Facts),
    /// Only a course's staff have the reference.
    Private,
    Fault(CaseFault),
}

impl<Facts> From<Facts> for Found<Facts> {
    fn from(facts: Facts) -> Self {
        Self::Facts(facts)
    }
}

impl<Facts> Found<Facts> {
    pub fn ok(self) -> Option<Facts> {
        if let Self::Facts(facts) = self { Some(facts) } else { None }
    }
}

pub type Generator<'a, Input> = Box<dyn Generate<Input> + 'a>;

/// Any function from random numbers to an input is one that cannot fail.
pub trait Generate<Input> {
    fn generate(&self, random: &mut Random) -> Result<Input, CaseFault>;
}

impl<Input, F: Fn(&mut Random) -> Input> Generate<Input> for F {
    fn generate(&self, random: &mut Random) -> Result<Input, CaseFault> {
        Ok(self(random))
    }
}

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The rule that it breaks, in the handout's words.
    pub rule: Cow<'static, str>,
    /// The subject of the message, if that is one call.
    pub call: Option<Call>,
    /// Where it breaks it. Here and in the rule, declared names stand between backticks.
    pub message: String,
    pub panels: Vec<Panel>,
}

impl Mistake {
    pub fn new(rule: impl Into<Cow<'static, str>>, message: String) -> Self {
        Self { rule: rule.into(), call: None, message, panels: Vec::new() }
    }

    /// The message then goes on from the call, as in `is true, and should be false.`
    pub fn in_call(self, call: Call) -> Self {
        Self { call: Some(call), ..self }
    }

    pub fn with_panels(self, panels: Vec<Panel>) -> Self {
        Self { panels, ..self }
    }

    pub fn malformed(why: &str) -> Self {
        let rule = "A function returns a value of the type in its signature.";
        Self::new(rule, format!("The answer cannot be read: {why}."))
    }
}

/// A text picture. A failure's panels are shown side by side where they fit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Panel {
    pub title: String,
    pub lines: Vec<String>,
}

impl Panel {
    pub fn new(
        title: impl Into<String>,
        lines: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self { title: title.into(), lines: lines.into_iter().map(Into::into).collect() }
    }
}

/// The reference's answer to one case.
#[derive(Clone, Debug)]
pub struct Solution {
    /// For people.
    pub text: String,
    /// For scripts: an object, to which `solve` adds the case's `name`.
    pub fields: Tree,
}
