//! `solve` on a Moving AI scenario.

use std::path::{Path, PathBuf};

use pathgrade_harness::{InputError, Solution, files};
use pathgrade_reference::astar::Search;
use pathgrade_reference::lattice::{Buckets, Lattice, Moves};

use super::facts::Status;
use super::metric::shown;
use super::moving_ai::{Map, ParseError, Query};

/// Whether `path` is named as a Moving AI scenario or map is.
pub fn is_moving_ai(path: &Path) -> bool {
    has_extension(path, "scen") || has_extension(path, "map")
}

/// The reference's answer to each row, named by its place among them, from 1.
pub fn solve_scenario(path: &Path) -> Result<Vec<(String, Solution)>, InputError> {
    if has_extension(path, "map") {
        let cause = "a map has no start or goal; solve its `.scen`, or a case that names it under \
                     `moving_ai`";
        return Err(InputError::new(path, cause));
    }
    let text = files::read_text(path)?;
    let queries = Query::parse_all(&text).map_err(|error| located(path, error))?;
    let (mut search, mut solutions) = (Search::default(), Vec::new());
    for run in queries.chunk_by(|a, b| a.map == b.map) {
        let map_path = find_map(path, &run[0])?;
        let map =
            Map::parse(&files::read_text(&map_path)?).map_err(|error| located(&map_path, error))?;
        for query in run {
            check_fit(query, &map)
                .map_err(|cause| InputError::new(path, cause).on_line(query.line))?;
        }
        let lattice = Lattice::new(map.width, map.height, Moves::Eight, |cell| map.is_open(cell));
        solutions.extend(run.iter().map(|query| solve(query, &lattice, &mut search)));
    }
    Ok((1..).map(|number: usize| number.to_string()).zip(solutions).collect())
}

pub(super) fn located(path: &Path, ParseError { line, cause }: ParseError) -> InputError {
    InputError::new(path, cause).on_line(line)
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// By its last part beside the scenario, or else by the whole path from there.
fn find_map(scenario: &Path, query: &Query<'_>) -> Result<PathBuf, InputError> {
    let folder = scenario.parent().unwrap_or(Path::new(""));
    let name = query.map.rsplit(['/', '\\']).next().unwrap_or(query.map);
    let found = [name, query.map].map(|name| folder.join(name)).into_iter().find(|p| p.is_file());
    found.ok_or_else(|| {
        InputError::new(scenario, format!("there is no map `{name}` beside this file"))
            .on_line(query.line)
    })
}

fn check_fit(query: &Query<'_>, map: &Map) -> Result<(), String> {
    let size = format!("{} x {}", map.width, map.height);
    if let Some((width, height)) = query.size.filter(|&size| size != (map.width, map.height)) {
        return Err(format!("the row is for a map of {width} x {height}, but the map is {size}"));
    }
    match [query.start, query.goal].iter().find(|(x, y)| *x >= map.width || *y >= map.height) {
        Some(cell) => Err(format!("the cell {cell:?} is outside the map of {size}")),
        None => Ok(()),
    }
}

fn solve(query: &Query<'_>, lattice: &Lattice, search: &mut Search<u32, Buckets>) -> Solution {
    let (start, goal) = (lattice.node(query.start), lattice.node(query.goal));
    let (status, end) = if search.find(lattice, start, goal).is_some() {
        (Status::Complete, goal)
    } else {
        let nearness = |&node: &usize| {
            let (x, y) = lattice.cell(node);
            let squares = [x.abs_diff(query.goal.0), y.abs_diff(query.goal.1)].map(|d| d * d);
            (squares[0] + squares[1], search.cost_to(node))
        };
        (Status::Partial, search.closed().min_by_key(nearness).unwrap_or(start))
    };
    let cost = lattice.length(&search.path_to(end));
    let mut text = format!("{status}, cost {}", shown(cost));
    if !query.agrees_with((status == Status::Complete).then_some(cost)) {
        text += &format!(", but the file lists {}", query.length);
    }
    let fields = serde_json::json!({ "status": status, "cost": cost, "listed": query.length });
    Solution { text: text + "\n", fields }
}
