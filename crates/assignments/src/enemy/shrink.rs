//! Simpler scripts and rounds. Each has less of something, so shrinking comes to an end.

use pathgrade_sdk::Species;

use super::draws::PURPOSES;
use super::scene::{Scene, Step, USUAL_TICK};
use crate::shared::{edited, one_simpler, replaced, shorter, to_fraction};

pub(super) fn simpler(scene: &Scene) -> Vec<Scene> {
    let mut scenes = Vec::new();
    let mut offer = |change: &dyn Fn(&mut Scene)| scenes.push(edited(scene, change));
    for steps in shorter(&scene.steps).chain(joined_waits(&scene.steps)) {
        offer(&|scene| scene.steps.clone_from(&steps));
    }
    offer(&|scene| scene.species = Species::Pooka);
    offer(&|scene| scene.exit = None);
    offer(&|scene| scene.start = None);
    offer(&|scene| scene.tick = USUAL_TICK);
    (0..scene.nodes.len()).rev().for_each(|node| offer(&|scene| remove_node(scene, node)));
    shorter(&scene.links).for_each(|links| offer(&|scene| scene.links.clone_from(&links)));
    for (purpose, _) in PURPOSES {
        for list in shorter(scene.draws.list(purpose)) {
            offer(&|scene| scene.draws = scene.draws.with(purpose, list.clone()));
        }
    }
    for steps in one_simpler(&scene.steps, lesser) {
        offer(&|scene| scene.steps.clone_from(&steps));
    }
    scenes.retain(|changed| changed != scene);
    scenes
}

fn joined_waits(steps: &[Step]) -> impl Iterator<Item = Vec<Step>> {
    steps.windows(2).enumerate().filter_map(|(index, pair)| {
        let [Step::Wait(first), Step::Wait(second)] = pair else { return None };
        let both = Step::Wait(to_fraction(first + second, 100.0));
        Some([&steps[..index], &[both], &steps[index + 2..]].concat())
    })
}

fn lesser(step: &Step) -> Vec<Step> {
    match step {
        Step::Wait(seconds) => {
            let shares = [0.0, 0.5, 0.75].map(|share| (seconds * share).ceil());
            let waits = shares.into_iter().chain([seconds.ceil() - 1.0]).map(|wait| wait.max(0.5));
            waits.filter(|wait| wait < seconds).map(Step::Wait).collect()
        }
        Step::Walk(to) => vec![Step::Player(*to)],
        Step::Burrow(through) => {
            let nearer = |end: usize, other: usize| {
                let halfway =
                    |axis: usize| ((through[other][axis] - through[end][axis]) / 2.0).trunc();
                replaced(through, end, [0, 1, 2].map(|axis| through[end][axis] + halfway(axis)))
            };
            let last = through.len() - 1;
            shorter(through)
                .chain([nearer(0, 1), nearer(last, last - 1)])
                .map(Step::Burrow)
                .collect()
        }
        _ => Vec::new(),
    }
}

fn remove_node(scene: &mut Scene, node: usize) {
    let is_kept = |ends: &mut [usize; 2]| {
        let is_kept = !ends.contains(&node);
        *ends = ends.map(|end| end - usize::from(end > node));
        is_kept
    };
    scene.nodes.remove(node);
    scene.links.retain_mut(is_kept);
    scene.steps.retain_mut(|step| if let Step::Link(ends) = step { is_kept(ends) } else { true });
}
