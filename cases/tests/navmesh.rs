//! Holds the navmesh's judge to the `geo` crate, and to the scenes of the Unity course.

use std::collections::HashSet;

use geo::line_intersection::{LineIntersection, line_intersection};
use geo::{Area, ConvexHull, Covers, IsConvex, LineString, MultiPolygon, Relate};
use pathgrade_sdk::checker::*;
use serde_json::Value;

use self::navmesh::{Graph, checker, reference};

#[path = "../navmesh"]
#[allow(dead_code, unreachable_pub)]
mod navmesh {
    pub mod checker;
    pub mod reference;
    pub use reference::{Graph, SideTable};
}

type Case = (Vec2, f32, f32, Vec<Polygon>, f32);
type Cell = Vec<IVec2>;

/// Calls a function of the reference or the checker with a case's parameters, and any more.
macro_rules! on {
    ($case:expr, $function:path $(, $more:expr)*) => {{
        let (origin, width, height, obstacles, radius): &Case = $case;
        $function(*origin, *width, *height, obstacles, *radius $(, $more)*)
    }};
}

fn cases(count: u64) -> impl Iterator<Item = (Case, Random)> {
    let made =
        (0..count).map(Random::new).map(|mut random| (checker::generate(&mut random), random));
    made.filter(|(case, _)| on!(case, checker::valid).is_ok())
}

/// Whole numbers of this size, and their products, are exact in `f64`.
fn shape(corners: &[IVec2]) -> geo::Polygon {
    let outline = corners.iter().map(|it| (f64::from(it.x), f64::from(it.y)));
    geo::Polygon::new(LineString::from_iter(outline), Vec::new())
}

fn is_a_mesh((origin, width, height, obstacles, radius): &Case, cells: &[Cell]) -> bool {
    let whole = |x, y| (f64::from(convert(origin.x + x)), f64::from(convert(origin.y + y)));
    let floor = geo::Rect::new(whole(*radius, *radius), whole(width - radius, height - radius));
    let is_sound = |cell: &Cell| {
        HashSet::<&IVec2>::from_iter(cell).len() == cell.len()
            && shape(cell).signed_area() > 0.0
            && shape(cell).exterior().is_ccw_convex()
            && floor.covers(&shape(cell))
    };
    let all =
        cells.iter().map(|it| shape(it)).chain(obstacles.iter().map(|it| shape(it.int_points())));
    let all = Vec::from_iter(all);
    let mut pairs =
        (0..all.len()).flat_map(|to| (0..to.min(cells.len())).map(move |from| (from, to)));
    cells.iter().all(is_sound)
        && all.iter().map(Area::signed_area).sum::<f64>() == floor.signed_area()
        && pairs.all(|(from, to)| {
            let (first, second) = (all[from].exterior(), all[to].exterior());
            let mut sides = first.lines().flat_map(|a| second.lines().map(move |b| (a, b)));
            !all[from].relate(&all[to]).matches("T********").unwrap()
                && (to >= cells.len()
                    || sides.all(|(a, b)| match line_intersection(a, b) {
                        Some(LineIntersection::Collinear { .. }) => {
                            (a.start, a.end) == (b.end, b.start)
                        }
                        _ => true,
                    }))
        })
}

/// Whether no two cells make up their own hull, with the ends of their portal as corners of it.
fn is_merged(cells: &[Cell]) -> bool {
    let mut pairs =
        (0..cells.len()).flat_map(|to| (0..to).map(move |from| [from, to].map(|it| &cells[it])));
    !pairs.any(|[first, second]| {
        let both = MultiPolygon::new(vec![shape(first), shape(second)]);
        let area = both.convex_hull().unsigned_area();
        let is_a_corner = |end: &IVec2| {
            let others = Vec::from_iter(first.iter().chain(second).copied().filter(|it| it != end));
            shape(&others).convex_hull().unsigned_area() < area
        };
        area == both.unsigned_area()
            && first.iter().filter(|it| second.contains(it)).all(is_a_corner)
    })
}

/// Some of these leave a right mesh.
fn change(cells: &mut Vec<Cell>, random: &mut Random) {
    let (at, all) = (random.below(cells.len()), cells.concat());
    let (cell, corner) = (cells[at].clone(), random.below(cells[at].len()));
    let next = |step: usize| cell[(corner + step) % cell.len()];
    let middle = IVec2::new(next(0).x.midpoint(next(1).x), next(0).y.midpoint(next(1).y));
    match random.below(9) {
        0 => _ = cells.remove(at),
        1 => cells[at] = random.pick(cells),
        2 => cells[at].reverse(),
        3 => cells[at][corner] = random.pick(&all),
        4 => cells[at][corner] += IVec2::new(random.within(-1..=1), random.within(-1..=1)),
        5 => cells[at].insert(corner + 1, middle),
        6 => cells[at].rotate_left(corner),
        7 => {
            cells[at][corner] = middle;
            cells.push(vec![next(cell.len() - 1), next(0), middle]);
        }
        _ => {
            cells[at].remove(corner);
            cells.push(vec![next(cell.len() - 1), next(0), next(1)]);
        }
    }
}

#[test]
fn changed_meshes_are_judged_as_another_library_judges_them() {
    let mut verdicts = HashSet::new();
    for (case, mut random) in cases(250) {
        let meshes =
            [on!(&case, reference::create_triangles), on!(&case, reference::create_polygons)];
        assert!(meshes.iter().all(|it| is_a_mesh(&case, it)) && is_merged(&meshes[1]), "{case:?}");
        for mut cells in meshes.into_iter().filter(|it| !it.is_empty()).cycle().take(12) {
            change(&mut cells, &mut random);
            let is_a_mesh = is_a_mesh(&case, &cells);
            let triangles = on!(&case, checker::create_triangles::judge, &[], &cells);
            let polygons = on!(&case, checker::create_polygons::judge, &[], &cells);
            let due =
                [is_a_mesh && cells.iter().all(|it| it.len() == 3), is_a_mesh && is_merged(&cells)];
            assert_eq!(
                [triangles.is_ok(), polygons.is_ok()],
                due,
                "{case:?} {cells:?} {polygons:?}"
            );
            verdicts
                .extend([triangles, polygons].map(|it| it.err().and_then(|it| it.into_parts().0)));
        }
    }
    // Each of the nine rules, and a pass.
    assert_eq!(verdicts.len(), 10, "{verdicts:#?}");
}

#[test]
fn generated_scenes_have_all_that_the_handout_allows() {
    let mut met = [0; 6];
    for (case, _) in cases(400) {
        let (origin, width, _, obstacles, radius) = &case;
        let corners = Vec::from_iter(obstacles.iter().flat_map(Polygon::int_points));
        assert!(corners.len() <= 40);
        let features = [
            obstacles.iter().any(|it| it.points().len() == 3),
            obstacles.iter().any(|it| !shape(it.int_points()).exterior().is_convex()),
            HashSet::<_>::from_iter(&corners).len() < corners.len(),
            corners.iter().any(|it| it.x == convert(origin.x + radius)),
            origin.x.abs() > 100.0 && *width > 20.0,
            on!(&case, reference::create_polygons)
                .iter()
                .any(|it| !shape(it).exterior().is_strictly_convex()),
        ];
        met.iter_mut().zip(features).for_each(|(count, is_there)| *count += usize::from(is_there));
    }
    assert!(met.iter().all(|&count| count >= 5), "{met:?}");
}

#[test]
fn two_portals_with_one_middle_may_have_their_nodes_in_either_order() {
    let case: Case = (Vec2::default(), 10.0, 10.0, Vec::new(), 0.0);
    // Four strips, of which the second is a thousandth high.
    let strip = |low, high| {
        [(0, low), (10_000, low), (10_000, high), (0, high)].map(|(x, y)| IVec2::new(x, y)).into()
    };
    let polygons = vec![strip(0, 5000), strip(5000, 5001), strip(5001, 8000), strip(8000, 10_000)];
    let nodes = [5.0, 5.0, 8.0].map(|y| Vec2::new(5.0, y)).to_vec();
    let accepts = |links: [&[usize]; 3]| {
        let graph = Graph {
            polygons: polygons.clone(),
            nodes: nodes.clone(),
            links: links.map(<[_]>::to_vec).into(),
        };
        on!(&case, checker::create_graph::judge, &graph, &graph).is_ok()
    };
    assert!(accepts([&[1], &[0, 2], &[1]]) && accepts([&[1, 2], &[0], &[0]]));
    assert!(!accepts([&[1, 2], &[0, 2], &[0, 1]]));
}

#[test]
fn a_graph_on_polygons_that_ignore_the_scene_earns_nothing() {
    for (case, _) in
        cases(40).filter(|(case, _)| on!(case, reference::create_graph).nodes.len() > 8)
    {
        let bare = (case.0, case.1, case.2, Vec::new(), case.4);
        for polygons in [Vec::new(), on!(&bare, reference::create_polygons)] {
            let graph = Graph { polygons, nodes: Vec::new(), links: Vec::new() };
            assert!(on!(&case, checker::create_graph::judge, &graph, &graph).is_err());
        }
    }
}

#[test]
#[ignore = "group outside-data"]
fn the_unity_courses_scenes_are_fair_and_have_their_stated_areas() {
    let folder = std::env::var("PATHGRADE_OUTSIDE_DATA").expect("it is set");
    let text = std::fs::read_to_string(format!("{folder}/navmesh/presets.json")).unwrap();
    let presets =
        serde_json::from_str::<Value>(&text).unwrap()["cases"].as_array().unwrap().clone();
    assert_eq!(presets.len(), 8);
    for preset in presets {
        let number = |value: &Value| value.as_f64().unwrap() as f32;
        let rings: Vec<Vec<[f32; 2]>> =
            serde_json::from_value(preset["expanded_obstacles_int"].clone()).unwrap();
        let polygon = |ring: Vec<[f32; 2]>| {
            Polygon::new(ring.iter().map(|[x, y]| Vec2::new(x / 1000.0, y / 1000.0)).collect())
        };
        let origin = Vec2::new(number(&preset["origin"][0]), number(&preset["origin"][1]));
        let [width, height, radius] =
            ["width", "height", "agent_radius"].map(|key| number(&preset[key]));
        let case = (origin, width, height, rings.into_iter().map(polygon).collect(), radius);
        assert_eq!(on!(&case, checker::valid), Ok(()), "{}", preset["name"]);

        let (triangles, graph) =
            (on!(&case, reference::create_triangles), on!(&case, reference::create_graph));
        let area: f64 = graph.polygons.iter().map(|it| shape(it).signed_area()).sum();
        assert_eq!(2.0 * area, preset["twice_free_area_int"].as_f64().unwrap());
        assert_eq!(triangles.len(), preset["observed_not_required"]["triangles"]);
        assert_eq!(on!(&case, checker::create_triangles::judge, &[], &triangles), Ok(()));
        assert_eq!(on!(&case, checker::create_polygons::judge, &[], &graph.polygons), Ok(()));
        assert_eq!(on!(&case, checker::create_graph::judge, &graph, &graph), Ok(()));
    }
}
