use pathgrade_sdk::{IVec2, convert};

use crate::grid::axis::Axis;
use crate::grid::create::Create;
use crate::grid::scene::Scene;
use crate::polygon::edges;
use crate::tests::{assert_reach, samples};

fn any_outline(scene: &Scene, has: impl Fn(&[IVec2]) -> bool) -> bool {
    scene.polygons().iter().any(|polygon| has(polygon.int_points()))
}

fn any_coordinate(scene: &Scene, has: impl Fn(f32) -> bool) -> bool {
    scene.obstacles.iter().flatten().flatten().any(|&at| has(at))
}

/// Whether the corners turn left (1), go straight on (0) or turn right (-1).
fn turns(outline: &[IVec2]) -> Vec<i64> {
    let steps: Vec<IVec2> = edges(outline).map(|(a, b)| b - a).collect();
    let turn = |(a, b): (IVec2, IVec2)| {
        (i64::from(a.x) * i64::from(b.y) - i64::from(a.y) * i64::from(b.x)).signum()
    };
    edges(&steps).map(turn).collect()
}

fn has_vertex_at_depth(scene: &Scene, depth: i32) -> bool {
    let columns = scene.axes()[0].spans();
    any_outline(scene, |it| it.iter().any(|at| columns.iter().any(|x| at.x == x.low + depth)))
}

fn miscounts(scene: &Scene, count: impl Fn(Axis) -> f32) -> bool {
    scene.axes().into_iter().any(|axis| !axis.counts().contains(&(count(axis) as usize).max(1)))
}

#[test]
fn scenes_reach_all_that_the_handout_allows() {
    let is_speck = |it: &[IVec2]| edges(it).all(|(a, b)| (a.x - b.x).abs() + (a.y - b.y).abs() < 3);
    let straight = |it: &[IVec2]| edges(it).filter(|(a, b)| a.x == b.x || a.y == b.y).count();
    let drifts = |axis: Axis| axis.spans().iter().any(|span| span.drift > 2);
    assert_reach(
        &Create,
        3000,
        10,
        &[
            ("the smallest cell", &|it| it.cell == 0.005),
            ("a cell over 300", &|it| it.cell > 300.0),
            ("no width", &|it| it.size[0] == 0.0),
            ("no height", &|it| it.size[1] == 0.0),
            ("over 64 columns", &|it| it.largest_counts()[0] > 64),
            ("over 32 rows", &|it| it.largest_counts()[1] > 32),
            ("over 2,000 cells", &|it| it.largest_counts().iter().product::<usize>() > 2000),
            ("the lowest origin", &|it| it.origin.contains(&-1000.0)),
            ("edges that drift", &|it| it.axes().into_iter().any(drifts)),
            ("a hair under a cell", &|it| miscounts(it, |x| x.length / x.cell + 1e-6)),
            ("a hair over a cell", &|it| miscounts(it, |x| x.length / x.cell - 1e-6)),
            ("a size lost far out", &|it| {
                miscounts(it, |x| (x.origin + x.length - x.origin) / x.cell)
            }),
            ("a width that truncates", &|it| (it.cell * 1000.0) as i32 != convert(it.cell)),
            ("a tie", &|it| any_coordinate(it, |at| (at * 1000.0).round() as i32 != convert(at))),
            ("the last coordinate", &|it| any_coordinate(it, |at| at == 1000.0)),
            ("no obstacles", &|it| it.obstacles.is_empty()),
            ("over 256 obstacles", &|it| it.obstacles.len() > 256),
            ("over 256 vertices", &|it| any_outline(it, |it| it.len() > 256)),
            ("a speck", &|it| any_outline(it, is_speck)),
            ("a trapezoid", &|it| any_outline(it, |it| it.len() == 4 && straight(it) == 3)),
            ("a concave start", &|it| any_outline(it, |it| turns(it).last() == Some(&-1))),
            ("collinear vertices", &|it| any_outline(it, |it| turns(it).contains(&0))),
            ("a vertex on an edge", &|it| has_vertex_at_depth(it, 0)),
            ("a vertex one unit in", &|it| has_vertex_at_depth(it, 1)),
            ("a vertex two units in", &|it| has_vertex_at_depth(it, 2)),
        ],
    );
}

#[test]
fn no_scene_is_larger_than_the_handout_promises() {
    for scene in samples(&Create, 1000) {
        let [columns, rows] = scene.largest_counts();
        assert!(columns <= 80 && rows <= 40, "{scene:?}");
        // A right solution may visit each of these cells.
        for outline in &scene.obstacles {
            let [low, high] = crate::shared::bounds(outline.iter().copied());
            let cells = (high[0] - low[0]) * (high[1] - low[1]) / scene.cell / scene.cell;
            assert!(cells < 20e6, "{scene:?}");
        }
    }
}
