//! The calls that the page makes. Each takes JSON and gives JSON, or a sentence on what is wrong.

use std::collections::HashMap;

use hyper::StatusCode;
use pathgrade_harness::{Case, Origin};
use pathgrade_report::printable;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::board::{Board, Part};
use crate::reply::Reply;
use crate::views::{self, Student};
use crate::{Playground, assets, home, save};

/// The case that an assignment opens on, if the course has it.
const SHOWPIECES: [(&str, &str); 4] = [
    ("search", "grids/out-of-a-cup"),
    ("navtree", "shortest/a-ring-and-a-short-cut"),
    ("enemy", "rounds/round-a-hairpin"),
    ("leg", "reach/a-stride-on-a-fine-grid"),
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
struct Saving {
    name: String,
    part: Part,
    board: Board,
}

#[derive(Serialize)]
struct Opened {
    about: String,
    /// Without one, the case is shown as a replay.
    board: Option<Board>,
}

/// `None` if there is no such call.
pub(crate) fn answer(call: &str, body: &[u8], playground: &Playground<'_>) -> Option<Reply> {
    Some(match call {
        "outline" => with(body, |Nothing {}| Ok(outline(playground))),
        "saves" => with(body, |Nothing {}| Ok(playground.saves())),
        "cases" => with(body, |OfAssignment { assignment }| cases(playground, &assignment)),
        "open" => with(body, |OfCase { assignment, id }| {
            let Case { info, key } = playground.assignment(&assignment)?.case(&id)?;
            let about = printable(&info.about.unwrap_or_default());
            Ok(Opened { about, board: Board::of(key.question()) })
        }),
        "replay" => with(body, |OfCase { assignment, id }| {
            let open = playground.assignment(&assignment)?;
            Ok(views::replay(open, &open.case(&id)?, playground.saves()))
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
        "saves": playground.saves(),
    })
}

fn cases(playground: &Playground<'_>, assignment: &str) -> Result<impl Serialize + use<>, String> {
    let open = playground.assignment(assignment)?;
    let (cases, problems) = open.cases();
    let topics = open.suite().into_iter().flat_map(|suite| &suite.topics);
    let titles: HashMap<&str, &str> = topics.map(|it| (&*it.name, &*it.title)).collect();
    let listed = cases.iter().map(|Case { info, .. }| {
        let title = titles.get(&*info.topic).filter(|_| info.origin != Origin::Own);
        let topic = printable(title.unwrap_or(&&*info.topic));
        json!({ "id": info.id, "label": printable(&info.id), "topic": topic })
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
    Saving { name, part, board }: Saving,
) -> Result<impl Serialize + use<>, String> {
    let open = playground.assignment(part.assignment())?;
    let question = board.case(part, &mut Student::new(playground)).map_err(|flaw| flaw.cause)?;
    let home = open.home();
    let saved = save::add_case(
        home::folder_of(&home),
        &name,
        &*question,
        playground.context.course.registry(),
    );
    let saved = saved.map_err(|error| error.to_string())?;
    let message = printable(&saved.sentence(&home));
    Ok(json!({ "assignment": open.assignment.id, "id": saved.id, "message": message }))
}
