//! The trait that each kind of case implements.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::yaml::Tree;
use crate::{CallFailure, Figure, Flaw, Folder, Library, Random, Size};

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

    /// The `kind` of a case file: the assignment's id, a dot and a word.
    fn id(&self) -> &'static str;

    /// Refuses an input that cannot be judged fairly, and puts any other in its one normal form.
    /// That form needs no other file: one that the case names is read from `beside`.
    fn normalise(&self, input: Self::Input, beside: &Folder) -> Result<Self::Input, Flaw>;

    /// The submission's functions that this input calls. Without one, the case is not run.
    fn functions(&self, input: &Self::Input) -> Vec<&'static str>;

    /// Works out the facts with the reference.
    fn facts(&self, input: &Self::Input) -> Self::Facts;

    /// The reference's own answer, for `solve`.
    fn solution(&self, input: &Self::Input) -> Solution;

    /// Runs inside the worker: makes the calls and serves their callbacks. It must not work out
    /// the right answer there.
    fn ask(
        &self,
        input: &Self::Input,
        library: &mut dyn Library,
    ) -> Result<Self::Answer, CallFailure>;

    /// Must not panic on any answer, nor on facts that were edited by hand.
    fn judge(
        &self,
        input: &Self::Input,
        facts: &Self::Facts,
        answer: Self::Answer,
    ) -> Result<(), Mistake>;

    /// Draws a failure. There is no answer after a crash. Must not panic on any answer.
    fn draw(
        &self,
        input: &Self::Input,
        facts: &Self::Facts,
        answer: Option<Self::Answer>,
    ) -> Vec<Figure>;

    /// A small input, aimed at the rules' boundaries. One that `normalise` refuses is drawn again.
    ///
    /// What a seed gives must never change, on any machine: use no trigonometry.
    fn generate(&self, random: &mut Random) -> Self::Input;

    /// Inputs that are one step simpler, the boldest step first. The shrinker moves to the first
    /// that still breaks the same rule, and starts again. Any that `normalise` refuses is skipped,
    /// and so is any that was tried before.
    fn simpler<'a>(&'a self, input: &'a Self::Input) -> impl Iterator<Item = Self::Input> + 'a;

    /// `verify` demands that each known fault has a failure which shrinks until this is tiny.
    fn size(&self, input: &Self::Input) -> Size;

    /// Answers of the right type that are nonsense for this input. `verify` sees that the judge
    /// rejects each.
    fn junk(&self, input: &Self::Input) -> Vec<Self::Answer>;
}

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The rule that it breaks, in the handout's words.
    pub rule: &'static str,
    /// Where it breaks it.
    pub message: String,
    pub panels: Vec<Panel>,
}

impl Mistake {
    pub fn new(rule: &'static str, message: String) -> Self {
        Self { rule, message, panels: Vec::new() }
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

    /// Those of `entries` whose symbol, which is their first character, is drawn in `panels`.
    pub fn key(entries: &[&str], panels: &[Self]) -> Self {
        let lines = || panels.iter().flat_map(|panel| &panel.lines);
        let is_drawn = |entry: &&str| lines().any(|line| line.contains(&entry[..1]));
        Self::new("key", entries.iter().copied().filter(is_drawn))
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
