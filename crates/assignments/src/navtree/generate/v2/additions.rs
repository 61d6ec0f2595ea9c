//! Scripts that only add points.

use pathgrade_harness::Random;

use super::draft::{Draft, moved, place};
use super::maps;

/// A right solution may visit every chunk that the spacing reaches, so this bounds its time.
const WIDEST_SPACING_IN_CHUNKS: f64 = 10.5;

/// On each face of the bounds, just either side of it, and up to a chunk beyond it.
pub(super) fn faces(random: &mut Random) -> Draft<'_> {
    let chunks = maps::chunks(random);
    let mut draft = Draft::on_any_map(random, chunks);
    draft.map.agent = draft.random.pick(&[maps::LEAST, 1.0]);
    for axis in 0..3 {
        for (corner, outwards) in draft.map.bounds.into_iter().zip([-1.0, 1.0]) {
            let beyond = draft.share() * draft.map.chunk_width(axis);
            for offset in [0.0, draft.gap(), -draft.gap(), beyond] {
                let mut place = draft.anywhere();
                place[axis] = f64::from(corner[axis]) + outwards * offset;
                draft.add(place);
            }
        }
    }
    draft
}

/// Round one node after another: points that are too near, and then one that has just enough room.
pub(super) fn spacing(random: &mut Random) -> Draft<'_> {
    let chunks = [(); 3].map(|()| random.pick(&[3, 6, 12, 25]));
    let mut draft = Draft::on_any_map(random, chunks);
    let width = maps::narrowest_width(&draft.map);
    let widest = width * WIDEST_SPACING_IN_CHUNKS;
    let spacing = match draft.random.one_in(3) {
        true => draft.random.pick(&[0.01, 0.05, 0.3125, 1.25, 50.0_f64]).min(widest),
        false => width * draft.random.pick(&[0.625, 1.25, 1.45, 2.5, 3.4, 5.0, 10.5]),
    };
    draft.map.spacing = maps::length(spacing);
    let spacing = f64::from(draft.map.spacing);
    for _ in 0..6 {
        let chunk = draft.chunk();
        let start = draft.beside_walls(chunk);
        // Round numbers let a later point lie at exactly the spacing.
        let is_round = draft.random.one_in(3);
        draft.add(if is_round { start.map(|at| (at * 16.0).round() / 16.0) } else { start });
        let newest = draft.nodes.last().copied().filter(|_| is_round || draft.random.one_in(2));
        let centre = place(newest.unwrap_or_else(|| draft.node()));
        let nearer = [draft.gap(), draft.gap(), draft.gap(), spacing * draft.share()];
        for by in nearer {
            let direction = draft.direction();
            draft.add(moved(centre, direction, spacing - by));
        }
        if is_round {
            let mut direction = draft.random.pick(&[[1.0, 0.0, 0.0], [0.6, 0.8, 0.0]]);
            direction.rotate_left(draft.random.below(3));
            let length = spacing * draft.sign();
            draft.add(moved(centre, direction, length));
        }
        let (direction, gap) = (draft.direction(), draft.gap());
        draft.add(moved(centre, direction, spacing + gap));
    }
    draft
}
