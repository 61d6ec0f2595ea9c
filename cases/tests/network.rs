//! Holds the network's judge to the `geo` crate, and both it and the reference to the course staff.

use geo::{Distance, Euclidean, Line, LineString};
use pathgrade_sdk::checker::*;
use serde_json::Value;

use self::network::{checker, reference};

#[path = "../network"]
#[allow(dead_code, unreachable_pub)]
mod network {
    pub mod checker;
    pub mod reference;
}

type Case = (Vec2, f32, f32, Vec<Polygon>, f32, Vec<Vec2>);

fn solve((origin, width, height, obstacles, radius, nodes): &Case) -> Vec<Vec<usize>> {
    reference::create_network(*origin, *width, *height, obstacles, *radius, nodes)
}

fn accepts((origin, width, height, obstacles, radius, nodes): &Case, links: &[Vec<usize>]) -> bool {
    assert_eq!(checker::valid(*origin, *width, *height, obstacles, *radius, nodes), Ok(()));
    checker::judge(*origin, *width, *height, obstacles, *radius, nodes, &[], links).is_ok()
}

fn margin((origin, width, height, obstacles, radius, nodes): &Case, pair: [usize; 2]) -> f64 {
    let exact = |point: &Vec2| (f64::from(point.x), f64::from(point.y));
    let [from, to] = pair.map(|node| exact(&nodes[node]));
    let to_obstacles = obstacles.iter().map(|obstacle| {
        let outline = LineString::from_iter(obstacle.points().iter().map(exact));
        Euclidean.distance(&Line::new(from, to), &geo::Polygon::new(outline, Vec::new()))
    });
    let (left, bottom) = exact(origin);
    let (right, top) = (left + f64::from(*width), bottom + f64::from(*height));
    let to_walls = [from, to].map(|(x, y)| [x - left, right - x, y - bottom, top - y]);
    to_obstacles.chain(to_walls.concat()).fold(f64::INFINITY, f64::min) - f64::from(*radius)
}

#[test]
fn a_pair_may_be_changed_only_where_another_library_finds_a_near_tie() {
    // Just outside the leeway: linked, and not linked. Then inside it.
    let mut met = [0; 3];
    for seed in 0..400 {
        let case = checker::generate(&mut Random::new(seed));
        let right = solve(&case);
        assert!(accepts(&case, &right), "seed {seed}");
        let pairs = (0..right.len()).flat_map(|to| (0..to).map(move |from| [from, to]));
        for (index, [from, to]) in pairs.enumerate() {
            let (margin, is_linked) = (margin(&case, [from, to]), right[from].contains(&to));
            assert_eq!(is_linked, margin > 0.0, "seed {seed}: {from} and {to}");
            if margin.abs() > 0.004 && index % 50 != 0 {
                continue;
            }
            let mut changed = right.clone();
            for (one, other) in [(from, to), (to, from)] {
                assert!(one == from || !accepts(&case, &changed), "a link must go both ways");
                changed[one].retain(|&it| it != other);
                changed[one].extend((!is_linked).then_some(other));
            }
            let is_a_tie = margin.abs() < 0.002;
            assert_eq!(accepts(&case, &changed), is_a_tie, "seed {seed}: {from} and {to}");
            met[if is_a_tie { 2 } else { usize::from(!is_linked) }] +=
                usize::from(margin.abs() < 0.004);
        }
    }
    assert!(met.iter().all(|&count| count >= 20), "{met:?}");
}

#[test]
#[ignore = "group outside-data"]
fn the_course_staffs_links_are_the_references_and_pass() {
    let folder = std::env::var("PATHGRADE_OUTSIDE_DATA").expect("it is set");
    let text = std::fs::read_to_string(format!("{folder}/network/presets.json")).unwrap();
    let number = |value: &Value| value.as_f64().unwrap() as f32;
    let point = |value: &Value| Vec2::new(number(&value[0]), number(&value[1]));
    let points = |list: &Value| list.as_array().unwrap().iter().map(point).collect();
    let mut ends = 0;
    for preset in serde_json::from_str::<Value>(&text).unwrap()["cases"].as_array().unwrap() {
        let obstacles =
            preset["obstacles"].as_array().unwrap().iter().map(points).map(Polygon::new);
        let [width, height, radius] =
            ["width", "height", "agent_radius"].map(|key| number(&preset[key]));
        let case = (
            point(&preset["origin"]),
            width,
            height,
            obstacles.collect(),
            radius,
            points(&preset["nodes"]),
        );
        let staffs: Vec<Vec<usize>> = serde_json::from_value(preset["edges"].clone()).unwrap();
        assert_eq!(solve(&case), staffs, "{}", preset["name"]);
        assert!(accepts(&case, &staffs), "{}", preset["name"]);
        ends += staffs.concat().len();
    }
    assert_eq!(ends, 2 * 347);
}
