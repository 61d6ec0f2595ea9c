//! `submission_metadata.json`: whose a submission is, and when it came in.

use std::fs;
use std::path::Path;

use jiff::{Timestamp, ZonedDateTime};
use pathgrade_harness::Identity;
use pathgrade_harness::text::{Writer, decode};
use serde_json::Value;

use crate::download::gradescope_person;
use crate::time::Clock;

/// Any of it may be absent, and no fault in it keeps a submission from being graded.
pub(crate) struct Metadata {
    pub created: Option<Timestamp>,
    pub due: Option<ZonedDateTime>,
    /// Never empty. Each has their own due date, if that differs.
    pub users: Vec<(Identity, Option<ZonedDateTime>)>,
}

impl Metadata {
    pub(crate) fn read(path: &Path, clock: &Clock) -> Self {
        // Not through `read_text`: it holds every earlier result, and has no limit on its size.
        let json = decode(&fs::read(path).unwrap_or_default(), Writer::Person).plain();
        let json: Value = serde_json::from_str(&json).unwrap_or_default();
        let due_of = |record: &Value| deadline(record["assignment"]["due_date"].as_str()?, clock);
        let due = due_of(&json);
        let user = |user: &Value| {
            let identity = gradescope_person(user, ["name", "sid", "email"]);
            (identity, due_of(user).filter(|own| Some(own) != due.as_ref()))
        };
        let mut users: Vec<_> = json["users"].as_array().into_iter().flatten().map(user).collect();
        if users.is_empty() {
            users.push((Identity::called("submission"), None));
        }
        let created = json["created_at"].as_str().and_then(|time| clock.instant(time).ok());
        Self { created, due, users }
    }
}

/// Gradescope writes 23:59 as `23:59:00`. It lasts to the end of that minute, as in `marking.yaml`.
fn deadline(text: &str, clock: &Clock) -> Option<ZonedDateTime> {
    let due = clock.deadline(text).ok()?;
    if due.second() == 0 { due.with().second(59).build().ok() } else { Some(due) }
}
