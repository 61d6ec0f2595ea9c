//! The reference A* against the `pathfinding` crate's, on Moving AI scenarios.
//!
//! `cargo bench -p pathgrade-reference --bench search -- FOLDER [--every=N] [MAP...]`
//!
//! It takes every Nth query of a scenario, by default every fifth. A scenario is sorted by length,
//! so these have the same mix of short and long ones as the whole.
//!
//! Both are given the same `Lattice`: its ready-made steps, whole-number costs and octile estimate,
//! with no allocation for a node's edges. Both build the path. They take turns, a few queries at a
//! time, and are timed by the thread's processor time, so other work slows neither unfairly.

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use cpu_time::ThreadTime;
use pathgrade_reference::astar::{Graph, Queue, Search};
use pathgrade_reference::lattice::{Buckets, Lattice, Moves};

#[allow(dead_code)]
#[path = "../../crates/assignments/src/search/moving_ai.rs"]
mod moving_ai;

use moving_ai::{Map, ParseError, Query};

const MAPS: [&str; 3] = ["Aftershock", "16room_000", "maze512-8-0"];
const QUERIES_A_TURN: usize = 20;
const EVERY: usize = 5;

/// Gives the path from one node to another, or an empty one.
type Solver<'a> = Box<dyn FnMut(usize, usize) -> Vec<usize> + 'a>;

fn main() -> ExitCode {
    let (flags, arguments): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|word| word.starts_with("--"));
    let every = flags.iter().find_map(|flag| flag.strip_prefix("--every="));
    let Ok(every @ 1..) = every.map_or(Ok(EVERY), str::parse) else {
        eprintln!("--every takes a whole number from 1");
        return ExitCode::FAILURE;
    };
    let Some((folder, names)) = arguments.split_first() else {
        println!("search: skipped; give the absolute path of a folder with NAME.map and .map.scen");
        return ExitCode::SUCCESS;
    };
    let names = if names.is_empty() { &MAPS.map(String::from) } else { names };
    println!(
        "{:14}{:>8}{:>14}{:>22}{:>22}",
        "map", "queries", "pathfinding", "reference", "with a heap"
    );
    match names.iter().try_for_each(|name| compare(Path::new(folder), name, every)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("{why}");
            ExitCode::FAILURE
        }
    }
}

fn compare(folder: &Path, name: &str, every: usize) -> Result<(), String> {
    let [map_path, scenario_path] =
        ["map", "map.scen"].map(|end| folder.join(format!("{name}.{end}")));
    let read =
        |path: &Path| fs::read_to_string(path).map_err(|why| format!("{}: {why}", path.display()));
    let located =
        |path: &Path, ParseError { line, cause }| format!("{}:{line}: {cause}", path.display());
    let map = Map::parse(&read(&map_path)?).map_err(|error| located(&map_path, error))?;
    let scenario = read(&scenario_path)?;
    let queries = Query::parse_all(&scenario).map_err(|error| located(&scenario_path, error))?;
    let queries = Vec::from_iter(queries.into_iter().step_by(every));
    let is_outside = |&(x, y): &(usize, usize)| x >= map.width || y >= map.height;
    if let Some(query) = queries.iter().find(|it| [it.start, it.goal].iter().any(is_outside)) {
        return Err(format!("{}:{}: outside the map", scenario_path.display(), query.line));
    }

    let lattice = &Lattice::new(map.width, map.height, Moves::Eight, |cell| map.is_open(cell));
    let mut solvers = [
        theirs(lattice),
        ours(lattice, Search::<u32, Buckets>::default()),
        ours(lattice, Search::<u32>::default()),
    ];
    let mut times = [Duration::ZERO; 3];
    for (turn, queries) in queries.chunks(QUERIES_A_TURN).enumerate() {
        for index in (0..3).map(|place| (place + turn) % 3) {
            let solve =
                |it: &Query<'_>| solvers[index](lattice.node(it.start), lattice.node(it.goal));
            let started = ThreadTime::now();
            let paths: Vec<Vec<usize>> = queries.iter().map(solve).collect();
            times[index] += started.elapsed();
            for (query, path) in queries.iter().zip(paths) {
                let length = (!path.is_empty()).then(|| lattice.length(&path));
                if !query.agrees_with(length) {
                    return Err(format!("{name}, line {}: solver {index}: {length:?}", query.line));
                }
            }
        }
    }
    let [theirs, buckets, heap] = times.map(|time| time.as_secs_f64() * 1e3 / queries.len() as f64);
    let cell = |time: f64| format!("{time:.3} ms {:5.2} x", theirs / time);
    println!("{name:14}{:8}{theirs:11.3} ms{:>22}{:>22}", queries.len(), cell(buckets), cell(heap));
    Ok(())
}

fn ours<'a>(lattice: &'a Lattice, mut search: Search<u32, impl Queue<u32> + 'a>) -> Solver<'a> {
    Box::new(move |start, goal| {
        search.find(lattice, start, goal);
        search.path_to(goal)
    })
}

/// Its nodes are `u32`, which keeps its map small and quick to hash.
fn theirs(lattice: &Lattice) -> Solver<'_> {
    Box::new(|start, goal| {
        let found = pathfinding::prelude::astar(
            &(start as u32),
            |&node| lattice.edges(node as usize).map(|(next, cost)| (next as u32, cost)),
            |&node| lattice.estimate(node as usize, goal),
            |&node| node as usize == goal,
        );
        found.into_iter().flat_map(|(path, _)| path).map(|node| node as usize).collect()
    })
}
