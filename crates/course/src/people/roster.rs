use std::collections::HashMap;
use std::path::Path;

use pathgrade_harness::{Identity, InputError};

use super::{id_of, is_heading, listed};
use crate::sheet::Sheet;

/// Who is enrolled: a plain list, or an LMS's own gradebook.
#[derive(Default)]
pub(crate) struct Roster {
    pub people: Vec<Identity>,
    pub notes: Vec<String>,
}

impl Roster {
    pub(crate) fn read(path: &Path) -> Result<Self, InputError> {
        let sheet = Sheet::read(path, is_heading)?;
        let mut roster = Self { people: Vec::new(), notes: sheet.note().into_iter().collect() };
        let mut first_uses = HashMap::<String, (usize, usize)>::new();
        for (row, person) in listed(&sheet)? {
            let id = id_of(&person);
            let has_only_a_name = person.name.as_deref() == Some(id);
            match first_uses.get(&id.to_lowercase()) {
                // Someone in two sections is listed twice.
                Some(&(_, index)) if roster.people[index] == person && !has_only_a_name => {}
                Some((line, _)) => {
                    let cause = format!(
                        "`{id}` is also on line {line}; give each person an id of their own"
                    );
                    return Err(sheet.error(row, cause));
                }
                None => {
                    first_uses.insert(id.to_lowercase(), (row.line, roster.people.len()));
                    roster.people.push(person);
                }
            }
        }
        if roster.people.is_empty() {
            return Err(sheet.error(&sheet.header, "no one is listed below this header"));
        }
        // A group may as well be a tutorial, whose members must not share a mark.
        if let [group, ..] = sheet.columns(&["group", "groups", "groupname"])[..]
            && roster.people.iter().all(|person| person.team.is_none())
        {
            roster.notes.push(format!(
                "The roster's `{}` column is not read. If its groups share a mark, head it `team`.",
                sheet.header.cell(group)
            ));
        }
        Ok(roster)
    }
}
