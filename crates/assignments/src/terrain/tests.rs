//! Holds the terrain to a plain model: a set of voxels, each tested alone in exact fractions.

use std::collections::HashSet;

use num_rational::Ratio;
use proptest::prelude::*;

use super::{Point, Shape, Terrain};
use crate::tests::seeded;

type Exact = Ratio<i128>;
/// In millimetres.
type Place = [i128; 3];

const VOXEL: i128 = 100;
/// A row spans two words, and the map lies across the origin.
const LOWEST: Place = [-3500, -300, -400];
const COUNTS: Place = [70, 7, 8];

fn metres(place: Place) -> Point {
    place.map(|length| length as f32 / 1000.0)
}

/// With a ring of soil around the map.
fn voxels() -> impl Iterator<Item = Place> {
    let span = |axis: usize| -1..=COUNTS[axis];
    span(0).flat_map(move |x| span(1).flat_map(move |y| span(2).map(move |z| [x, y, z])))
}

fn centre(voxel: Place) -> Place {
    [0, 1, 2].map(|axis| LOWEST[axis] + voxel[axis] * VOXEL + VOXEL / 2)
}

fn is_in_tunnel(point: Place, [a, b]: [Place; 2], radius: i128) -> bool {
    let sum = |term: &dyn Fn(usize) -> i128| (0..3).map(term).sum::<i128>();
    let length = sum(&|i| (b[i] - a[i]).pow(2)).max(1);
    let along = sum(&|i| (point[i] - a[i]) * (b[i] - a[i])).clamp(0, length);
    sum(&|i| ((point[i] - a[i]) * length - (b[i] - a[i]) * along).pow(2))
        <= (radius * length).pow(2)
}

/// Clips the centre's path to the voxel grown by the box.
fn hits(voxel: Place, [from, to]: [Place; 2], agent: i128) -> bool {
    let reach = VOXEL / 2 + agent / 2 - 1;
    let (mut enters, mut leaves) = (Exact::from(0), Exact::from(1));
    for axis in 0..3 {
        let (gap, by) = (centre(voxel)[axis] - from[axis], to[axis] - from[axis]);
        if gap.abs() >= reach + by.abs() {
            return false;
        } else if by != 0 {
            let [a, b] = [gap - reach, gap + reach].map(|face| Exact::new(face, by));
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        }
    }
    enters < leaves
}

/// Around the boundary between a row's words, on and beside voxels' faces and centres.
fn place() -> impl Strategy<Value = Place> {
    let near = |steps: std::ops::Range<i128>| {
        (steps, prop::sample::select(&[0, 0, 0, 1, -1, 2, 17][..])).prop_map(|(n, by)| n * 50 + by)
    };
    [near(48..70), near(-5..8), near(-7..8)]
}

#[test]
fn digs_and_sweeps_agree_with_the_model() {
    let digs = prop::collection::vec(([place(), place()], prop::option::of(1..10i128)), 1..6);
    let sweeps = prop::collection::vec(([place(), place()], 1..5i128), 40);
    let outcomes = std::cell::Cell::new([0, 0]);
    let config = seeded(250);
    proptest!(config, |(digs in digs, sweeps in sweeps)| {
        let highest = [0, 1, 2].map(|axis| LOWEST[axis] + COUNTS[axis] * VOXEL);
        let mut terrain = Terrain::solid([LOWEST, highest].map(metres), 0.1);
        let mut soil: HashSet<Place> = voxels().collect();
        for ([a, b], radius) in digs {
            let [low, high] = [i128::min, i128::max].map(|pick| [0, 1, 2].map(|i| pick(a[i], b[i])));
            let ends = if radius == Some(5) { [a, a] } else { [a, b] };
            terrain.dig(&radius.map_or(Shape::Box([low, high].map(metres)), |radius| {
                Shape::Tunnel { ends: ends.map(metres), radius: radius as f32 * 0.05 }
            }));
            let is_dug = |point: Place| match radius {
                Some(radius) => is_in_tunnel(point, ends, radius * 50),
                None => (0..3).all(|i| (low[i]..=high[i]).contains(&point[i])),
            };
            let is_inside = |voxel: Place| (0..3).all(|i| (0..COUNTS[i]).contains(&voxel[i]));
            soil.retain(|&voxel| !is_inside(voxel) || !is_dug(centre(voxel)));
        }
        for voxel in voxels() {
            prop_assert_eq!(terrain.is_soil(metres(centre(voxel))), soil.contains(&voxel));
        }
        for (ends, size) in sweeps {
            let is_clear = !soil.iter().any(|&voxel| hits(voxel, ends, size * 50));
            let ([a, b], agent) = (ends.map(metres), size as f32 * 0.05);
            prop_assert_eq!(terrain.can_sweep(a, b, agent), is_clear, "{:?}", ends);
            prop_assert_eq!(terrain.can_sweep(b, a, agent), is_clear, "{:?}", ends);
            let mut counts = outcomes.get();
            counts[usize::from(is_clear)] += 1;
            outcomes.set(counts);
        }
    });
    assert!(outcomes.get().iter().all(|&count| count > 500), "lopsided: {outcomes:?}");
}

#[test]
fn the_full_map_takes_under_a_megabyte_and_touching_is_clear() {
    let mut terrain = Terrain::solid([[-18.0, -20.0, -18.0], [18.0, 20.0, 18.0]], 0.2);
    assert_eq!(terrain.counts.iter().product::<i64>(), 6_480_000);
    assert!(size_of_val(&terrain.dug[..]) < 1 << 20);

    terrain.dig(&Shape::Box([[-18.0, 0.0, 0.0], [18.0, 1.0, 1.0]]));
    let along = |y| terrain.can_sweep([-17.5, y, 0.5], [17.5, y, 0.5], 1.0);
    assert_eq!([0.498, 0.499, 0.5, 0.501, 0.502].map(along), [false, true, true, true, false]);
    assert!(!terrain.can_sweep([0.0, 0.5, 0.5], [f32::MAX, 0.5, f32::MIN], 1.0));
}
