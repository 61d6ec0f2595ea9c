//! The rules for the triangles and for the merged polygons.

use super::breach::{Breach, Checked, shown};
use super::coverage::{check_coverage, check_floor, check_obstacles};
use super::floor::Floor;
use super::geometry::{
    Cell, Segment, bends, is_between, length, overlap, run_together, sides, turn, twice_the_area,
};

const THREE_CORNERS: &str = "A triangle has three corners.";
const SHAPE: &str = "A cell has an area, runs counter-clockwise, and repeats no corner.";
const CONVEX: &str = "A cell is convex: at each corner it turns left or goes straight on.";
const APART: &str = "No two cells overlap.";
const WHOLE_SIDES: &str = "Where two cells touch along a length, that is one whole side of each.";
const MERGED: &str = "Neighbours are merged for as long as the result is convex.";

/// In integer units: too far out of line to be right, and too little to see.
const HAIR: f64 = 10.0;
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
                let message = format!("Without the side {}, the two polygons that share it would be one convex polygon.{}", shown(&portal), largest(polygons));
                Err(Breach::new(MERGED, message).at(&portal))
            }
            None => Ok(()),
        }
    })
}

/// A sentence, if merging seems to stop at some size.
fn largest(polygons: &[Cell]) -> &'static str {
    match polygons.iter().map(Vec::len).max() {
        Some(3) => " Every polygon is still a triangle.",
        Some(4) => " No polygon has more than four corners.",
        Some(5) => " No polygon has more than five corners.",
        _ => "",
    }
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
    check_floor(floor, cells)?;
    check_obstacles(floor, cells)?;
    pairs(cells).try_for_each(check_apart)?;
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
            let is_slight = |bend @ [a, _, c]: [_; 3]| -turn(bend) as f64 <= HAIR * length([a, c]);
            (
                CONVEX,
                if bends(cell).all(is_slight) {
                    "is not convex, if only by a hair"
                } else {
                    "is not convex"
                },
            )
        }
        _ => return Ok(()),
    };
    Err(Breach::new(rule, format!("The cell {} {fault}.", shown(cell))).at(cell))
}

fn check_apart([first, second]: [&Cell; 2]) -> Checked {
    if overlap(first, second) {
        let message = format!("The cell {} overlaps the cell {}.", shown(first), shown(second));
        return Err(Breach::new(APART, message).at(first).at(second));
    }
    Ok(())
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
