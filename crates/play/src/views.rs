//! The two things that the page shows: the board, and any other case.

use std::sync::Arc;

use pathgrade_harness::live::{Editor, LiveView, Replay, ViewSettings};
use pathgrade_harness::{AnswerKey, CaseFault, Figure, Outcome, Role, Verdict};
use pathgrade_report::figure;
use pathgrade_report::parts::{self, Judging};
use serde::Serialize;

use crate::Playground;
use crate::board::{Board, Part, Player, Progress};
use crate::open_assignment::{OpenAssignment, has_failed};

const FILLS_IN: &str = "The reference fills in.";
const NOT_JUDGED: &str = "The reference is private, so the right answer to an edited case is not known. \
                          To have it judged, add `expected` to the input.";

/// A board or a case, as the page shows it.
#[derive(Default, Serialize)]
pub(crate) struct Drawn {
    /// HTML, as are the `outcomes`.
    picture: String,
    outcomes: String,
    /// The first figure's lower left and upper right corners, in its own units.
    view: Option<[[f32; 2]; 2]>,
    editor: Editor,
    /// As YAML.
    input: String,
    /// The time that the student's code took to answer.
    seconds: f64,
    /// Of a case.
    replay: Option<Replay>,
    /// Of a board, as are the next two.
    agent: Option<[f32; 2]>,
    progress: Option<Progress>,
    failing: Option<Part>,
}

pub(crate) fn board(playground: &Playground<'_>, board: &Board) -> Result<Drawn, String> {
    let mut student = Student::new(playground);
    let view = board.draw(&mut student).map_err(|flaw| flaw.cause)?;
    Ok(Drawn {
        view: Some(view.figure.view),
        picture: figure::live_html(&view.figure.into()),
        outcomes: student.cards(),
        editor: board.editor(),
        input: board.text(),
        seconds: student.called.iter().map(|called| called.outcome.seconds).sum(),
        replay: None,
        agent: view.agent,
        progress: view.progress,
        failing: student.called.iter().find(|it| has_failed(&it.outcome)).map(|it| it.part),
    })
}

pub(crate) fn case(
    open: &OpenAssignment<'_>,
    (key, judging): (Arc<dyn AnswerKey>, Judging),
    settings: ViewSettings,
    saves: u64,
) -> Drawn {
    let theirs = open.ask_student(&key, saves);
    let is_unwritten = theirs.outcome.verdict == Verdict::NotImplemented;
    let stand_in = is_unwritten.then(|| open.ask_reference(&key)?.answer).flatten();
    let is_filled_in = stand_in.is_some();
    let settings = ViewSettings { is_wrong: has_failed(&theirs.outcome), ..settings };
    let draw = || key.live_view(theirs.answer.or(stand_in).as_deref(), &settings);
    let mut view = CaseFault::catch("a picture", draw).unwrap_or_default();
    if is_filled_in {
        credit_the_reference(&mut view);
    }
    let remark =
        is_filled_in.then_some(FILLS_IN).or((judging == Judging::NotJudged).then_some(NOT_JUDGED));
    Drawn {
        picture: parts::exhibits(&view, &theirs.outcome),
        outcomes: parts::outcome("Your code", &theirs.outcome, judging, remark),
        view: view.figures.first().map(|first| first.still.view),
        editor: view.editor,
        input: key.question().text(),
        seconds: theirs.outcome.seconds,
        replay: view.replay,
        ..Drawn::default()
    }
}

/// A kind's figures call whatever answer they are given the student's, and colour it so.
fn credit_the_reference(view: &mut LiveView) {
    let reword = |words: &mut String| {
        *words = words.replace("yours", "the reference's").replace("your ", "the reference's ");
    };
    let credit = |figure: &mut Figure| {
        figure.title = figure.title.replace("Yours", "The reference's");
        figure.labels.iter_mut().for_each(|label| reword(&mut label.text));
        for layer in figure.layers.iter_mut().filter(|layer| layer.role == Role::Theirs) {
            layer.role = Role::Best;
            reword(&mut layer.legend);
        }
    };
    for figure in &mut view.figures {
        credit(&mut figure.still);
        figure.timed.iter_mut().for_each(|(_, part)| credit(part));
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
                Judging::Judged,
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
