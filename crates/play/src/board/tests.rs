use pathgrade_harness::{AnswerKey, data};
use rstest::rstest;
use serde_json::{Value, json};

use super::questions::MOST_CELLS;
use super::*;

/// Gives the same answer to every question about a part, and has not written the other parts.
struct Fixed(Vec<(Part, Vec<u8>)>);

impl Player for Fixed {
    fn answer(&mut self, part: Part, _: &Arc<dyn AnswerKey>) -> Option<Vec<u8>> {
        self.0.iter().find(|(written, _)| *written == part).map(|(_, answer)| answer.clone())
    }
}

/// 3 x 2, with the middle of the bottom row blocked, and `more` keys of a board.
fn board(more: Value) -> Board {
    let obstacle = [[11, 0], [12, 0], [12, 1], [11, 1]];
    let mut board = json!({
        "scene": { "origin": [10, 0], "size": [3, 2], "cell": 1, "obstacles": [obstacle] },
        "search": { "moves": 4 },
        "start": [10.2, 0.2],
    });
    board.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    serde_json::from_value(board).unwrap()
}

fn grid(columns: usize, cells: &[u8]) -> (Part, Vec<u8>) {
    let grid = json!({ "columns": columns, "rows": 2, "cells": cells });
    (Part::Grid, data::encode(&grid))
}

fn draw(more: Value, answers: Vec<(Part, Vec<u8>)>) -> View {
    board(more).draw(&mut Fixed(answers)).unwrap()
}

fn shapes(view: &View, legend: &str) -> usize {
    let layers = view.figure.all_layers().filter(|layer| layer.legend == legend);
    layers.map(|layer| layer.path.matches('M').count()).sum()
}

#[test]
fn the_reference_fills_in_for_all_that_is_unwritten() {
    let view = draw(json!({ "goal": [12.9, 0.1], "adjacency": true }), vec![]);
    assert_eq!(view.figure.title, "The reference's grid, 3 x 2, and the reference's search");
    assert_eq!(view.agent, Some([12.5, 0.5]));
    let caption = &view.progress.as_ref().unwrap().caption;
    assert!(caption.starts_with("A complete path, 4 cells long, at a cost of 4."), "{caption}");
    // The top row is one line.
    assert_eq!(shapes(&view, "step"), 3);
}

#[test]
fn a_wrong_grid_is_marked_and_is_the_one_that_is_searched() {
    let view = draw(json!({ "goal": [12.5, 0.5] }), vec![grid(3, &[1, 1, 1, 0, 1, 1])]);
    assert_eq!([shapes(&view, "wrongly free"), shapes(&view, "wrongly blocked")], [1, 1]);
    assert!(view.progress.unwrap().caption.contains("a cost of 2."));
}

#[rstest]
#[case::no_cells(grid(0, &[]))]
#[case::too_few_cells(grid(3, &[1]))]
#[case::enormous(grid(MOST_CELLS, &[1; 2 * MOST_CELLS]))]
#[case::no_grid((Part::Grid, vec![0xc1]))]
fn a_grid_that_cannot_be_shown_gives_way_to_the_references(#[case] answer: (Part, Vec<u8>)) {
    assert_eq!(draw(json!({}), vec![answer]).figure.title, "The reference's grid, 3 x 2");
}

#[rstest]
#[case(4, 8)]
#[case(8, 12)]
fn each_wrongly_refused_step_is_marked(#[case] moves: u32, #[case] steps: usize) {
    let refusals = (Part::Adjacency, data::encode(&[[false; 8]; 6]));
    let view = draw(json!({ "adjacency": true, "search": { "moves": moves } }), vec![refusals]);
    assert_eq!([shapes(&view, "wrongly refused"), shapes(&view, "step")], [steps, 0]);
}

#[test]
fn a_search_unfolds_in_the_order_that_the_student_chose() {
    let reply = json!({ "status": "complete", "path": [0, 3, 4, 5, 2], "cost_so_far": 4.0 });
    let transcript = data::encode(&json!({ "calls": [[0], [4], [3], [5]], "reply": reply }));
    let at = |step: usize| {
        draw(json!({ "goal": [12.5, 0.5], "step": step }), vec![(Part::Search, transcript.clone())])
    };
    let legends = ["expanded", "open", "where it went wrong", "your path"];
    let counts = |step| legends.map(|legend| shapes(&at(step), legend));
    assert_eq!([0, 1, 2, 9].map(counts), [[0, 1, 0, 0], [1, 1, 0, 0], [2, 2, 1, 0], [4, 1, 1, 1]]);
    assert!(at(2).progress.unwrap().caption.starts_with("Step 2 of 4: expanded node 4 at (1, 1)"));
}

#[test]
fn any_junk_for_a_search_can_be_drawn() {
    let more = json!({ "goal": [12.5, 0.5], "step": 99_999, "walk": true });
    let question = board(more.clone()).case(Part::Search, &mut Fixed(vec![])).unwrap();
    for junk in question.junk() {
        let view = draw(more.clone(), vec![(Part::Search, junk)]);
        assert_eq!(shapes(&view, "a right path"), 1);
    }
}

#[test]
fn the_agent_walks_only_when_it_is_sent_and_never_stands_in_an_obstacle() {
    let frames = |walk| {
        draw(json!({ "goal": [12.5, 0.5], "walk": walk }), vec![]).figure.motions[0].frames.clone()
    };
    assert!(frames(true).len() > 30);
    assert_eq!(frames(false), frames(true)[frames(true).len() - 1..]);
    assert_eq!(draw(json!({ "start": [11.4, 0.2] }), vec![]).agent, Some([10.5, 0.5]));
}

#[rstest]
#[case(Part::Grid)]
#[case(Part::Search)]
fn a_case_opens_as_a_board_that_is_the_same_case(#[case] part: Part) {
    let case = |board: Board| board.case(part, &mut Fixed(vec![])).unwrap();
    let question = case(board(json!({ "goal": [12.5, 0.5] })));
    assert_eq!(case(Board::of(&*question).unwrap()).text(), question.text());
}

#[rstest]
#[case(json!({ "scene": { "origin": [0, 0], "size": [200, 200], "cell": 1 } }), "limit of 10000")]
#[case(json!({ "scene": { "origin": [0, 0], "size": [2, 2], "cell": 0 } }), "at least 0.005")]
#[case(json!({ "goal": [0, 0], "search": { "moves": 5 } }), "must be 4 or 8")]
#[case(json!({ "scene": null, "search": { "moving_ai": "Cargo.toml" } }), "1 to 10000 nodes")]
fn a_board_that_cannot_be_drawn_says_why(#[case] more: Value, #[case] why: &str) {
    let cause = board(more).draw(&mut Fixed(vec![])).err().unwrap().cause;
    assert!(cause.contains(why), "{cause}");
}
