//! A run up to where it goes wrong, as text and as figures.

mod live;
mod replay;
mod run;
mod states;

use pathgrade_harness::{Figure, Panel, Role};
use pathgrade_sdk::Senses;

pub(super) use self::run::Picture;
use super::action::{place, tidy};
use super::timeline::{self, Phase, phases};

const MOST_LINES: usize = 8;

impl Picture<'_> {
    pub(super) fn panels(&self) -> Vec<Panel> {
        let mut panels = vec![
            self.list(self.expected_title(), self.expected, 1),
            self.list("yours", &phases(self.actions), 0),
            self.senses(),
            Panel::new("a right enemy's memory", &self.moment.memory),
        ];
        panels.retain(|panel| !panel.lines.is_empty());
        panels
    }

    pub(super) fn figures(&self) -> Vec<Figure> {
        let views = replay::views(self).into_iter().chain(self.distances());
        [states::timeline(self)].into_iter().chain(views).collect()
    }

    /// As two bars, since one tick's move is too short to see in the world.
    fn distances(&self) -> Option<Figure> {
        let [moved, due] = self.moment.distances.filter(|[moved, _]| moved.is_finite())?;
        let [yours, right] = [moved, due].map(|metres| 100.0 * (metres / moved.max(due)));
        let title = format!("The move at {} s", self.scene.seconds(self.end));
        let mut figure = Figure::new(title, [0.0; 2], [125.0, 22.0]);
        let legend = if self.scene.is_round() { "the most allowed" } else { "expected" };
        let bars =
            [(Role::Best, legend, right, due, 13.0), (Role::Theirs, "yours", yours, moved, 0.0)];
        for (role, legend, length, metres, y) in bars {
            figure.rectangle(role, legend, [0.0, y], [length.min(right), y + 9.0]);
            figure.label([length.max(right), y], format!("{} m", tidy(metres)));
        }
        let (role, legend) =
            if moved > due { (Role::Extra, "too far") } else { (Role::Missing, "fell short") };
        figure.rectangle(role, legend, [right, 0.0], [yours, 9.0]);
        Some(figure)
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
        let points = [("position", senses.position), ("player", senses.player)];
        let points = points.map(|(name, point)| format!("{name}: {}", place(point)));
        let lines = points.into_iter().chain(flags(&senses).map(|name| format!("{name}: true")));
        Panel::new(format!("senses at {} s", self.scene.seconds(self.end)), lines)
    }
}

/// The names of those that are set.
fn flags(senses: &Senses) -> impl Iterator<Item = &'static str> + use<> {
    let flags = [
        ("in_soil", senses.in_soil),
        ("pumped", senses.pumped),
        ("hit_by_rock", senses.hit_by_rock),
        ("is_last", senses.is_last),
    ];
    flags.into_iter().filter_map(|(name, is_set)| is_set.then_some(name))
}
