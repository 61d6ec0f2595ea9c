//! The two things that the page shows: the board, and the replay of a case.

use std::sync::Arc;

use pathgrade_harness::{AnswerKey, Case, Figure, Outcome, Verdict};
use pathgrade_report::{figure, parts, printable};
use serde::Serialize;

use crate::Playground;
use crate::board::{Board, Part, Player, Progress};
use crate::film::replay_figures;
use crate::open_assignment::OpenAssignment;

const FILLS_IN: &str = "The reference fills in.";

#[derive(Serialize)]
pub(crate) struct DrawnBoard {
    /// HTML, as are the `outcomes`.
    picture: String,
    outcomes: String,
    /// The picture's lower left and upper right corners, in the scene's units.
    view: [[f32; 2]; 2],
    agent: Option<[f32; 2]>,
    progress: Option<Progress>,
    /// The time that the student's code took to answer.
    seconds: f64,
}

#[derive(Serialize)]
pub(crate) struct DrawnCase {
    /// HTML, as are the `outcomes`.
    picture: String,
    outcomes: String,
    hint: Option<String>,
}

pub(crate) fn board(playground: &Playground<'_>, board: &Board) -> Result<DrawnBoard, String> {
    let mut student = Student::new(playground);
    let view = board.draw(&mut student).map_err(|flaw| flaw.cause)?;
    Ok(DrawnBoard {
        picture: figure::html(&view.figure),
        outcomes: student.cards(),
        view: view.figure.view,
        agent: view.agent,
        progress: view.progress,
        seconds: student.called.iter().map(|called| called.outcome.seconds).sum(),
    })
}

pub(crate) fn replay(
    open: &OpenAssignment<'_>,
    Case { info, key }: &Case,
    saves: u64,
) -> DrawnCase {
    let theirs = open.ask_student(key, saves);
    let is_unwritten = theirs.outcome.verdict == Verdict::NotImplemented;
    let stand_in = is_unwritten.then(|| open.ask_reference(key)?.answer).flatten();
    let remark = stand_in.is_some().then_some(FILLS_IN);
    let mut figures = replay_figures(&**key, theirs.answer.or(stand_in).as_deref());
    if remark.is_some() {
        figures.iter_mut().for_each(credit_the_reference);
    }
    let needs_hint = !theirs.outcome.passed() && !is_unwritten;
    DrawnCase {
        picture: parts::exhibits(&figures, &theirs.outcome, &key.question().text()),
        outcomes: parts::outcome("Your code", &theirs.outcome, remark),
        hint: info.hint.as_deref().filter(|_| needs_hint).map(printable),
    }
}

/// A kind's figures call whatever answer they are given the student's.
fn credit_the_reference(figure: &mut Figure) {
    figure.title = figure.title.replace("Yours", "The reference's");
    let stills = figure.motions.iter_mut().map(|motion| &mut motion.still);
    let legends = figure.layers.iter_mut().chain(stills).map(|layer| &mut layer.legend);
    for words in legends.chain(figure.labels.iter_mut().map(|label| &mut label.text)) {
        *words = words.replace("yours", "the reference's").replace("your ", "the reference's ");
    }
}

/// Passes a board's questions to the student's code, and keeps what came of them.
pub(crate) struct Student<'a> {
    playground: &'a Playground<'a>,
    /// Read once, so that one picture is of one version of the code.
    saves: u64,
    called: Vec<Called>,
}

/// One part's first failure, if it had any, and its time in all.
struct Called {
    part: Part,
    outcome: Outcome,
    is_filled_in: bool,
}

impl<'a> Student<'a> {
    pub(crate) fn new(playground: &'a Playground<'a>) -> Self {
        Self { playground, saves: playground.saves(), called: Vec::new() }
    }

    fn cards(&self) -> String {
        let card = |(index, Called { part, outcome, is_filled_in }): (usize, &Called)| {
            let title = match part {
                Part::Grid => "Your grid",
                Part::Adjacency => "Your adjacency",
                Part::Search => "Your search",
            };
            // Two parts of one file fail to build in the same words.
            let is_told =
                self.called[..index].iter().any(|it| it.outcome.failure == outcome.failure);
            let failure = outcome.failure.clone().filter(|_| !is_told);
            parts::outcome(
                title,
                &Outcome { failure, ..outcome.clone() },
                is_filled_in.then_some(FILLS_IN),
            )
        };
        self.called.iter().enumerate().map(card).collect()
    }
}

impl Player for Student<'_> {
    fn answer(&mut self, part: Part, key: &Arc<dyn AnswerKey>) -> Option<Vec<u8>> {
        let response =
            self.playground.assignment(part.assignment()).ok()?.ask_student(key, self.saves);
        let (mut outcome, is_filled_in) = (response.outcome, response.answer.is_none());
        if let Some(earlier) = self.called.pop_if(|earlier| earlier.part == part) {
            let seconds = earlier.outcome.seconds + outcome.seconds;
            let stands = !earlier.outcome.passed() && !is_filled_in;
            outcome = Outcome { seconds, ..if stands { earlier.outcome } else { outcome } };
        }
        self.called.push(Called { part, outcome, is_filled_in });
        response.answer
    }
}
