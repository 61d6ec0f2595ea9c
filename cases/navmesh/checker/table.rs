//! The sides that a student's own polygons have, and the rules for the table of them.

use std::collections::HashMap;

use super::SideTable;
use super::breach::{Breach, Checked, shown};
use super::cells::check_size;
use super::floor::Floor;
use super::geometry::{Cell, Segment, sides, undirected};

const A_MESH: &str = "This part is judged on your own polygons, so they must be a mesh of this scene, if a faulty one.";
const EACH_SIDE: &str = "The table has each side of the final polygons once, and nothing else.";
const ITS_POLYGONS: &str =
    "A side's entry holds the one or two final polygons that have that side.";

/// A side, and the indices of the polygons that have it. A portal has two.
pub(super) type Owned = (Segment, Vec<usize>);

pub(super) fn check(floor: &Floor, table: &SideTable) -> Checked {
    let mut left = sides_of_mesh(floor, &table.polygons)?;
    for entry in &table.sides {
        let side = undirected([entry.from, entry.to]);
        let breach = |rule, fault: &str| {
            Err(Breach::new(rule, format!("The side {} {fault}.", shown(&side))).at(&side))
        };
        let Some(place) = left.iter().position(|(it, _)| *it == side) else {
            return breach(EACH_SIDE, "is in the table, and no final polygon has it");
        };
        if table.sides.iter().filter(|it| undirected([it.from, it.to]) == side).count() > 1 {
            return breach(EACH_SIDE, "is in the table twice");
        }
        let ((_, owners), mut held) = (left.remove(place), entry.polygons.clone());
        held.sort_unstable();
        if held.last().is_some_and(|&index| index >= table.polygons.len()) {
            return breach(ITS_POLYGONS, "holds a polygon that is not among the final `polygons`");
        }
        if held != owners {
            return breach(
                ITS_POLYGONS,
                &format!("holds the polygons {held:?}, and belongs to {owners:?}"),
            );
        }
    }
    match left.first() {
        Some((side, _)) => {
            let kind = match left.iter().filter(|(_, owners)| owners.len() == 2).count() {
                0 => " All that it lacks belong to one polygon.",
                portals if portals == left.len() => " All that it lacks are portals.",
                _ => "",
            };
            let message = format!("The table lacks the side {}.{kind}", shown(side));
            Err(Breach::new(EACH_SIDE, message).at(side))
        }
        None => Ok(()),
    }
}

/// The polygons may be faulty. But with none, or with some that have nothing to do with the scene,
/// an empty table and an empty graph would be right.
pub(super) fn sides_of_mesh(floor: &Floor, polygons: &[Cell]) -> Result<Vec<Owned>, Breach> {
    check_size(polygons)?;
    let (mut found, mut places): (Vec<Owned>, _) = (Vec::new(), HashMap::new());
    for (index, polygon) in polygons.iter().enumerate() {
        for side in sides(polygon).map(undirected) {
            let place = *places.entry(side).or_insert(found.len());
            if place == found.len() {
                found.push((side, Vec::new()));
            }
            found[place].1.push(index);
        }
    }
    if let Some((side, owners)) = found.iter().find(|(_, owners)| owners.len() > 2) {
        let message = format!("The side {} belongs to {} polygons.", shown(side), owners.len());
        return Err(Breach::new(A_MESH, message).at(side));
    }
    if let Some((side, _)) = found.iter().find(|(_, owners)| matches!(owners[..], [a, b] if a == b))
    {
        let message = format!("One polygon has the side {} twice.", shown(side));
        return Err(Breach::new(A_MESH, message).at(side));
    }
    if found.is_empty() && floor.twice_the_free_area() > 0 {
        return Err(Breach::new(A_MESH, "There are no polygons.".to_owned()));
    }
    let mut missed = floor.jutting_corners();
    let count = missed.len();
    missed.retain(|corner| {
        !found.iter().any(|(side, owners)| owners.len() == 2 && side.contains(corner))
    });
    if 2 * missed.len() > count {
        let message = format!(
            "The polygons do not go round the obstacles, so mend them first. No portal ends at {}.",
            shown(&missed)
        );
        return Err(missed
            .iter()
            .fold(Breach::new(A_MESH, message), |breach, &it| breach.at(&[it])));
    }
    Ok(found)
}
