//! Gives each handin to its students, and everyone a row.

use std::collections::{BTreeMap, HashMap};

use pathgrade_harness::Identity;

use super::{Student, either};
use crate::download::Handin;
use crate::people::{Roster, id_of, letters};
use crate::{Directory, Link};

/// Leaves room for an extension in a result's file name.
const LONGEST_ID: usize = 200;

pub(super) fn students(handins: &[Handin], roster: Option<&Roster>) -> Vec<Student> {
    let enrolled = roster.map_or(&[][..], |roster| &roster.people);
    let mut students: Vec<Student> = enrolled.iter().map(Student::new).collect();
    // One person may be the author of several.
    let mut authors = BTreeMap::<&Identity, Vec<usize>>::new();
    for (place, handin) in handins.iter().enumerate() {
        handin.authors.iter().for_each(|author| authors.entry(author).or_default().push(place));
    }
    let links = Directory::new(enrolled).find_all(authors.keys().copied());
    for ((author, own), link) in authors.into_iter().zip(links) {
        let label = &handins[own[0]].label;
        let team =
            if matches!(link, Link::None(_)) { members(&students, author) } else { Vec::new() };
        let remark = match link {
            Link::Sure(place) => {
                students[place].own.extend(own);
                add_ids(&mut students[place].identity, author);
                continue;
            }
            Link::None(_) if !team.is_empty() => {
                team.into_iter().for_each(|member| students[member].own.extend(&own));
                continue;
            }
            Link::Unsure(places) => {
                places.iter().for_each(|&place| students[place].doubtful.extend(&own));
                format!(
                    "This may be {}. Only an id can tell: use the LMS's own gradebook as the roster, or name the file or folder by the id.",
                    either(&students, &places)
                )
            }
            Link::None(near) if near.is_empty() => "Not on the roster.".to_owned(),
            Link::None(near) => {
                for &place in &near {
                    students[place]
                        .remarks
                        .push(format!("{label} nearly matches, and was not taken for theirs."));
                }
                format!(
                    "Not on the roster, but close to {}. If it is them, give the roster the id and name that are here.",
                    either(&students, &near)
                )
            }
        };
        let remarks = roster.map(|_| remark).into_iter().collect();
        students.push(Student { own, remarks, ..Student::new(author) });
    }
    share_within_teams(&mut students);
    make_ids_unique(&mut students);
    students.sort_by(|a, b| a.id.cmp(&b.id));
    students
}

/// The members of the one team that is called what `author` is.
pub(super) fn members(students: &[Student], author: &Identity) -> Vec<usize> {
    let names: Vec<String> =
        author.labels.iter().chain(&author.name).map(|name| letters(name)).collect();
    let is_member = |&place: &usize| {
        let team = students[place].identity.team.as_deref().map(letters);
        team.is_some_and(|team| !team.is_empty() && names.contains(&team))
    };
    let members: Vec<usize> = (0..students.len()).filter(is_member).collect();
    // Teams 1.11 and 11.1 have the same letters.
    let are_one_team =
        members.windows(2).all(|two| students[two[0]].team() == students[two[1]].team());
    if are_one_team { members } else { Vec::new() }
}

impl Student {
    fn new(identity: &Identity) -> Self {
        let id = id_of(identity).char_indices().take_while(|&(offset, _)| offset < LONGEST_ID);
        let id = id.map(|(_, c)| if ['/', '\\'].contains(&c) { '_' } else { c }).collect();
        Self { id, identity: identity.clone(), ..Self::default() }
    }

    fn team(&self) -> Option<String> {
        self.identity.team.as_deref().map(str::to_lowercase)
    }
}

/// What the download knows beyond the roster may be what the gradebook goes by.
fn add_ids(known: &mut Identity, author: &Identity) {
    let Identity { name, canvas_id, moodle_id, ids, email, labels, .. } = author.clone();
    for (known, new) in [
        (&mut known.name, name),
        (&mut known.canvas_id, canvas_id),
        (&mut known.moodle_id, moodle_id),
        (&mut known.email, email),
    ] {
        *known = known.take().or(new);
    }
    for (known, new) in [(&mut known.ids, ids), (&mut known.labels, labels)] {
        let new: Vec<String> = new.into_iter().filter(|id| !known.contains(id)).collect();
        known.extend(new);
    }
}

fn share_within_teams(students: &mut [Student]) {
    let mut by_team = HashMap::<String, (Vec<usize>, Vec<usize>)>::new();
    for student in &*students {
        if let Some(team) = student.team() {
            let (handins, doubtful) = by_team.entry(team).or_default();
            handins.extend(&student.own);
            doubtful.extend(&student.doubtful);
        }
    }
    for student in students {
        student.handins = student.own.clone();
        if let Some(shared) = student.team().and_then(|team| by_team.get(&team)) {
            (student.handins, student.doubtful) = shared.clone();
        }
        student.handins.sort();
        student.handins.dedup();
    }
}

fn make_ids_unique(students: &mut [Student]) {
    let mut taken = HashMap::<String, usize>::new();
    for student in students {
        while let Some(uses) = taken.get_mut(&student.id.to_lowercase()) {
            *uses += 1;
            student.id = format!("{}~{uses}", student.id);
        }
        taken.insert(student.id.to_lowercase(), 1);
    }
}
