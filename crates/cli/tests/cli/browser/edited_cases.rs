//! A case that passes is edited in the playground until it fails, and `check` then fails it too.

use serde_json::json;

use super::playground_page::Page;
use crate::support::Desk;

/// Opens a case of the student's own, which their faulty code passes.
fn open(desk: &Desk, kind: &str, keys: &str, flags: &str) -> Page {
    desk.write("mine.yaml", format!("kind: {kind}\ncases: [{{ name: it, {keys} }}]"));
    let mut page = Page::open(desk, &format!("play --case mine.yaml/it{flags}"));
    page.comes_to_say(".tag", "passed");
    page
}

fn fails_here_and_in_check(mut page: Page, desk: &Desk, name: &str, saved: &str) {
    page.comes_to_say(".tag", "wrong");
    page.comes_to_rest();
    page.browser.keep_screenshot(&format!("edited-{name}"));
    page.save_and_check(desk).exits(1).says("0 / 1");
    let file = desk.read("my-cases.yaml");
    assert!(file.contains(saved), "no `{saved}` in:\n{file}");
    page.has_fetched_nothing_else();
}

#[test]
#[ignore = "group browser"]
fn a_leg_is_changed_and_an_obstacle_is_painted_in_its_way() {
    let desk = Desk::new();
    desk.write_faulty("leg", ["reference", "faults/leg.yaml"], "obstacles-ignored");
    let keys = "window: { rows: 10, columns: 10 }, waypoints: [[6, 3], [6, 5]]";
    let mut page = open(&desk, "leg.step", keys, "");
    page.comes_to_say("#caption", "q1 = ");
    // One number is one step of undo, however many keys it took.
    page.type_in("leg/thigh", "250");
    page.comes_to_say("#yaml", "thigh: 250");
    page.press("u");
    page.comes_to_say("#yaml", "thigh: 200");
    // A click takes the focus straight from the field to the button.
    let thigh = "document.querySelector('[name=\"leg/thigh\"]')";
    page.browser.evaluate(&format!("{thigh}.focus(), {thigh}.select()"));
    page.browser.call("Input.insertText", json!({ "text": "260" }));
    page.comes_to_say("#yaml", "thigh: 260");
    page.browser.evaluate("document.querySelector('#undo').focus()");
    page.browser.click("#undo");
    page.comes_to_say("#yaml", "thigh: 200");
    assert_eq!(page.browser.evaluate(&format!("{thigh}.value")), "200");
    // The figure's y points up.
    page.drag([330.0, -390.0], [450.0, -390.0]);
    page.comes_to_say("#yaml", "[[6, 3], [6, 7]]");
    page.choose_tool("paint obstacles");
    page.drag([330.0, -330.0], [330.0, -450.0]);
    page.comes_to_say(".tag", "wrong");
    // The painted cells outlast a larger window, and a reload.
    page.type_in("window/width", "660");
    page.type_in("window/columns", "11");
    page.comes_to_say("figcaption", "11 columns");
    page.browser.reload();
    page.comes_to_say("figcaption", "11 columns");
    page.press("m");
    page.comes_to_say("#caption", "On foothold 2, (row 6, column 5)");
    fails_here_and_in_check(page, &desk, "leg", "      .....#.....\n");
}

#[test]
#[ignore = "group browser"]
fn a_navtree_is_dug_on_two_layers_and_a_node_is_added_in_the_soil() {
    let desk = Desk::new();
    desk.write_faulty("navtree", ["reference", "faults/navtree.yaml"], "own-chunk-not-swept");
    let keys = "map: { bounds: [[0, 0, 0], [12, 8, 8]], chunks: [1, 2, 1] }, \
                steps: [cave: { at: [2, 2, 2], radius: 1.5 }, links]";
    let mut page = open(&desk, "navtree.script", keys, "");
    page.choose_tool("dig up");
    page.click([2.0, 2.0], "left");
    page.comes_to_say("#yaml", "to: [2, 6, 2]");
    page.browser.evaluate("layer = document.querySelector('[name=Layer]'), layer.value = 1, layer.dispatchEvent(new Event('input'))");
    page.comes_to_say("figcaption", "Layer 1");
    // A new step is shown even if the replay stood at an earlier one.
    page.press("b");
    page.choose_tool("add a node");
    page.click([2.0, 2.0], "left");
    page.comes_to_say("#caption", "Nodes: 2");
    page.choose_tool("ask for a path");
    page.drag([2.0, 2.0], [3.0, 3.0]);
    page.comes_to_say("#caption", "gives nodes 1.");
    page.choose_tool("move");
    page.click([3.0, 3.0], "left");
    page.press("l");
    page.comes_to_say("#caption", "gives nodes 1, 0.");
    page.comes_to_say("figcaption", "Layer 0");
    page.comes_to_say(".tag", "passed");
    page.choose_tool("add a node");
    page.click([9.0, 6.0], "left");
    page.comes_to_say(".drawing li", "extra link");
    fails_here_and_in_check(page, &desk, "navtree", "add: [9, 2, 6]");
}

#[test]
#[ignore = "group browser"]
fn an_obstacle_is_dragged_between_two_nodes_of_a_network() {
    let desk = Desk::new();
    desk.write_faulty("network", ["cases/network", "faults.yaml"], "crossing-not-tested");
    let keys = "origin: [0, 0], width: 10, height: 8, radius: 0.5, nodes: [[1, 5]], \
                obstacles: [[[4, 1], [6, 1], [6, 3], [4, 3]]]";
    let mut page = open(&desk, "network.create_network", keys, "");
    page.choose_tool("add to nodes");
    page.click([9.0, 5.0], "left");
    page.comes_to_say(".drawing li", "your answer");
    page.choose_tool("move");
    page.press("s");
    page.drag([5.0, 2.0], [5.1, 4.9]);
    fails_here_and_in_check(page, &desk, "network", "[[4, 4], [6, 4], [6, 6], [4, 6]]");
}

#[test]
#[ignore = "group browser"]
fn a_navmesh_gets_an_obstacle_and_a_radius() {
    let desk = Desk::new();
    desk.write_faulty("navmesh", ["cases/navmesh", "faults.yaml"], "floor-ignores-the-radius");
    let keys = "origin: [0, 0], width: 12, height: 12, radius: 0, obstacles: []";
    let mut page = open(&desk, "navmesh.create_triangles", keys, "");
    page.press("a");
    page.comes_to_say(".drawing li", "obstacle");
    // A second one that met the first would be refused.
    page.press("a");
    page.comes_to_say("#form", "2 items");
    page.comes_to_rest();
    assert_eq!(page.browser.texts("#refusal").concat(), "");
    page.comes_to_say(".tag", "passed");
    page.type_in("radius", "0.5");
    fails_here_and_in_check(page, &desk, "navmesh", "radius: 0.5");
}

#[test]
#[ignore = "group browser"]
fn an_own_assignment_is_judged_once_an_edited_case_states_its_answer() {
    let desk = Desk::new();
    desk.copy("docs/examples/course.yaml", "course/course.yaml")
        .copy("docs/examples/route", "course/route");
    desk.write("course/secret.txt", "0123456789abcdef");
    desk.run("course handout --course course --out handout").exits(0);
    let student = Desk::new();
    student.write_faulty(
        "route",
        ["docs/examples/route", "faults.yaml"],
        "counts roads, and not their lengths",
    );
    for (path, bytes) in desk.files("handout") {
        student.write(&format!(".handout/{}", path.display()), bytes);
    }
    let keys = "roads: [[0, 1, 2], [1, 2, 2], [0, 2, 3]], from: 0, to: 2, expected: [0, 2]";
    let mut page = open(&student, "route.shortest_route", keys, " --course .handout");
    page.type_in("roads/2/2", "9");
    page.comes_to_say(".tag", "not judged");
    page.comes_to_say(".drawing li", "your answer");
    page.browser.click("#save .main");
    page.comes_to_say("#saved", "Not saved: this assignment's reference is private");
    page.browser.click("[name='expected:+']");
    for town in 0..3 {
        page.browser.click("[name='expected:+']");
        page.type_in(&format!("expected/{town}"), &town.to_string());
    }
    fails_here_and_in_check(page, &student, "route", "expected: [0, 1, 2]");
}

#[test]
#[ignore = "group browser"]
fn an_enemys_script_plays_and_goes_to_its_first_mistake() {
    let desk = Desk::with_edited(
        "enemy/one_match",
        "pub fn tick(",
        "pub fn tick(enemy: &mut Enemy, senses: Senses, world: &dyn EnemyWorld) -> EnemyAction { right_tick(enemy, Senses { pumped: false, ..senses }, world) }\nfn right_tick(",
    );
    let mut page = Page::open(&desk, "play --case pump/one-pump");
    page.comes_to_say(".tag", "wrong");
    page.press("m");
    page.comes_to_say("#clock", "1.60 s");
    page.comes_to_say("#caption", "Wander, at (2, 0, 0) m, in step 4, pumped");
    let marked = "document.querySelectorAll('.now > .extra').length";
    assert_eq!(page.browser.evaluate(marked), 1);
    page.press("b");
    page.comes_to_say("#clock", "1.50 s");
    assert_eq!(page.browser.evaluate(marked), 0);
    page.press("n");
    page.press("n");
    page.comes_to_say("#clock", "1.70 s");
    page.comes_to_say("#failure-count", "failing");
    page.press("f");
    page.comes_to_say("#about", "Three pumps");
}
