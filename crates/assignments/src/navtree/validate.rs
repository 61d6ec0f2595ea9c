//! Checks the numbers of a script, and says which step is at fault.

use std::ops::RangeInclusive;

use pathgrade_harness::Flaw;

use super::map::Map;
use super::script::{Script, Step};
use super::space::AXES;
use super::tally::Tally;
use crate::polygon::MAX_COORDINATE;
use crate::terrain::{Point, Terrain};

const COORDINATES: RangeInclusive<f32> = -MAX_COORDINATE..=MAX_COORDINATE;
/// Of a spacing, a voxel, an agent, a radius or a stride.
const LENGTHS: RangeInclusive<f32> = 0.01..=50.0;
const CHUNKS_A_SIDE: RangeInclusive<usize> = 1..=50;
const MIN_CHUNK_WIDTH: f64 = 0.1;
const MAX_VOXELS_A_SIDE: i64 = 1000;
const MAX_VOXELS: i64 = 50_000_000;

pub(super) fn check(script: &Script) -> Result<(), Flaw> {
    check_map(&script.map).map_err(|flaw| flaw.within("map"))?;
    let mut tally = Tally::default();
    for (index, step) in script.steps.iter().enumerate() {
        let mut actions = step.actions(&script.map);
        check_numbers(step)
            .and_then(|()| actions.try_for_each(|action| tally.count(&script.map, action)))
            .map_err(|cause| {
                Flaw::new(format!("step {}: {cause}", index + 1)).within(index).within("steps")
            })?;
    }
    if script.calls().next().is_none() {
        return Err(Flaw::new("the steps neither add a node nor ask anything").within("steps"));
    }
    Ok(())
}

fn check_map(map: &Map) -> Result<(), Flaw> {
    let at = |key: &'static str| move |cause: String| Flaw::new(cause).within(key);
    check_box(map.bounds).map_err(at("bounds"))?;
    for (key, length) in [("spacing", map.spacing), ("voxel", map.voxel), ("agent", map.agent)] {
        check_length(key, length).map_err(at(key))?;
    }
    for (axis, name) in AXES.into_iter().enumerate() {
        within("each of `chunks`", map.chunks[axis], CHUNKS_A_SIDE).map_err(at("chunks"))?;
        if map.chunk_width(axis) < MIN_CHUNK_WIDTH {
            let cause = format!("along {name}, a chunk would be under {MIN_CHUNK_WIDTH} m wide");
            return Err(at("chunks")(cause));
        }
    }
    let [x, y, z] = Terrain::voxel_counts(map.bounds, map.voxel);
    if x.max(y).max(z) > MAX_VOXELS_A_SIDE || x * y * z > MAX_VOXELS {
        return Err(at("voxel")(format!(
            "{x} x {y} x {z} voxels are over the limit of {MAX_VOXELS}, and {MAX_VOXELS_A_SIDE} \
             a side; make `voxel` larger"
        )));
    }
    Ok(())
}

fn check_numbers(step: &Step) -> Result<(), String> {
    let check_dig =
        |points: &[Point], radius| check_points(points).and(check_length("radius", radius));
    match *step {
        Step::Hollow | Step::Links => Ok(()),
        Step::Box(corners) => check_box(corners),
        Step::Sphere { at, radius } | Step::Cave { at, radius } => check_dig(&[at], radius),
        Step::Tunnel { from, to, radius } => check_dig(&[from, to], radius),
        Step::Burrow { ref through, .. } if through.len() < 2 => {
            Err("a burrow goes through two points or more".to_owned())
        }
        Step::Burrow { ref through, radius, stride } => {
            check_dig(through, radius).and(check_length("stride", stride))
        }
        Step::Add(point) | Step::Nearest(point) => check_points(&[point]),
        Step::Path(ends) => check_points(&ends),
    }
}

fn check_box([min, max]: [Point; 2]) -> Result<(), String> {
    check_points(&[min, max])?;
    (0..3).find(|&axis| min[axis] >= max[axis]).map_or(Ok(()), |axis| {
        let (name, min, max) = (AXES[axis], min[axis], max[axis]);
        Err(format!("the lowest corner comes first, but {name} runs from {min} to {max}"))
    })
}

fn check_points(points: &[Point]) -> Result<(), String> {
    points.iter().flatten().try_for_each(|&at| within("a coordinate", at, COORDINATES))
}

fn check_length(key: &str, length: f32) -> Result<(), String> {
    within(&format!("`{key}`"), length, LENGTHS)
}

pub(crate) fn within<T>(what: &str, number: T, range: RangeInclusive<T>) -> Result<(), String>
where
    T: PartialOrd + std::fmt::Display,
{
    match range.contains(&number) {
        true => Ok(()),
        false => Err(format!(
            "{what} must be from {} to {}, and is {number}",
            range.start(),
            range.end()
        )),
    }
}
