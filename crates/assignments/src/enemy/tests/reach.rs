//! The newest generators reach all that the handout allows.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use pathgrade_sdk::EnemyState::{self, *};
use pathgrade_sdk::Species;

use crate::enemy::action::is_final;
use crate::enemy::machine::Machine;
use crate::enemy::scene::Scene;
use crate::enemy::score::{self, Pop, Pops};
use crate::enemy::script::SCRIPTED;
use crate::enemy::world::World;
use crate::tests::{Feature, assert_reach};

const WALKING: [EnemyState; 5] = [Wander, Pursuing, EscapeWalking, Climbing, Running];
const GHOSTS: [EnemyState; 3] = [GhostEntering, GhostExiting, EscapeGhosting];
const STILL: [EnemyState; 4] = [Planning, Flashing, Breathing, Inflated];
const FINAL: [EnemyState; 3] = [Escaped, Popped, Squashed];

/// Such as `Wander: pump`: each state that a right enemy is in, with what it then meets or becomes.
fn meetings(scene: &Scene) -> HashSet<String> {
    let (mut world, mut found) = (World::new(scene), HashSet::new());
    let mut machine = Machine::new(&world);
    for _ in 0..scene.ticks() {
        let (state, before) = (machine.state(), world.senses);
        world.advance();
        let senses = world.senses;
        let stop = machine.next_stop().map(|stop| stop.point(&world));
        let gap = stop.map_or(f32::INFINITY, |stop| stop.distance(senses.position));
        let events = [
            ("pump", senses.pumped && !senses.hit_by_rock),
            ("rock", senses.hit_by_rock && !senses.pumped),
            ("rock and pump", senses.hit_by_rock && senses.pumped),
            ("last", senses.is_last),
            ("soil", senses.in_soil),
            ("put elsewhere", senses.position != before.position),
            ("player moves", senses.player != before.player),
            ("just within 1 cm", (0.008..0.01).contains(&gap)),
            ("just beyond 1 cm", (0.01..0.012).contains(&gap)),
            ("just within 0.4 m", (0.397..0.4).contains(&gap)),
            ("just beyond 0.4 m", (0.4..0.403).contains(&gap)),
        ];
        let met = events.into_iter().filter(|&(_, is_met)| is_met);
        found.extend(met.map(|(event, _)| format!("{state:?}: {event}")));
        let step = machine.tick(&world, &mut || false);
        found.extend(step.is_change.then(|| format!("{state:?}: {:?}", step.state)));
    }
    found
}

#[test]
fn scripts_put_every_state_to_every_event_and_timer() {
    let mut names = Vec::new();
    let mut pair = |states: &[EnemyState], events: &[&str]| {
        for state in states {
            names.extend(events.iter().map(|event| format!("{state:?}: {event}")));
        }
    };
    for state in [&WALKING[..], &GHOSTS, &STILL, &FINAL].concat() {
        pair(&[state], &["pump", "rock", "last", "soil", "put elsewhere"]);
        if !is_final(state) {
            pair(&[state], &["rock and pump", "player moves"]);
        }
        if !is_final(state) && state != Inflated {
            pair(&[Inflated], &[&format!("{state:?}")]);
        }
    }
    // The leeway keeps a fire from being sure to fall on the one tick of `Planning`.
    pair(&WALKING, &["Flashing"]);
    pair(&[Breathing], &["Wander", "Pursuing", "EscapeWalking", "Climbing", "Running"]);
    pair(&[Wander, Planning, Pursuing], &["EscapeWalking", "EscapeGhosting"]);
    pair(&[Planning], &["Wander", "Pursuing"]);
    pair(&[&WALKING[..], &[EscapeGhosting]].concat(), &["just within 1 cm", "just beyond 1 cm"]);
    pair(&[GhostEntering, GhostExiting], &["just within 0.4 m", "just beyond 0.4 m"]);

    // Each script is played once, for all the features.
    let played = RefCell::new(HashMap::new());
    let has = |scene: &Scene, name: &String| {
        let mut played = played.borrow_mut();
        played.entry(std::ptr::from_ref(scene)).or_insert_with(|| meetings(scene)).contains(name)
    };
    let tests = Vec::from_iter(names.iter().map(|name| move |scene: &Scene| has(scene, name)));
    let features = names.iter().zip(&tests).map(|(name, test)| (name.as_str(), test as _));
    assert_reach(&SCRIPTED, 1500, 2, &Vec::<Feature<'_, Scene>>::from_iter(features));
}

#[test]
fn scripts_are_of_every_size() {
    let longest = |scene: &Scene| {
        World::new(scene).network.segments().map(|[a, b]| a.distance(b)).fold(0.0, f32::max)
    };
    let has_hub = |scene: &Scene| World::new(scene).network.links.iter().any(|it| it.len() > 10);
    let features: [Feature<'_, Scene>; _] = [
        ("one node", &|scene| scene.nodes.len() == 1),
        ("over 128 nodes", &|scene| scene.nodes.len() > 128),
        ("a node with over 10 links", &has_hub),
        ("a link of over 40 m", &|scene| longest(scene) > 40.0),
        ("only links of under 3 m", &|scene| (1.0..3.0).contains(&longest(scene))),
        ("the shortest tick", &|scene| scene.tick == 0.02),
        ("the longest tick", &|scene| scene.tick == 0.2),
        ("the least draw", &|scene| scene.draws.link[0] == 0.0),
        ("the greatest draw", &|scene| scene.draws.link[0] == 1.0),
        ("a slanted shaft", &|scene| scene.exit.is_some_and(|it| it.cave[0] != it.shaft_top[0])),
    ];
    assert_reach(&SCRIPTED, 300, 4, &features);
}

#[test]
fn pops_stand_on_and_beside_every_limit() {
    let any = |test: fn(f32, f32) -> bool| {
        move |input: &Pops| {
            let fits = |pop: &Pop| test(pop.enemy[1], pop.player[1] - pop.enemy[1]);
            input.pops.iter().any(|pop| pop.species == Species::Fygar && fits(pop))
        }
    };
    let features: [Feature<'_, Pops>; _] = [
        ("just above 11.4", &any(|y, _| y == 11.402)),
        ("just below 11.4", &any(|y, _| y == 11.398)),
        ("just above 0.4", &any(|y, _| y == 0.402)),
        ("just below 0.4", &any(|y, _| y == 0.398)),
        ("just above -10.5", &any(|y, _| y == -10.498)),
        ("on -10.5", &any(|y, _| y == -10.5)),
        ("far above", &any(|y, _| y > 50.0)),
        ("far below", &any(|y, _| y < -50.0)),
        ("just level", &any(|_, rise| (0.747..0.75).contains(&rise.abs()))),
        ("just not level", &any(|_, rise| (0.751..0.753).contains(&rise.abs()))),
        ("exactly 0.75 apart", &any(|_, rise| rise.abs() == 0.75)),
        ("level across a floor", &any(|y, rise| rise.abs() < 0.75 && y < 0.4 && y + rise > 0.4)),
    ];
    assert_reach(&score::kind(), 40, 8, &features);
}
