//! The rules for the triangles and for the merged polygons.

use super::breach::{Breach, Checked, shown};
use super::floor::Floor;
use super::geometry::{
    Cell, Segment, bends, is_between, overlap, pieces, run_together, sides, turn, twice_the_area,
};

const THREE_CORNERS: &str = "A triangle has three corners.";
const SHAPE: &str = "A cell has an area, runs counter-clockwise, and repeats no corner.";
const CONVEX: &str = "A cell is convex: at each corner it turns left or goes straight on.";
const ON_THE_FLOOR: &str =
    "Every cell is on the floor, which is the canvas pulled in by the radius.";
const OFF_THE_OBSTACLES: &str = "No cell overlaps an obstacle.";
const APART: &str = "No two cells overlap.";
const COVERED: &str = "The cells cover all of the free space, even where the agent cannot get to.";
const WHOLE_SIDES: &str = "Where two cells touch along a length, that is one whole side of each.";
const MERGED: &str = "Neighbours are merged for as long as the result is convex.";

/// It keeps the judge well inside its time limit. A mesh of triangles has about a tenth of this.
const MOST_CORNERS: usize = 4000;

pub(super) fn check_triangles(floor: &Floor, triangles: &[Cell]) -> Checked {
    match triangles.iter().find(|cell| cell.len() != 3) {
        Some(cell) => {
            Err(Breach::new(THREE_CORNERS, format!("The cell {} has {}.", shown(cell), cell.len()))
                .at(cell))
        }
        None => check_mesh(floor, triangles),
    }
}

pub(super) fn check_polygons(floor: &Floor, polygons: &[Cell]) -> Checked {
    check_mesh(floor, polygons)?;
    pairs(polygons).try_for_each(|[first, second]| {
        // Without its portal, would the outline turn left at `end`? It may stay if it goes straight on.
        let turns_left = |[start, end]: Segment, one: &Cell, other: &Cell| {
            let before = bends(other).find(|bend| bend[1..] == [end, start]);
            let after = bends(one).find(|bend| bend[..2] == [start, end]);
            before.zip(after).is_some_and(|(before, after)| turn([before[0], end, after[2]]) > 0)
        };
        match sides(first).find(|&[a, b]| turns_left([a, b], first, second) && turns_left([b, a], second, first)) {
            Some(portal) => {
                let message = format!("Without the side {}, the two polygons that share it would be one convex polygon.", shown(&portal));
                Err(Breach::new(MERGED, message).at(&portal))
            }
            None => Ok(()),
        }
    })
}

pub(super) fn check_size(cells: &[Cell]) -> Checked {
    let count: usize = cells.iter().map(Vec::len).sum();
    if count > MOST_CORNERS {
        let message = format!(
            "The cells have {count} corners in all, and the limit is {MOST_CORNERS}. Do they overlap?"
        );
        return Err(Breach::new(APART, message));
    }
    Ok(())
}

fn check_mesh(floor: &Floor, cells: &[Cell]) -> Checked {
    check_size(cells)?;
    cells.iter().try_for_each(check_shape)?;
    check_places(floor, cells)?;
    check_coverage(floor, cells)?;
    pairs(cells).try_for_each(check_shared_sides)
}

fn check_shape(cell: &Cell) -> Checked {
    let (rule, fault) = match twice_the_area(cell) {
        0 => (SHAPE, "has no area"),
        ..0 => (SHAPE, "runs clockwise"),
        _ if (0..cell.len()).any(|at| cell[..at].contains(&cell[at])) => {
            (SHAPE, "repeats a corner")
        }
        // This also finds a star, which turns left at every corner and goes round twice.
        _ if sides(cell).any(|[a, b]| cell.iter().any(|&c| turn([a, b, c]) < 0)) => {
            (CONVEX, "is not convex")
        }
        _ => return Ok(()),
    };
    Err(Breach::new(rule, format!("The cell {} {fault}.", shown(cell))).at(cell))
}

fn check_places(floor: &Floor, cells: &[Cell]) -> Checked {
    if let Some(cell) = cells.iter().find(|cell| !cell.iter().all(|&it| floor.contains(it))) {
        let [low, high] = [0, 2].map(|at| shown(&floor.corners[at..=at]));
        let message =
            format!("The cell {} leaves the floor, which is from {low} to {high}.", shown(cell));
        return Err(Breach::new(ON_THE_FLOOR, message).at(cell));
    }
    for (index, pieces) in floor.obstacles.iter().map(|it| pieces(it)).enumerate() {
        if let Some(cell) = cells.iter().find(|cell| pieces.iter().any(|it| overlap(cell, it))) {
            let message = format!("The cell {} overlaps `obstacles[{index}]`.", shown(cell));
            return Err(Breach::new(OFF_THE_OBSTACLES, message).at(cell));
        }
    }
    match pairs(cells).find(|[first, second]| overlap(first, second)) {
        Some([first, second]) => {
            let message = format!("The cell {} overlaps the cell {}.", shown(first), shown(second));
            Err(Breach::new(APART, message).at(first).at(second))
        }
        None => Ok(()),
    }
}

/// Nothing overlaps, so the areas tell.
fn check_coverage(floor: &Floor, cells: &[Cell]) -> Checked {
    let free = floor.twice_the_free_area();
    let covered: i128 = cells.iter().map(|cell| twice_the_area(cell)).sum();
    if covered == free {
        return Ok(());
    }
    let outlines = cells.iter().chain(&floor.obstacles).flat_map(|it| sides(it));
    let all = Vec::from_iter(outlines.chain(sides(&floor.corners).map(|[a, b]| [b, a])));
    // Along a gap, nothing runs the other way.
    let is_bare = |&&side: &&Segment| all.iter().filter(|&&it| run_together(it, side)).count() == 1;
    let bare = Vec::from_iter(all.iter().filter(is_bare));
    let [gap, free] = [free - covered, free].map(|twice| twice as f64 / 2e6);
    let place = bare.first().map(|side| format!(" There is a gap beside {}.", shown(*side)));
    let message =
        format!("Of a free area of {free}, {gap} is not covered.{}", place.unwrap_or_default());
    Err(bare.into_iter().fold(Breach::new(COVERED, message), |breach, side| breach.at(side)))
}

fn check_shared_sides([first, second]: [&Cell; 2]) -> Checked {
    let touching = sides(first).flat_map(|a| sides(second).map(move |b| (a, b)));
    for (a, b) in touching.filter(|&(a, b)| run_together(a, b)) {
        let ends = [(a, b[0]), (a, b[1]), (b, a[0]), (b, a[1])];
        if let Some((side, corner)) = ends.into_iter().find(|&(side, it)| is_between(side, it)) {
            let message = format!(
                "The corner {} of one cell is in the middle of its neighbour's side {}.",
                shown(&[corner]),
                shown(&side)
            );
            return Err(Breach::new(WHOLE_SIDES, message).at(&side).at(&[corner]));
        }
    }
    Ok(())
}

fn pairs(cells: &[Cell]) -> impl Iterator<Item = [&Cell; 2]> {
    cells
        .iter()
        .enumerate()
        .flat_map(|(at, second)| cells[..at].iter().map(move |first| [first, second]))
}
