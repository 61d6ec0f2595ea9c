//! Holds the SDK's aids for unit tests to answers that are found in other ways.

use std::panic::{UnwindSafe, catch_unwind};

use fastrand::Rng;
use pathfinding::prelude::dijkstra;
use pathgrade_sdk::prelude::*;
use pathgrade_sdk::testing::{TestGraph, TestSearch, TestTerrain, TestWorld};

const WINDOW: LegWindow = LegWindow { width: 40.0, height: 30.0, rows: 3, columns: 4 };

/// One-way moves, loops, repeated moves and free ones.
#[test]
fn the_search_gives_a_cheapest_path() {
    let mut random = Rng::with_seed(4);
    for _ in 0..2000 {
        let any = |random: &mut Rng| LegCell::new(random.usize(..3), random.usize(..4));
        let all =
            Vec::from_iter((0..30).map(|_| (any(&mut random), any(&mut random), random.u8(..4))));
        let (start, goal) = (any(&mut random), any(&mut random));
        let from = |cell| all.iter().filter(move |it| it.0 == cell).map(|it| (it.1, it.2));
        let least = |cell| dijkstra(&cell, |&cell| from(cell), |&it| it == goal).map(|it| it.1);

        let search = TestSearch::new(WINDOW);
        let moves = |cell| from(cell).map(|(to, cost)| (to, f32::from(cost))).collect();
        let path = search.find_path(start, goal, &moves, &|cell| least(cell).unwrap_or(99).into());
        let step = |pair: &[LegCell]| from(pair[0]).filter(|it| it.0 == pair[1]).min().unwrap().1;
        let walked =
            path.map(|path| (path[0], path[path.len() - 1], path.windows(2).map(step).sum()));
        assert_eq!(walked, least(start).map(|cost| (start, goal, cost)));
        assert_eq!(search.overestimated(), []);
    }
}

#[test]
fn a_sweep_is_clear_if_the_agent_fits_at_every_small_step() {
    let (mut random, mut terrain, mut blocked) = (Rng::with_seed(5), TestTerrain::open(), 0);
    terrain.add_soil(Vec3::new(-1.0, -1.0, -1.0), Vec3::new(1.0, 1.0, 1.0));
    for _ in 0..2000 {
        // Halves often touch the block, and cannot overlap it for less than a step.
        let [a, b] = [(); 2].map(|()| Vec3::from([(); 3].map(|()| random.i8(-6..7) as f32 / 2.0)));
        let fits = |step: u16| {
            let centre = a + (b - a) * (f32::from(step) / 512.0);
            centre.to_array().iter().any(|along| along.abs() >= 1.5)
        };
        let is_clear = (0..=512).all(fits);
        assert_eq!(
            [terrain.can_sweep(a, b), terrain.can_sweep(b, a)],
            [is_clear; 2],
            "{a:?} {b:?}"
        );
        blocked += usize::from(!is_clear);
    }
    assert!((500..1500).contains(&blocked), "{blocked}");
}

#[test]
fn a_mistake_in_a_test_is_named() {
    #[track_caller]
    fn refuses<T>(test: impl FnOnce() -> T + UnwindSafe, words: &str) {
        let message = catch_unwind(test).err().unwrap().downcast::<String>().unwrap();
        assert!(message.contains(words), "{message}");
    }
    let origin = LegCell::new(0, 0);
    let search = |window, to, cost| {
        TestSearch::new(window).find_path(origin, origin, &|_| vec![(to, cost)], &|_| 0.0)
    };
    refuses(|| TestGraph::from_map(&["..", "."]), "must have 2 cells");
    refuses(|| TestGraph::from_map(&["S."]), "only `.` and `#`");
    refuses(|| TestGraph::new(&[(0.0, 0.0)], &[(0, 1)]), "no node 1 among 1");
    refuses(|| TestWorld::new(&[], &[]).with_draws(Draw::Fire, &[1.0]), "under 1");
    refuses(|| search(WINDOW, LegCell::new(0, 4), 1.0), "outside a window of 3 rows");
    refuses(|| search(WINDOW, origin, -1.0), "cannot cost -1");
    refuses(|| search(LegWindow { rows: 200, ..WINDOW }, origin, 1.0), "500 cells or nodes");
}
