//! The three ways to give a grid, each brought to a plain `map`.

use std::path::{Component, Path};

use pathgrade_harness::{Flaw, Folder};

use super::moving_ai::Map;
use super::problem::{End, Problem};
use super::scenario::located;
use crate::grid::cells::{Cell, CellGrid};
use crate::shared::Under;

/// Leaves `problem` with a `map` of `.` and `#` alone, or with `nodes`.
pub(super) fn inline(problem: &mut Problem, beside: &Folder) -> Result<(), Flaw> {
    let Problem { map, scene, moving_ai, nodes, .. } = problem;
    let text = match (map.take(), scene.take(), moving_ai.take(), nodes.is_some()) {
        (None, None, None, true) => return Ok(()),
        (Some(text), None, None, false) => without_marks(&text, problem).under("map")?,
        (None, Some(scene), None, false) => {
            scene.normalise().under("scene")?.reference_grid().to_string()
        }
        (None, None, Some(name), false) => from_file(&name, problem, beside)?,
        _ => return Err(Flaw::new("give exactly one of `map`, `scene`, `moving_ai` and `nodes`")),
    };
    problem.map = Some(text);
    problem.moves.get_or_insert(8);
    Ok(())
}

/// Takes the start and the goal from an `S` and a `G`.
fn without_marks(text: &str, problem: &mut Problem) -> Result<String, Flaw> {
    let rows: Vec<&str> = text.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    for (index, row) in rows.iter().enumerate() {
        let flaw = |cause| Flaw::new(format!("row {} of the map {cause}", index + 1));
        for (x, symbol) in row.chars().enumerate() {
            let (end, key) = match symbol {
                '.' | '#' => continue,
                'S' => (&mut problem.start, "start"),
                'G' => (&mut problem.goal, "goal"),
                _ => {
                    let known = "`.` is free, `#` blocked, `S` the start and `G` the goal";
                    return Err(flaw(format!("has {symbol:?}; {known}")));
                }
            };
            if end.replace(End::Cell([x, rows.len() - 1 - index])).is_some() {
                return Err(flaw(format!("has `{symbol}`, but the {key} is already given")));
            }
        }
        if row.len() != rows[0].len() {
            return Err(flaw(format!("has {} cells, and row 1 has {}", row.len(), rows[0].len())));
        }
    }
    Ok(rows.iter().map(|row| row.replace(['S', 'G'], ".") + "\n").collect())
}

/// Such a map counts its rows from the top, and so do the ends that come with it.
fn from_file(name: &str, problem: &mut Problem, beside: &Folder) -> Result<String, Flaw> {
    let flaw = |cause: String| Flaw::new(cause).within("moving_ai");
    if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
        return Err(flaw(format!("`{name}` must be a plain path down from this file's folder")));
    }
    let text = beside.read_text(name).map_err(|error| flaw(error.to_string()))?;
    let map = Map::parse(&text)
        .map_err(|error| flaw(located(&beside.path().join(name), error).to_string()))?;
    for end in problem.ends_mut() {
        // One that is outside stays as it was written, to be refused in those words.
        if let End::Cell([x, y]) = end
            && *x < map.width
            && *y < map.height
        {
            *y = map.height - 1 - *y;
        }
    }
    let cell = |(x, y)| Cell::of(map.is_open((x, map.height - 1 - y)));
    Ok(CellGrid::from_fn(map.width, map.height, cell).into())
}
