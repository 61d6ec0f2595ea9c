//! Answers that are right but for one piece of nonsense.

use std::mem::discriminant;

use super::ask::{ClaimedNode, Reply};
use super::facts;
use super::script::Script;
use crate::shared::{miscounted, replaced};

pub(super) fn answers(script: &Script) -> Vec<Vec<Reply>> {
    let right: Vec<Reply> = facts::solve(script).into_iter().map(|(_, reply)| reply).collect();
    let mut answers = miscounted(&right, Reply::Nearest(None));
    let mut spoilt = Vec::new();
    // The last call of each function, when the tree is at its largest.
    for (index, reply) in right.iter().enumerate().rev() {
        if !spoilt.contains(&discriminant(reply)) {
            spoilt.push(discriminant(reply));
            answers.extend(nonsense(reply).into_iter().map(|junk| replaced(&right, index, junk)));
        }
    }
    answers
}

fn nonsense(right: &Reply) -> Vec<Reply> {
    match right {
        Reply::Add { accepted, .. } => {
            vec![Reply::Add { accepted: !accepted, stray: None }, Reply::Path(None)]
        }
        Reply::Links(lists) => {
            let everywhere = |link| Reply::Links(vec![vec![link]; lists.len().max(1)]);
            [(-1, 1.0), (ClaimedNode::MAX, 1.0), (1, f64::NAN)].map(everywhere).into()
        }
        Reply::Nearest(_) => [-1, ClaimedNode::MAX].map(|node| Reply::Nearest(Some(node))).into(),
        Reply::Path(_) => [vec![], vec![ClaimedNode::MIN], vec![0; 10_000]]
            .map(|path| Reply::Path(Some(path)))
            .into(),
    }
}
