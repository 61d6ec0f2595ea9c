//! Scripts that ask for links, and so have their sweeps judged too.

use pathgrade_harness::Random;

use super::draft::{Draft, moved, place};
use super::maps;
use crate::navtree::map::Chunk;
use crate::navtree::script::Step;

/// With no soil, the links show which chunk each node joined.
pub(super) fn beside_walls(random: &mut Random) -> Draft<'_> {
    let chunks = maps::chunks(random);
    let mut draft = Draft::on_any_map(random, chunks);
    draft.steps.push(Step::Hollow);
    let middle = draft.chunk();
    for _ in 0..draft.random.within(14..=22) {
        let reach = draft.random.pick(&[1, 2]);
        let chunk = draft.chunk_near(middle, reach);
        let at = draft.beside_walls(chunk);
        draft.add(at);
        if draft.random.one_in(6) {
            // A link that is about as short as any can be.
            let direction = draft.direction();
            draft.add(moved(at, direction, 0.012));
        }
    }
    draft.steps.push(Step::Links);
    draft
}

/// Pairs of neighbours all over the map, where a faulty numbering takes one chunk for another.
pub(super) fn scattered(random: &mut Random) -> Draft<'_> {
    let length = random.pick(&[18, 40, 50, 50]);
    let breadth = random.pick(&[3, 3, 12]);
    let chunks = maps::row(random, length, breadth);
    let mut draft = Draft::on_any_map(random, chunks);
    draft.steps.push(Step::Hollow);
    for _ in 0..18 {
        let chunk = draft.chunk();
        for chunk in [chunk, draft.chunk_near(chunk, 1)] {
            let at = draft.within(chunk);
            draft.add(at);
        }
    }
    draft.steps.push(Step::Links);
    draft
}

/// Nodes wait in soil through many additions. Then it goes, a little at a time.
pub(super) fn dug_later(random: &mut Random) -> Draft<'_> {
    let length = 1 + random.below(5);
    let chunks = maps::row(random, length, 3);
    let mut draft = Draft::on_any_map(random, chunks);
    let spacing = maps::narrowest_width(&draft.map) * draft.random.pick(&[0.0, 0.05, 0.2]);
    draft.map.spacing = maps::length(spacing);
    let home = draft.chunk();
    for _ in 0..draft.random.pick(&[2, 4, 12, 22]) {
        add_near(&mut draft, home, 0);
    }
    for _ in 0..6 {
        add_near(&mut draft, home, 1);
    }
    for round in 0..5 {
        let node = draft.node();
        let chunk = draft.map.chunk_of(node);
        if round == 3 {
            draft.steps.push(Step::Hollow);
        } else {
            let other = draft.node_near(chunk);
            draft.tunnel(node, other);
        }
        // A refusal links nothing, and nor does an addition next door.
        let (direction, spacing) = (draft.direction(), f64::from(draft.map.spacing));
        draft.add(moved(place(node), direction, spacing / 2.0));
        add_near(&mut draft, chunk, 1);
        draft.steps.extend((round % 2 == 1).then_some(Step::Links));
        add_near(&mut draft, chunk, 0);
        draft.steps.push(Step::Links);
    }
    draft
}

fn add_near(draft: &mut Draft<'_>, chunk: Chunk, reach: usize) {
    let chunk = draft.chunk_near(chunk, reach);
    let at = draft.within(chunk);
    draft.add(at);
}
