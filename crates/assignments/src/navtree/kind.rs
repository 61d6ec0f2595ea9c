//! `navtree.script`: digs, additions and queries, put to one tree in order.

use pathgrade_harness::live::{LiveView, ViewSettings};
use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Generator, Kind, Library, Objection, Size, Solution,
};

use super::ask::{self, Reply};
use super::facts::{self, Fact};
use super::picture::Picture;
use super::script::{Call, Script};
use super::{generate, judge, junk, live, shrink, solution, validate};

pub(super) struct Scripted;

impl Kind for Scripted {
    type Input = Script;
    type Facts = Vec<Fact>;
    type Answer = Vec<Reply>;

    fn id(&self) -> &'static str {
        "navtree.script"
    }

    fn normalise(&self, script: Script, _: &Folder) -> Result<Script, Flaw> {
        validate::check(&script).map(|()| script)
    }

    fn functions(&self, script: &Script) -> Vec<&'static str> {
        let mut functions = vec!["new_nav_tree"];
        for (_, call) in script.calls() {
            if !functions.contains(&call.function()) {
                functions.push(call.function());
            }
        }
        functions
    }

    fn facts(&self, script: &Script) -> Vec<Fact> {
        facts::solve(script).into_iter().map(|(fact, _)| fact).collect()
    }

    fn solution(&self, script: &Script) -> Solution {
        solution::of(script)
    }

    fn ask(&self, script: &Script, library: &mut dyn Library) -> Result<Vec<Reply>, CallFailure> {
        ask::run(script, library)
    }

    fn judge(
        &self,
        script: &Script,
        facts: &Vec<Fact>,
        answer: Vec<Reply>,
    ) -> Result<(), Objection> {
        let (model, Some(breach)) = judge::replay(script, facts, Some(&answer))? else {
            return Ok(());
        };
        let panels = Picture::new(script, &model, &breach.place).panels();
        Err(breach.with_panels(panels).into())
    }

    fn draw(&self, script: &Script, facts: &Vec<Fact>, answer: Option<Vec<Reply>>) -> Vec<Figure> {
        let Ok((model, breach)) = judge::replay(script, facts, answer.as_deref()) else {
            return Vec::new();
        };
        let marks = breach.map(|breach| *breach.place).unwrap_or_default();
        Picture::new(script, &model, &marks).figures()
    }

    fn live_view(
        &self,
        script: &Script,
        facts: &Vec<Fact>,
        answer: Option<Vec<Reply>>,
        settings: &ViewSettings,
    ) -> LiveView {
        live::view(script, facts, answer.as_deref(), settings).unwrap_or_default()
    }

    fn generators(&self) -> Vec<Generator<'_, Script>> {
        vec![Box::new(generate::v1::script), Box::new(generate::v2::script)]
    }

    fn simpler<'a>(&'a self, script: &'a Script) -> impl Iterator<Item = Script> + 'a {
        shrink::simpler(script).into_iter()
    }

    /// A point that is refused counts too.
    fn size(&self, script: &Script) -> Size {
        Size::of(script.calls().filter(|(_, call)| matches!(call, Call::Add(_))).count(), "node", 8)
    }

    fn junk(&self, script: &Script) -> Vec<Vec<Reply>> {
        junk::answers(script)
    }
}
