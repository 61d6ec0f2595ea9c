//! Runs that are right but for one piece of nonsense.

use super::action::Action;

pub(super) fn answers(right: &[Action]) -> Vec<Vec<Action>> {
    let moved_to = |index: usize, at: f32| {
        let mut actions = right.to_vec();
        actions[index].position = [at; 3];
        actions
    };
    let last = right.len() - 1;
    vec![
        Vec::new(),
        [right, &right[last..]].concat(),
        moved_to(0, f32::MAX),
        moved_to(last / 2, f32::NEG_INFINITY),
        moved_to(last, f32::NAN),
    ]
}
