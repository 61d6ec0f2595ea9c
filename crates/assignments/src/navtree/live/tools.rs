//! The steps that a click adds to a script, and the points of those that are there.

use pathgrade_harness::live::{Editor, Frame, Handle, Tool};
use serde_json::json;

const PLACES: [&str; 11] = [
    "box/0",
    "box/1",
    "sphere/at",
    "tunnel/from",
    "tunnel/to",
    "cave/at",
    "burrow/through/*",
    "add",
    "nearest",
    "path/0",
    "path/1",
];
/// In metres. Such numbers are exact in binary, so few of them are refused as unfair.
const GRAIN: f32 = 0.25;
/// Wide enough for the usual agent, however the tunnel lies among the voxels.
const RADIUS: f64 = 1.1;

/// For the layer from `floor` to `ceiling`. New points are half way up it.
pub(super) fn editor([floor, ceiling]: [f32; 2]) -> Editor {
    let height = ceiling - floor;
    let frame = Frame::from_above(GRAIN.into(), [floor, ceiling], height);
    let at = |layers_up: f32| {
        let y = floor.midpoint(ceiling) + layers_up * height;
        json!([0, (y / GRAIN).round() * GRAIN, 0])
    };
    let tool = |name: &str, items: Vec<_>, points: &[&str]| {
        let points = points.iter().map(|point| format!("0/{point}")).collect();
        Tool::Add { name: name.to_owned(), list: "steps".to_owned(), items, points, frame }
    };
    // Links are judged only where they are asked for.
    let with_links = |step| vec![step, json!("links")];
    let tunnel = |name, layers_up| {
        let step = json!({ "tunnel": { "from": at(0.0), "to": at(layers_up), "radius": RADIUS } });
        tool(name, vec![step], &["tunnel/from", "tunnel/to"])
    };
    let burrow =
        json!({ "burrow": { "through": [at(0.0), at(0.0)], "radius": RADIUS, "stride": 2 } });
    let tools = vec![
        tunnel("dig", 0.0),
        tunnel("dig up", 1.0),
        tool("dig with nodes", with_links(burrow), &["burrow/through/0", "burrow/through/1"]),
        tool("add a node", with_links(json!({ "add": at(0.0) })), &["add"]),
        tool("ask for a path", vec![json!({ "path": [at(0.0), at(0.0)] })], &["path/0", "path/1"]),
        tool("ask for the nearest", vec![json!({ "nearest": at(0.0) })], &["nearest"]),
    ];
    let handles = PLACES.map(|place| Handle::point(format!("steps/*/{place}"), frame));
    Editor { handles: handles.into(), tools, sliders: Vec::new() }
}
