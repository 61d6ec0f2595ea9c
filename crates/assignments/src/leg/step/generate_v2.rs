//! Version 2 of the random steps: near ties, long detours, and every way to list waypoints.

use pathgrade_harness::Random;

use super::task::{MOST_WAYPOINTS, Task, map};
use crate::leg::cell_map::{CellMap, CellState};
use crate::leg::generate_v2::{counts, setup, tenths};
use crate::leg::given::GivenLeg;
use crate::leg::setup::Setup;
use crate::leg::window::{Cell, Window};

/// Of the cells to search, over all of a step's stretches. It keeps grading quick.
const MOST_SEARCHED: usize = 300;

/// Numbers of straight moves and of diagonal ones that are nearly as long as each other.
const NEAR_TIES: [[usize; 2]; 6] = [[10, 7], [14, 10], [24, 17], [24, 17], [34, 24], [58, 41]];

pub(super) fn task(random: &mut Random) -> Task {
    match random.below(16) {
        0 | 1 => race(random),
        2 => switchbacks(random),
        3..=5 => cramped(random),
        6..=8 => scattered(within_reach(counts(random), random), None, random),
        _ => {
            let (setup, aimed) = setup(random);
            scattered(setup, Some(aimed), random)
        }
    }
}

/// Two corridors join opposite corners, and one is a hair shorter. The first runs along two sides.
/// The second slants and then zigzags, so it has more diagonal moves and fewer straight ones.
fn race(random: &mut Random) -> Task {
    let [straight, diagonal] = random.pick(&NEAR_TIES);
    let slant = straight - diagonal;
    let spare = 62 - diagonal;
    let lead = random.pick(&[1, 2, spare.min(8), spare]);
    let [bottom, right] = [slant + 2, lead + diagonal + 1];
    let is_free = |[row, column]: Cell| {
        let second = match column.saturating_sub(lead) {
            along if along <= slant => along,
            along if along <= diagonal => slant - (along - slant) % 2,
            _ => slant + 1,
        };
        column == 0 || row == bottom || row == second
    };
    let (start, goal) = ([0, 0], [bottom, right]);
    turned([bottom + 1, right + 1], is_free, &[start, goal, start], random)
}

/// One corridor that winds to and fro, so its ends are much further apart than they look.
fn switchbacks(random: &mut Random) -> Task {
    let (lanes, columns) = match random.below(8) {
        0 => (17, 64),
        1..=4 => (2, random.pick(&[16, 40, 64])),
        _ => (random.within(3..=8) as usize, random.within(4..=40) as usize),
    };
    let gap = |row: usize| if row % 4 == 1 { columns - 1 } else { 0 };
    let is_free = |[row, column]: Cell| row % 2 == 0 || column == gap(row);
    let rows = 2 * lanes - 1;
    let ends = [[0, 0], [rows - 1, gap(rows)]];
    turned([rows, columns], is_free, &ends, random)
}

/// A few cells, so that waypoints repeat, are neighbours, and fail for several reasons at once.
fn cramped(random: &mut Random) -> Task {
    let [rows, columns] = [1..=3, 2..=6].map(|range| random.within(range) as usize);
    let window =
        Window { width: columns as f32 * 100.0, height: rows as f32 * 100.0, rows, columns };
    let cells = Vec::from_iter(window.cells());
    let hip = window.centre(random.pick(&cells)).map(|at| at as f32);
    let [thigh, calf] = random.pick(&[[120.0, 120.0], [160.0, 160.0], [200.0, 130.0]]);
    let leg = GivenLeg { hip, thigh, calf, ..GivenLeg::default() };
    let map = map(window, |_| !random.one_in(3));
    let mut task = Task { leg, window, map, waypoints: Vec::new() };

    let (states, mut open) = (task.cell_map(), cells.clone());
    open.retain(|&cell| states.at(cell) == CellState::Open);
    for index in 0..random.within(1..=7) {
        let is_anywhere = open.is_empty() || random.one_in(if index < 2 { 8 } else { 2 });
        let cell = random.pick(if is_anywhere { &cells } else { &open });
        task.waypoints.extend(vec![cell; random.pick(&[1, 1, 2])]);
    }
    task
}

/// Mirrors a picture and swaps its rows with its columns, or not, and puts it all within reach.
fn turned(
    counts: [usize; 2],
    is_free: impl Fn(Cell) -> bool,
    waypoints: &[Cell],
    random: &mut Random,
) -> Task {
    let (mirrors, order) = ([(); 2].map(|()| random.one_in(2)), random.pick(&[[0, 1], [1, 0]]));
    let swapped = |pair: [usize; 2]| order.map(|axis| pair[axis]);
    let mirrored = |cell: Cell| {
        [0, 1].map(|axis| if mirrors[axis] { counts[axis] - 1 - cell[axis] } else { cell[axis] })
    };
    let Setup { leg, window } = within_reach(swapped(counts), random);
    let map = map(window, |cell| is_free(mirrored(swapped(cell))));
    let waypoints = waypoints.iter().map(|&cell| swapped(mirrored(cell))).collect();
    Task { leg, window, map, waypoints }
}

/// A window of any shape, with a leg that reaches all of it.
fn within_reach([rows, columns]: [usize; 2], random: &mut Random) -> Setup {
    let most = random.pick(&[30, 600, 9000]);
    let [width, height] = [(); 2].map(|()| tenths(10, most, random));
    let hip = [width, height].map(|side| tenths(0, side as i32, random));
    let link = ((width + height) * 0.55).round();
    let leg = GivenLeg { hip, thigh: link, calf: link, ..GivenLeg::default() };
    Setup { leg, window: Window { width, height, rows, columns } }
}

/// Blocks at random, with now and then a wall. A waypoint is often on the cell that is `aimed` at.
fn scattered(Setup { leg, window }: Setup, aimed: Option<Cell>, random: &mut Random) -> Task {
    let percent = random.pick(if aimed.is_some() { &[0, 10, 25] } else { &[20, 32, 42] });
    let axis = random.below(2);
    let wall = random.one_in(3).then(|| random.below([window.rows, window.columns][axis]));
    let gaps = random.pick(&[0, 20]);
    let map = map(window, |cell| {
        let free = if wall == Some(cell[axis]) { gaps } else { 100 - percent };
        Some(cell) == aimed || random.below(100) < free
    });
    let mut task = Task { leg, window, map, waypoints: Vec::new() };

    let states = task.cell_map();
    let open = Vec::from_iter(window.cells().filter(|&cell| states.at(cell) == CellState::Open));
    // With little room there are no waypoints, and the case is drawn again.
    if open.len() < (window.rows * window.columns).min(12) {
        return task;
    }
    let region = region(window, &states, random.pick(&open));
    task.waypoints = tour(&region, random);
    let last = task.waypoints.len() - 1;
    if let Some(aimed) = aimed.filter(|_| random.one_in(2)) {
        task.waypoints[random.within(last.min(1) as i32..=last as i32) as usize] = aimed;
    }
    if random.one_in(3) {
        spoil(&mut task, &states, &region, random);
    }
    task
}

/// Waypoints that can all be got to. Some repeat an earlier one, or a whole earlier stretch.
fn tour(region: &[Cell], random: &mut Random) -> Vec<Cell> {
    let count = random.pick(&[1, 2, 3, 5, 7, 9, 12, MOST_WAYPOINTS, MOST_WAYPOINTS]);
    let count = count.min(2 + MOST_SEARCHED / region.len());
    let mut waypoints = vec![random.pick(region)];
    while waypoints.len() < count {
        let back = |steps: usize| waypoints[waypoints.len().saturating_sub(steps)];
        let next = match random.below(12) {
            0 => back(1),
            1 => back(2),
            2 => random.pick(&waypoints),
            _ => random.pick(region),
        };
        waypoints.push(next);
    }
    if count > 3 && random.one_in(2) {
        waypoints[count - 1] = waypoints[random.below(2) * random.below(count - 2)];
    }
    waypoints
}

/// Puts one to three waypoints where the foot cannot get to them, each for a reason of its own.
fn spoil(task: &mut Task, states: &CellMap, region: &[Cell], random: &mut Random) {
    let last = task.waypoints.len() - 1;
    let mut index = random.within(last as i32 / 3..=last as i32) as usize;
    let outside = Vec::from_iter(task.window.cells().filter(|cell| !region.contains(cell)));
    let mut reasons = [CellState::Open, CellState::Blocked, CellState::OutOfReach];
    reasons.rotate_left(random.pick(&[0, 0, 1, 2]));
    for reason in reasons {
        let before = task.waypoints[index.saturating_sub(1)];
        let mut choices = outside.clone();
        choices.retain(|&cell| states.at(cell) == reason);
        // Next to the waypoint before, or in line with it, a solution may not think to search.
        if random.one_in(2) {
            choices.sort_by_key(|cell| cell[0].abs_diff(before[0]) + cell[1].abs_diff(before[1]));
            choices.truncate(2);
        }
        if !choices.is_empty() {
            let (cell, end) = (random.pick(&choices), last.min(index + random.below(2)));
            task.waypoints[index..=end].fill(cell);
            index = end + 1;
        }
        if index > last {
            break;
        }
    }
}

/// The cells that are surely usable and have a route to `start`.
fn region(window: Window, states: &CellMap, start: Cell) -> Vec<Cell> {
    let mut is_found = vec![vec![false; window.columns]; window.rows];
    let (mut found, mut waiting) = (Vec::new(), vec![start]);
    while let Some(cell @ [row, column]) = waiting.pop() {
        if states.at(cell) == CellState::Open && !is_found[row][column] {
            is_found[row][column] = true;
            found.push(cell);
            let near = |at: usize| at.saturating_sub(1)..=at + 1;
            waiting.extend(near(row).flat_map(|row| near(column).map(move |column| [row, column])));
        }
    }
    found
}
