//! A run up to where it goes wrong, as text and as figures.

mod replay;
mod states;

use pathgrade_harness::{Figure, Mistake, Panel};

use super::action::{Action, place};
use super::rules::Breach;
use super::scene::Scene;
use super::stage::Stage;
use super::timeline::{self, Phase, phases};

const MOST_LINES: usize = 8;

pub(super) struct Picture<'a> {
    scene: &'a Scene,
    expected: &'a [Phase],
    /// Empty after a crash.
    actions: &'a [Action],
    breach: Option<&'a Breach>,
    /// The last tick that matters.
    end: usize,
}

impl<'a> Picture<'a> {
    pub(super) fn new(
        scene: &'a Scene,
        expected: &'a [Phase],
        actions: &'a [Action],
        breach: Option<&'a Breach>,
    ) -> Self {
        let whole = || if scene.is_round() { super::round::length(scene) } else { scene.ticks() };
        let end = breach.map_or_else(whole, |breach| breach.tick).max(1);
        Self { scene, expected, actions, breach, end }
    }

    pub(super) fn mistake(&self, breach: &Breach) -> Mistake {
        let mut panels = vec![
            self.list(self.expected_title(), self.expected, 1),
            self.list("yours", &phases(self.actions), 0),
            self.senses(),
            Panel::new("a right enemy's memory", &breach.memory),
        ];
        panels.retain(|panel| !panel.lines.is_empty());
        Mistake::new(breach.rule, breach.message.clone()).with_panels(panels)
    }

    pub(super) fn figures(&self) -> Vec<Figure> {
        [states::timeline(self)].into_iter().chain(replay::views(self)).collect()
    }

    /// In a round, many runs are right.
    fn expected_title(&self) -> &'static str {
        if self.scene.is_round() { "one right run" } else { "expected" }
    }

    /// The last few changes so far, and `ahead` more.
    fn list(&self, title: &str, phases: &[Phase], ahead: usize) -> Panel {
        let so_far = phases.iter().take_while(|phase| phase.tick <= self.end).count();
        let skipped = so_far.saturating_sub(MOST_LINES);
        let shown = phases.iter().take(so_far + ahead).skip(skipped);
        let gap = (skipped > 0).then(|| format!("({skipped} earlier)"));
        Panel::new(
            title,
            gap.into_iter().chain(shown.map(|phase| timeline::line(self.scene, phase))),
        )
    }

    fn senses(&self) -> Panel {
        let senses = self.run(|_| {}).senses;
        let flags = [
            ("in_soil", senses.in_soil),
            ("pumped", senses.pumped),
            ("hit_by_rock", senses.hit_by_rock),
            ("is_last", senses.is_last),
        ];
        let points = [("position", senses.position), ("player", senses.player)];
        let points = points.map(|(name, point)| format!("{name}: {}", place(point)));
        let flags = flags.into_iter().filter(|&(_, is_set)| is_set);
        let lines = points.into_iter().chain(flags.map(|(name, _)| format!("{name}: true")));
        Panel::new(format!("senses at {} s", self.scene.seconds(self.end)), lines)
    }

    /// Shows `watch` the start of each tick, and leaves the stage at the start of the last.
    fn run(&self, mut watch: impl FnMut(&Stage<'_>)) -> Stage<'a> {
        let mut stage = Stage::new(self.scene);
        for index in 0..self.end {
            stage.advance();
            watch(&stage);
            if let Some(action) = self.actions.get(index).filter(|_| stage.tick < self.end) {
                stage.follow(action.position);
            }
        }
        stage
    }
}
