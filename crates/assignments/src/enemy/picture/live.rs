//! A script or a round in the playground: every tick plays, and every point can be dragged.

use pathgrade_harness::Role;
use pathgrade_harness::live::{Frame, Handle, LiveFigure, LiveView, Replay, ReplayMoment};
use pathgrade_sdk::{Senses, Vec3};

use super::replay::{Ground, VIEWS, blank, draw_heading, flatten};
use super::run::Picture;
use super::states;
use crate::enemy::action::place;
use crate::enemy::world::World;

const PLACES: [&str; 12] = [
    "nodes/*",
    "start",
    "player",
    "exit/cave",
    "exit/shaft_top",
    "exit/border",
    "steps/*/player",
    "steps/*/walk",
    "steps/*/at",
    "steps/*/dig",
    "steps/*/cave/at",
    "steps/*/burrow/*",
];
/// In metres. An enemy that asks to go further from the origin is not followed there.
const FURTHEST: f32 = 100.0;
const LONGEST_REPLAY: f32 = 30.0;

/// What the enemy is told at the start of a tick, and the step that the tick belongs to.
type Tick = (Senses, usize);

impl Picture<'_> {
    /// `length` is in ticks.
    pub(in crate::enemy) fn live_view(&self, length: usize) -> LiveView {
        let mut world = World::new(self.scene);
        let (mut ticks, mut grounds) = (Vec::<Tick>::new(), vec![(0, Ground::of(&world))]);
        for index in 0..length {
            world.advance();
            ticks.push((world.senses, world.step));
            if !grounds[grounds.len() - 1].1.is_still_that_of(&world) {
                grounds.push((index, Ground::of(&world)));
            }
            let wanted = self.actions.get(index).map(|action| action.position);
            wanted
                .filter(|to| to.iter().all(|at| at.abs() < FURTHEST))
                .inspect(|&to| world.follow(to));
        }
        let mistake = self.moment.is_mistake.then(|| self.end.min(length).saturating_sub(1));
        let visited = Vec::from_iter(ticks.iter().flat_map(|(at, _)| [at.position, at.player]));
        let is_flat =
            visited.iter().chain(&world.network.points).all(|at| at.y == self.scene.player[1]);

        let mut view = LiveView::default();
        for (title, up) in VIEWS.into_iter().take(if is_flat { 1 } else { 2 }) {
            let mut figure = LiveFigure::from(blank(&world, title, up, &visited));
            let ends = grounds.iter().skip(1).map(|(from, _)| *from).chain([length]);
            for ((from, ground), until) in grounds.iter().zip(ends) {
                figure.during(*from..until, |part| ground.draw(part, &world, up));
            }
            self.draw_actors(&mut figure, &ticks, mistake, up);
            view.figures.push(figure);
        }
        view.figures.push(states::timeline(self).into());
        let frame = Frame::from_above(0.25, [f32::MIN, f32::MAX], 1.0);
        view.editor.handles = PLACES.map(|place| Handle::point(place, frame)).into();
        view.replay = Some(Replay {
            moments: ticks
                .iter()
                .enumerate()
                .map(|(index, tick)| self.in_words(index, tick))
                .collect(),
            seconds: (self.scene.seconds(length) as f32).min(LONGEST_REPLAY),
            is_loop: false,
            mistake,
        });
        view
    }

    fn draw_actors(
        &self,
        figure: &mut LiveFigure,
        ticks: &[Tick],
        mistake: Option<usize>,
        up: usize,
    ) {
        let flat = |point: Vec3| flatten(point, up);
        for (index, (senses, _)) in ticks.iter().enumerate() {
            figure.during(index..index + 1, |part| {
                part.dot(Role::Wall, "the player", flat(senses.player))
            });
        }
        if let Some((index, (senses, _))) = mistake.and_then(|at| Some((at, ticks.get(at)?))) {
            figure.during(index..index + 1, |part| {
                part.line(
                    Role::Best,
                    "the right heading",
                    self.moment.heading.into_iter().flatten().map(flat),
                );
            });
            figure.during(index..ticks.len(), |part| {
                part.dot(Role::Extra, "the first mistake", flat(senses.position));
            });
        }
        for (index, ((senses, _), action)) in ticks.iter().zip(self.actions).enumerate() {
            figure.during(index..index + 1, |part| {
                draw_heading(part, senses.position, action, up);
                part.dot(Role::Theirs, "your enemy", flat(senses.position));
                part.label(
                    flat(senses.position),
                    format!("    {:?}", action.state).replace(' ', "\u{a0}"),
                );
            });
        }
    }

    fn in_words(&self, index: usize, (senses, step): &Tick) -> ReplayMoment {
        let state =
            self.actions.get(index).map_or("No answer".to_owned(), |it| format!("{:?}", it.state));
        let flags: String = super::flags(senses).map(|name| format!(", `{name}`")).collect();
        let state = format!("{state}, at {} m, in step {step}{flags}", place(senses.position));
        ReplayMoment { clock: format!("{:.2} s", self.scene.seconds(index + 1)), state }
    }
}
