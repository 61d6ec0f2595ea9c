use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use pathgrade_harness::{Identity, InputError};

use super::{folded, id_of, is_heading, is_same_entry, listed, normal};
use crate::sheet::Sheet;

const SECTIONS: &str =
    "section sections sectionname sectionid coursesection labsection lab class tutorial period";

/// Who is enrolled: a plain list, or an LMS's own gradebook.
#[derive(Default)]
pub(crate) struct Roster {
    pub people: Vec<Identity>,
    /// Those of each of `people`, if the roster has them.
    sections: Vec<BTreeSet<String>>,
    pub notes: Vec<String>,
}

impl Roster {
    /// `authors` are those of the download.
    pub(crate) fn read<'a>(
        path: &Path,
        authors: impl Iterator<Item = &'a Identity>,
    ) -> Result<Self, InputError> {
        let sheet = Sheet::read(path, is_heading)?;
        let mut roster = Self { notes: sheet.note().into_iter().collect(), ..Self::default() };
        let section_column = sheet.columns(&Vec::from_iter(SECTIONS.split(' '))).first().copied();
        let mut first_uses = HashMap::<String, (usize, usize)>::new();
        for (row, person) in listed(&sheet, authors)? {
            // Canvas may put both of a student's sections in one cell.
            let sections = section_column.into_iter().flat_map(|at| row.cell(at).split(" and "));
            let sections = sections.filter(|it| !it.is_empty()).map(str::to_owned);
            let id = id_of(&person);
            match first_uses.get(&folded(id)) {
                // Someone in two sections is listed twice.
                Some(&(_, index)) if is_same_entry(&roster.people[index], &person) => {
                    roster.sections[index].extend(sections);
                }
                Some((line, _)) => {
                    let cause = format!(
                        "`{id}` is also on line {line}; give each person an id of their own"
                    );
                    return Err(sheet.error(row, cause));
                }
                None => {
                    first_uses.insert(folded(id), (row.line, roster.people.len()));
                    roster.people.push(person);
                    roster.sections.push(sections.collect());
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

    /// The sections of these people, if there is none that they are all in.
    pub(crate) fn sections_apart(&self, people: &[usize]) -> Option<BTreeSet<&str>> {
        let known =
            || people.iter().filter_map(|&at| self.sections.get(at)).filter(|it| !it.is_empty());
        let all: BTreeSet<&str> = known().flatten().map(String::as_str).collect();
        let is_shared =
            |one: &&str| known().all(|own| own.iter().any(|other| normal(other) == normal(one)));
        (!all.is_empty() && !all.iter().any(is_shared)).then_some(all)
    }
}
