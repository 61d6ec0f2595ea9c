//! Checks the numbers of a script, and says which step is at fault.

use std::ops::RangeInclusive;

use pathgrade_harness::Flaw;

use super::map::Map;
use super::script::{Script, Step};
use super::space::AXES;
use super::workload::Workload;
use crate::polygon::MAX_COORDINATE;
use crate::shared::{Under, check_steps, refuse, within};
use crate::terrain::{Point, Terrain};

const COORDINATES: RangeInclusive<f32> = -MAX_COORDINATE..=MAX_COORDINATE;
/// Of a spacing, a voxel, an agent, a radius or a stride.
const LENGTHS: RangeInclusive<f32> = 0.01..=50.0;
const CHUNKS_A_SIDE: RangeInclusive<usize> = 1..=50;
const MIN_CHUNK_WIDTH: f64 = 0.1;
const MAX_VOXELS_A_SIDE: i64 = 1000;
const MAX_VOXELS: i64 = 50_000_000;

pub(super) fn check(script: &Script) -> Result<(), Flaw> {
    check_map(&script.map).under("map")?;
    let mut workload = Workload::default();
    check_steps(&script.steps, |step| {
        check_numbers(step)?;
        step.actions(&script.map).try_for_each(|action| workload.count(&script.map, action))
    })?;
    if script.calls().next().is_none() {
        return refuse("steps", "the steps neither add a node nor ask anything");
    }
    Ok(())
}

fn check_map(map: &Map) -> Result<(), Flaw> {
    check_box(map.bounds).under("bounds")?;
    for (key, length) in [("spacing", map.spacing), ("voxel", map.voxel), ("agent", map.agent)] {
        check_length(key, length).under(key)?;
    }
    for (axis, name) in AXES.into_iter().enumerate() {
        within("each of `chunks`", map.chunks[axis], CHUNKS_A_SIDE).under("chunks")?;
        if map.chunk_width(axis) < MIN_CHUNK_WIDTH {
            let cause = format!("along {name}, a chunk would be under {MIN_CHUNK_WIDTH} m wide");
            return refuse("chunks", cause);
        }
    }
    let [x, y, z] = Terrain::voxel_counts(map.bounds, map.voxel);
    if x.max(y).max(z) > MAX_VOXELS_A_SIDE || x * y * z > MAX_VOXELS {
        let cause = format!(
            "{x} x {y} x {z} voxels are over the limit of {MAX_VOXELS}, and {MAX_VOXELS_A_SIDE} \
             a side; make `voxel` larger"
        );
        return refuse("voxel", cause);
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
