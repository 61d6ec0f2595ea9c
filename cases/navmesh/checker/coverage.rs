//! The rules for what the cells cover. A message also says what kind of place is wrong, since each
//! kind has other causes.

use pathgrade_sdk::checker::*;

use super::breach::{Breach, Checked, shown};
use super::floor::Floor;
use super::geometry::{
    Cell, Segment, cross, length, overlap, pieces, run_together, sides, twice_the_area,
};

const ON_THE_FLOOR: &str =
    "Every cell is on the floor, which is the canvas pulled in by the radius.";
const OFF_THE_OBSTACLES: &str = "No cell overlaps an obstacle.";
const COVERED: &str = "The cells cover all of the free space, even where the agent cannot get to.";

/// In integer units. A gap that is no wider cannot be seen in the picture.
const SLIVER: f64 = 10.0;

pub(super) fn check_floor(floor: &Floor, cells: &[Cell]) -> Checked {
    let Some(cell) = cells.iter().find(|cell| !cell.iter().all(|&it| floor.contains(it))) else {
        return Ok(());
    };
    let [low, high] = [0, 2].map(|at| shown(&floor.corners[at..=at]));
    let edges = misplaced_edges(floor, cells).unwrap_or_default();
    let message =
        format!("The cell {} leaves the floor, which is from {low} to {high}.{edges}", shown(cell));
    Err(Breach::new(ON_THE_FLOOR, message).at(cell))
}

pub(super) fn check_obstacles(floor: &Floor, cells: &[Cell]) -> Checked {
    let overlaps = floor.obstacles.iter().enumerate().flat_map(|(index, obstacle)| {
        let pieces = pieces(obstacle);
        let over = cells.iter().filter(move |cell| pieces.iter().any(|it| overlap(cell, it)));
        over.map(move |cell| (kind_of_overlap(cell, obstacle), index, cell))
    });
    let Some(((_, kind), index, cell)) = overlaps.min_by_key(|((rank, _), ..)| *rank) else {
        return Ok(());
    };
    let kind = misplaced_edges(floor, cells).unwrap_or(format!(" {kind}"));
    let message = format!("The cell {} overlaps `obstacles[{index}]`.{kind}", shown(cell));
    Err(Breach::new(OFF_THE_OBSTACLES, message).at(cell))
}

/// With its rank. The first says the most about the cause.
fn kind_of_overlap(cell: &Cell, obstacle: &Cell) -> (u8, &'static str) {
    match () {
        () if cell.len() == obstacle.len() && obstacle.iter().all(|it| cell.contains(it)) => {
            (0, "It is that very obstacle.")
        }
        () if sides(cell).any(|side| sides(obstacle).any(|wall| cross(side, wall))) => {
            (3, "One of its sides crosses one of the obstacle's.")
        }
        () if obstacle.iter().all(|&corner| point_in_polygon(cell, corner)) => {
            (1, "The whole obstacle is inside it.")
        }
        () => (
            2,
            "One of its sides runs through the obstacle, and crosses none of the obstacle's sides.",
        ),
    }
}

/// Nothing overlaps, so the areas tell.
pub(super) fn check_coverage(floor: &Floor, cells: &[Cell]) -> Checked {
    let free = floor.twice_the_free_area();
    let covered: i128 = cells.iter().map(|cell| twice_the_area(cell)).sum();
    if covered == free {
        return Ok(());
    }
    let outlines = cells.iter().chain(&floor.obstacles).flat_map(|it| sides(it));
    let all = Vec::from_iter(outlines.chain(sides(&floor.corners).map(|[a, b]| [b, a])));
    // Along a gap, nothing runs the other way.
    let is_bare = |&side: &Segment| all.iter().filter(|&&it| run_together(it, side)).count() == 1;
    let bare = Vec::from_iter(all.iter().copied().filter(is_bare));
    let kind =
        misplaced_edges(floor, cells).or_else(|| kind_of_gap(floor, cells, &bare, free - covered));
    let [gap, free] = [free - covered, free].map(|twice| twice as f64 / 2e6);
    let place = bare.first().map(|side| format!(" There is a gap beside {}.", shown(side)));
    let [place, kind] = [place, kind].map(Option::unwrap_or_default);
    let message = format!("Of a free area of {free}, {gap} is not covered.{place}{kind}");
    Err(bare.iter().fold(Breach::new(COVERED, message), |breach, side| breach.at(side)))
}

/// A sentence, if the mesh is laid over another rectangle than the floor.
fn misplaced_edges(floor: &Floor, cells: &[Cell]) -> Option<String> {
    let corners = cells.concat();
    let is_given =
        |at: &IVec2| floor.corners.contains(at) || floor.obstacles.iter().any(|it| it.contains(at));
    type Outwards = fn(IVec2) -> i64;
    let edges: [(&str, Outwards); 4] = [
        ("left", |at| -i64::from(at.x)),
        ("bottom", |at| -i64::from(at.y)),
        ("right", |at| at.x.into()),
        ("top", |at| at.y.into()),
    ];
    let mut misplaced = Vec::new();
    for (name, outwards) in edges {
        let own = corners.iter().copied().filter(|at| !is_given(at)).map(outwards).max()?;
        let error = own - floor.corners.into_iter().map(outwards).max()?;
        // The two corners at that edge may both be the obstacles'.
        let is_there =
            corners.iter().any(|&at| floor.corners.contains(&at) && outwards(at) == own - error);
        if error != 0 && !is_there {
            misplaced.push((name, error.abs()));
        }
    }
    Some(match misplaced[..] {
        [] => return None,
        _ if misplaced.iter().all(|&(_, error)| error == 1) => {
            " An edge of your floor is one integer unit off.".to_owned()
        }
        [(name, _)] => format!(" The {name} edge of your floor is in the wrong place."),
        _ => " Several edges of your floor are in the wrong place.".to_owned(),
    })
}

fn kind_of_gap(
    floor: &Floor,
    cells: &[Cell],
    bare: &[Segment],
    twice_the_gap: i128,
) -> Option<String> {
    let given = [floor.obstacles.concat(), floor.corners.to_vec()].concat();
    let is_used = |at: &IVec2| cells.iter().any(|cell| cell.contains(at));
    let is_by_the_gap = |at: &&IVec2| bare.iter().any(|side| side.contains(at));
    let mut unused =
        Vec::from_iter(given.iter().filter(is_by_the_gap).filter(|at| !is_used(at)).copied());
    unused.sort_by_key(|at| (at.x, at.y));
    unused.dedup();
    let has_twin =
        |&at: &IVec2| given.iter().any(|&other| other != at && length([at, other]) < 2.0);
    let is_shared = |at: &IVec2| given.iter().filter(|other| *other == at).count() > 1;
    let is_in_a_hollow =
        |[a, b]: &Segment| floor.obstacles.iter().any(|it| it.contains(a) && it.contains(b));
    let portals = cells
        .iter()
        .flat_map(|cell| sides(cell))
        .filter(|&[a, b]| cells.iter().any(|it| sides(it).any(|side| side == [b, a])));
    Some(match unused[..] {
        [at, ..] if unused.iter().all(has_twin) => format!(
            " No cell has the corner {}, which is one integer unit from another.",
            shown(&[at])
        ),
        [at, ..] if unused.iter().all(is_shared) => {
            format!(" No cell has the corner {}, which occurs twice.", shown(&[at]))
        }
        _ if twice_the_gap as f64
            <= SLIVER * bare.iter().copied().map(length).sum::<f64>() / 2.0 =>
        {
            " The gap is a thin sliver.".to_owned()
        }
        _ if !bare.is_empty() && bare.iter().all(is_in_a_hollow) => {
            " The gap is in the hollow of an obstacle.".to_owned()
        }
        _ if !cells.is_empty() && portals.count() == 0 => " No two cells share a side.".to_owned(),
        [at] => format!(" No cell has the corner {}.", shown(&[at])),
        _ => return None,
    })
}
