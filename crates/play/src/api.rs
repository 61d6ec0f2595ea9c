//! The calls that the page makes. Each takes JSON and gives JSON, or a sentence on what is wrong.

use std::collections::HashMap;

use hyper::StatusCode;
use pathgrade_course::home;
use pathgrade_harness::live::ViewSettings;
use pathgrade_harness::{Case, Origin};
use pathgrade_report::parts::{self, Judging};
use pathgrade_report::printable;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::board::{Board, Part};
use crate::edited::Edited;
use crate::reply::Reply;
use crate::save::NewCase;
use crate::views::{self, Student};
use crate::{Playground, assets, save};

/// The case that an assignment opens on, if the course has it and none fails.
const SHOWPIECES: [(&str, &str); 6] = [
    ("search", "grids/out-of-a-cup"),
    ("navtree", "shortest/crossing-burrows"),
    ("enemy", "rounds/round-a-hairpin"),
    ("leg", "reach/a-stride-on-a-fine-grid"),
    ("network", "scenes/rooms-and-doors"),
    ("navmesh", "graph/a-plaza"),
];

#[derive(Deserialize)]
struct Nothing {}

#[derive(Deserialize)]
struct OfAssignment {
    assignment: String,
}

#[derive(Deserialize)]
struct OfCase {
    assignment: String,
    id: String,
}

#[derive(Deserialize)]
struct Showing {
    assignment: String,
    id: String,
    /// Without it, the case is shown as its file has it.
    edited: Option<Edited>,
    #[serde(default)]
    settings: ViewSettings,
}

#[derive(Deserialize)]
struct Saving {
    name: String,
    #[serde(flatten)]
    draft: Draft,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Draft {
    Board { part: Part, board: Box<Board> },
    Case { assignment: String, edited: Edited },
}

/// `None` if there is no such call.
pub(crate) fn answer(call: &str, body: &[u8], playground: &Playground<'_>) -> Option<Reply> {
    Some(match call {
        "outline" => with(body, |Nothing {}| Ok(outline(playground))),
        "saves" => with(body, |Nothing {}| Ok(playground.saves())),
        "cases" => with(body, |OfAssignment { assignment }| cases(playground, &assignment)),
        "failures" => with(body, |OfAssignment { assignment }| {
            let failures = playground.assignment(&assignment)?.failures().into_iter();
            Ok(HashMap::<_, _>::from_iter(failures.map(|(id, it)| (id, parts::verdict(it)))))
        }),
        "open" => with(body, |case| open(playground, &case)),
        "case" => with(body, |Showing { assignment, id, edited, settings }| {
            let open = playground.assignment(&assignment)?;
            let key = match edited {
                Some(edited) => edited.key(open)?,
                None => (open.case(&id)?.key, Judging::Judged),
            };
            Ok(views::case(open, key, settings, playground.saves()))
        }),
        "board" => with(body, |board: Board| views::board(playground, &board)),
        "save" => with(body, |saving| save(playground, saving)),
        _ => return None,
    })
}

fn with<In: DeserializeOwned, Out: Serialize>(
    body: &[u8],
    call: impl FnOnce(In) -> Result<Out, String>,
) -> Reply {
    match serde_json::from_slice(body).map(call) {
        Ok(Ok(answer)) => {
            let body = serde_json::to_string(&answer).expect("plain data is valid JSON");
            Reply::ok("application/json", body)
        }
        Ok(Err(why)) => Reply::refusal(StatusCode::UNPROCESSABLE_ENTITY, why),
        Err(error) => Reply::refusal(StatusCode::BAD_REQUEST, error),
    }
}

fn outline(playground: &Playground<'_>) -> impl Serialize {
    let assignments = playground.assignments.iter().map(|open| {
        let id = &open.assignment.id;
        json!({ "id": id, "has_board": Part::ALL.iter().any(|part| part.assignment() == id) })
    });
    json!({
        "course": printable(playground.context.course.name()),
        "assignments": assignments.collect::<Vec<_>>(),
        "scenes": assets::scenes(),
        "board_schema": Board::schema(),
        "saves": playground.saves(),
    })
}

/// A case that cannot be put on the board is edited by its keys.
fn open(
    playground: &Playground<'_>,
    OfCase { assignment, id }: &OfCase,
) -> Result<impl Serialize + use<>, String> {
    let open = playground.assignment(assignment)?;
    let Case { info, key } = open.case(id)?;
    let board = Board::of(key.question());
    let case =
        board.is_none().then(|| Edited::of(key.question())?.for_the_page(open)).transpose()?;
    let [about, hint] = [info.about, info.hint].map(|words| printable(&words.unwrap_or_default()));
    Ok(json!({ "about": about, "hint": hint, "board": board, "case": case }))
}

fn cases(playground: &Playground<'_>, assignment: &str) -> Result<impl Serialize + use<>, String> {
    let open = playground.assignment(assignment)?;
    let (cases, problems) = open.cases();
    let topics = open.suite().into_iter().flat_map(|suite| &suite.topics);
    let titles: HashMap<&str, &str> = topics.map(|it| (&*it.name, &*it.title)).collect();
    let listed = cases.iter().map(|Case { info, key }| {
        let title = titles.get(&*info.topic).filter(|_| info.origin != Origin::Own);
        let topic = printable(title.unwrap_or(&&*info.topic));
        json!({ "id": info.id, "label": printable(&info.id), "topic": topic, "kind": key.question().kind() })
    });
    let first = cases.iter().find(|case| SHOWPIECES.contains(&(assignment, &case.info.id)));
    let first = first.or(cases.first());
    Ok(json!({
        "cases": listed.collect::<Vec<_>>(),
        "first": first.map(|case| &case.info.id),
        "problems": problems.iter().map(|it| printable(&it.to_string())).collect::<Vec<_>>(),
    }))
}

fn save(
    playground: &Playground<'_>,
    Saving { name, draft }: Saving,
) -> Result<impl Serialize + use<>, String> {
    let (open, case) = match draft {
        Draft::Board { part, board } => {
            let question =
                board.case(part, &mut Student::new(playground)).map_err(|flaw| flaw.cause)?;
            (playground.assignment(part.assignment())?, NewCase::of(&*question))
        }
        Draft::Case { assignment, edited } => {
            let open = playground.assignment(&assignment)?;
            (open, edited.to_save(open)?)
        }
    };
    let (home, context) = (open.home(), playground.context);
    let saved = save::add_case(home::folder_of(&home), &name, &case, context.course.registry());
    let saved = saved.map_err(|error| error.to_string())?;
    let message = printable(&saved.sentence(&saved.next_step(open, context)));
    Ok(json!({ "assignment": open.assignment.id, "id": saved.id, "message": message }))
}
