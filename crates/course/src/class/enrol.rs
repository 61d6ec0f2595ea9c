//! Gives each handin to its students, and everyone a row.

use std::collections::{BTreeMap, HashMap};

use pathgrade_harness::Identity;

use super::{Student, either};
use crate::download::Handin;
use crate::people::{
    Roster, folded, has_a_placeholder, id_of, letters, may_mean_no_team, names_agree, normal,
};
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
                let student = &mut students[place];
                if author.moodle_id.is_some() && !names_agree(author, &student.identity) {
                    student.remarks.push(format!(
                        "{label} has their number and another name. If that is a group's, the roster needs its column `team`."
                    ));
                }
                student.own.extend(own);
                add_ids(&mut student.identity, author);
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
    if let Some(roster) = roster {
        share_within_teams(&mut students, roster);
    }
    for student in &mut students {
        student.handins.extend(&student.own);
        student.handins.sort();
        student.handins.dedup();
    }
    make_ids_unique(&mut students);
    students.sort_by(|a, b| a.id.cmp(&b.id));
    students
}

/// The members of the one team that is called what `author` is.
pub(super) fn members(students: &[Student], author: &Identity) -> Vec<usize> {
    let names: Vec<String> =
        author.labels.iter().chain(&author.name).map(|name| normal(name)).collect();
    let called = |form: fn(&str) -> String| -> Vec<usize> {
        let is_member = |&place: &usize| {
            let team = students[place].identity.team.as_deref().map(form);
            team.is_some_and(|team| !team.is_empty() && names.contains(&team))
        };
        (0..students.len()).filter(is_member).collect()
    };
    // An LMS drops a name's signs, and may so leave the same of two teams' names.
    let is_one_team = |members: &Vec<usize>| {
        !members.is_empty()
            && members.windows(2).all(|two| students[two[0]].team() == students[two[1]].team())
    };
    [normal, letters].into_iter().map(called).find(is_one_team).unwrap_or_default()
}

impl Student {
    fn new(identity: &Identity) -> Self {
        let id = id_of(identity).char_indices().take_while(|&(offset, _)| offset < LONGEST_ID);
        let id = id.map(|(_, c)| if ['/', '\\'].contains(&c) { '_' } else { c }).collect();
        Self { id, identity: identity.clone(), ..Self::default() }
    }

    fn team(&self) -> Option<String> {
        self.identity.team.as_deref().map(normal)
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

/// `students` begin with those of the roster, in its order.
fn share_within_teams(students: &mut [Student], roster: &Roster) {
    let mut teams = HashMap::<String, Vec<usize>>::new();
    for (place, student) in students.iter().enumerate() {
        student.team().into_iter().for_each(|team| teams.entry(team).or_default().push(place));
    }
    let mut sizes: Vec<usize> = teams.values().map(Vec::len).collect();
    sizes.sort_unstable();
    for members in teams.into_values() {
        let pooled = |part: fn(&Student) -> &Vec<usize>| -> Vec<usize> {
            members.iter().flat_map(|&at| part(&students[at])).copied().collect()
        };
        let (handins, doubtful) = (pooled(|it| &it.own), pooled(|it| &it.doubtful));
        let team = students[members[0]].identity.team.clone().unwrap_or_default();
        let apart = roster.sections_apart(&members).map(|sections| {
            format!(
                "Team `{team}` has members in the sections {}, and they share one mark. If these are different teams, give each a name of its own.",
                Vec::from_iter(sections).join(", ")
            )
        });
        // No list has every word that people write for "no team".
        let is_outsize = members.len() > 2 * sizes[(sizes.len() - 1) / 2].max(2);
        let sign = is_outsize.then_some("is far larger than most").or_else(|| {
            (members.len() > 1 && has_a_placeholder(&team))
                .then_some("reads like a note, and its members share one mark")
        });
        let doubt =
            sign.map(|it| format!("Team `{team}` {it}. If it is no team, empty its cells."));
        for &member in &members {
            let student = &mut students[member];
            if !may_mean_no_team(&team) {
                (student.handins, student.doubtful) = (handins.clone(), doubtful.clone());
                student.remarks.extend(apart.iter().chain(&doubt).cloned());
            } else if student.own.is_empty() && !handins.is_empty() {
                student.doubtful.extend(&handins);
                student.remarks.push(format!(
                    "`{team}` may be a team, or stand for none. Name the team `Team {team}`, or empty its cells."
                ));
            }
        }
    }
}

fn make_ids_unique(students: &mut [Student]) {
    let mut taken = HashMap::<String, usize>::new();
    for student in students {
        while let Some(uses) = taken.get_mut(&folded(&student.id)) {
            *uses += 1;
            student.id = format!("{}~{uses}", student.id);
        }
        taken.insert(folded(&student.id), 1);
    }
}
