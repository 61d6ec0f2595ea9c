//! Joins the runs of a term's assignments into one table.

use std::path::PathBuf;

use pathgrade_course::{Balances, Course, Link, OtherRun, TermSettings, days_spent};
use pathgrade_harness::{
    Identity, InputError, Row, Status, Term, TermAssignment, TermMark, TermStudent,
};

use crate::store::{RunOfOne, course_of, read_each_assignment};

/// The assignments are in the order of `folders`. The weights are those of the course, which is found
/// as for [`crate::changes_since`], or else those that the last run recorded.
pub fn read_term(
    folders: &[PathBuf],
    named: Option<&Course>,
    nearby: Option<&Course>,
) -> Result<Term, InputError> {
    let runs = read_each_assignment(folders)?;
    let Some(last) = runs.last() else { return Err(InputError::new("", "no run is given")) };
    if let Some(other) = runs.iter().find(|run| run.table.course != last.table.course) {
        let cause = format!(
            "it is of the course `{}`, and {} of `{}`",
            other.table.course,
            last.folder.display(),
            last.table.course
        );
        return Err(InputError::new(&other.folder, cause));
    }
    let at_hand = course_of(&last.folder, named, nearby, |course| course.term().cloned())?;
    let settings = at_hand.or_else(|| last.term.clone()).unwrap_or_default();
    let assignments =
        runs.iter().map(|run| assignment(run, &settings)).collect::<Result<_, _>>()?;
    let people = everyone(&runs);
    let students = people.into_iter().map(|person| person.into_student(&runs, &settings));
    let mut students = Vec::from_iter(students);
    students.sort_by(|a, b| a.student.cmp(&b.student));
    let late_days = settings.late_days.as_ref().map(|it| it.days);
    Ok(Term { course: last.table.course.clone(), assignments, late_days, students })
}

fn assignment(run: &RunOfOne, settings: &TermSettings) -> Result<TermAssignment, InputError> {
    let id = run.table.assignment.clone();
    let max_score = run.table.rows.iter().map(|row| row.max_score).max().unwrap_or_default();
    let weight = match &settings.weights {
        None => max_score.into(),
        Some(weights) => *weights.get(&id).ok_or_else(|| {
            InputError::new(
                &run.folder,
                format!("`weights` in course.yaml has none for `{id}`; give it one, or 0"),
            )
        })?,
    };
    Ok(TermAssignment { id, max_score, weight })
}

/// One person, with their row in each run so far.
struct Person<'a> {
    first: &'a Row,
    /// All that the runs say of them.
    identity: Identity,
    rows: Vec<Option<&'a Row>>,
    doubts: Vec<String>,
}

fn everyone(runs: &[RunOfOne]) -> Vec<Person<'_>> {
    let mut people: Vec<Person<'_>> = Vec::new();
    for (earlier, run) in runs.iter().enumerate() {
        let (rows, id) = (&run.table.rows, &run.table.assignment);
        let other = OtherRun::new(rows, people.iter().map(|person| &person.identity));
        let mut new = Vec::from_iter(rows.iter().map(|row| {
            let rows = [vec![None; earlier], vec![Some(row)]].concat();
            Some(Person {
                first: row,
                identity: row.marking.identity.clone(),
                rows,
                doubts: Vec::new(),
            })
        }));
        let claims =
            |place: usize| other.links.iter().filter(|it| **it == Link::Sure(place)).count();
        let mut doubted = Vec::new();
        for (place, person) in people.iter_mut().enumerate() {
            let candidates = match (other.row_of(place), &other.links[place]) {
                (Ok(Some(row)), &Link::Sure(at)) if claims(at) == 1 => {
                    new[at] = None;
                    person.learn(row);
                    continue;
                }
                (Ok(row), _) => Vec::from_iter(row),
                (Err(rows), _) => rows,
            };
            person.rows.push(None);
            if !candidates.is_empty() {
                let named = Vec::from_iter(candidates.iter().take(3).map(|row| row.described()))
                    .join(" or ");
                person.doubts.push(format!(
                    "In `{id}` they may be {named}. Grade every assignment with one --roster."
                ));
                doubted.extend(candidates.into_iter().map(|row| &row.student));
            }
        }
        for mut person in new.into_iter().flatten() {
            if doubted.contains(&&person.first.student) {
                person.doubts.push(format!(
                    "They may be on another row too, for the assignments before `{id}`."
                ));
            }
            people.push(person);
        }
    }
    people
}

impl<'a> Person<'a> {
    fn learn(&mut self, row: &'a Row) {
        self.rows.push(Some(row));
        let (known, new) = (&mut self.identity, row.marking.identity.clone());
        for (known, new) in [
            (&mut known.name, new.name),
            (&mut known.canvas_id, new.canvas_id),
            (&mut known.email, new.email),
        ] {
            *known = known.take().or(new);
        }
    }

    fn into_student(self, runs: &[RunOfOne], settings: &TermSettings) -> TermStudent {
        let Self { first, identity, rows, mut doubts } = self;
        let mut marks = Vec::new();
        for (run, row) in runs.iter().zip(&rows) {
            let id = &run.table.assignment;
            // Without a roster, a run lists only those who handed something in.
            let absent = if run.has_roster || !doubts.is_empty() {
                Status::Unmarked
            } else {
                Status::Missing
            };
            let status = row.map_or(absent, |row| row.status);
            match status {
                Status::Unmarked if run.has_roster => {
                    doubts.push(format!("They are not on the roster of `{id}`."))
                }
                Status::Missing | Status::Excused | Status::Unmarked => {}
                _ if status.has_mark() => {}
                _ => doubts.push(format!("They have no mark in `{id}`: {status}.")),
            }
            let score = row.filter(|_| status.has_mark()).map(|row| row.score);
            marks.push(TermMark {
                status,
                score,
                late_days: row.and_then(days_spent).unwrap_or(0),
            });
        }
        let mut late_days_spent = None;
        if let Some(free) = &settings.late_days {
            let run_of = |id: &String| runs.iter().position(|run| run.table.assignment == *id);
            let mut left = Ok(free.days);
            for (id, place) in free.assignments.iter().map(|id| (id, run_of(id))) {
                let Some(row) = place.and_then(|place| rows[place]) else { continue };
                // Where an earlier run is not given, the balance that this one was graded with stands in.
                let is_after_a_gap = free
                    .assignments
                    .iter()
                    .take_while(|it| *it != id)
                    .any(|it| run_of(it).is_none());
                let recorded = row
                    .marking
                    .late_days
                    .as_ref()
                    .and_then(|days| days.before)
                    .filter(|_| is_after_a_gap);
                left = left.and_then(|left| Balances::after(row, recorded.unwrap_or(left), id));
            }
            late_days_spent = left.as_ref().ok().map(|left| free.days.saturating_sub(*left));
            doubts.extend(left.err().filter(|_| doubts.is_empty()));
        }
        TermStudent { student: first.student.clone(), identity, marks, late_days_spent, doubts }
    }
}
