//! Free late days: what each student has left from earlier assignments, and what they spend here.

use pathgrade_harness::{ClassTable, Identity, InputError, LateDays, Marking, Points, Row, Status};

use super::mark::Draft;
use super::{Class, Student, Work};
use crate::{Course, OtherRun};

/// Follows some people's late days through runs, in the course's order.
pub struct Balances {
    /// For each person, the days that are left, or why that is not known.
    pub left: Vec<Result<u32, String>>,
}

/// `None` while it is open. A run from before the course had late days spent none, and may have had to.
pub fn days_spent(row: &Row) -> Option<u32> {
    let is_settled =
        row.status.has_mark() || matches!(row.status, Status::Missing | Status::Excused);
    let without = || (is_settled && row.marking.penalty == Points::ZERO).then_some(0);
    row.marking.late_days.as_ref().map_or_else(without, |days| days.spent)
}

impl Balances {
    pub fn new(allowance: u32, people: usize) -> Self {
        Self { left: vec![Ok(allowance); people] }
    }

    /// Takes off what each of the `people` spent in `run`.
    pub fn spend<'p>(&mut self, run: &ClassTable, people: impl IntoIterator<Item = &'p Identity>) {
        let (id, other) = (&run.assignment, OtherRun::new(&run.rows, people));
        for (person, left) in self.left.iter_mut().enumerate() {
            let Ok(balance) = *left else { continue };
            *left = match other.row_of(person) {
                Ok(row) => row.map_or(Ok(balance), |row| Self::after(row, balance, id)),
                Err(rows) if rows.iter().all(|row| days_spent(row) == Some(0)) => Ok(balance),
                Err(_) => Err(format!(
                    "They cannot be told from someone who was late in `{id}`. Grade both with one --roster."
                )),
            };
        }
    }

    /// What is left of `balance` after the assignment `id`, in which the student has this `row`.
    pub fn after(row: &Row, balance: u32, id: &str) -> Result<u32, String> {
        let due = row.marking.late_days.as_ref().map_or(0, |days| days.worth_spending(balance));
        match days_spent(row) {
            Some(spent) if spent == due => Ok(balance - spent),
            None if !row.status.has_mark() => Err(format!(
                "They may yet spend late days on `{id}`, where they have no mark. Settle that first."
            )),
            _ => {
                Err(format!("`{id}` was graded with another balance of late days. Grade it again."))
            }
        }
    }
}

impl Class<'_> {
    pub(super) fn read_balances(
        &mut self,
        course: &Course,
        runs: &[ClassTable],
    ) -> Result<(), InputError> {
        let Some((allowance, earlier, _)) = course.term()?.late_days_of(&self.assignment.id) else {
            return Ok(());
        };
        let mut balances = Balances::new(allowance, self.students.len());
        for id in earlier {
            match runs.iter().find(|run| run.assignment == *id) {
                Some(run) => balances.spend(run, self.students.iter().map(|it| &it.identity)),
                None => {
                    let advice = format!("Give --earlier with the run of `{id}`.");
                    self.notes.push(format!(
                        "Balances of late days are not known, so late work is held. {advice}"
                    ));
                    balances.left.fill(Err(advice));
                }
            }
        }
        for (student, left) in self.students.iter_mut().zip(balances.left) {
            student.balance = Some(left);
        }
        self.allowance = Some(allowance);
        Ok(())
    }

    pub(super) fn spend_late_days(&self, student: &Student, work: &Work, draft: &mut Draft) {
        let (Some(allowance), Some(balance)) = (self.allowance, &student.balance) else { return };
        let before = balance.as_ref().ok().copied();
        let mut days = LateDays { allowance, before, spent: Some(0), marks: Vec::new() };
        let Draft { result, marking } = draft;
        if !result.status.has_mark() {
            let is_decided = student.is_excused || student.overriding.is_some();
            days.spent.take_if(|_| !is_decided && self.may_be_late(student));
        } else if marking.penalty > Points::ZERO {
            let most = self.lateness(work, 0).map_or(0, |it| it.days_begun()).min(allowance);
            let penalty = |free| self.penalty(work, free, marking.raw_score, result.max_score);
            let penalties = Vec::from_iter((0..=most).map_while(penalty));
            let mark = |&penalty: &Points| Marking { penalty, ..marking.clone() }.earned();
            days.marks = penalties.iter().map(mark).collect();
            match balance {
                _ if days.worth_spending(allowance) == 0 => days.marks.clear(),
                Ok(balance) => {
                    let spent = days.worth_spending(*balance);
                    (days.spent, marking.penalty) = (Some(spent), penalties[spent as usize]);
                }
                Err(advice) => {
                    days.spent = None;
                    draft.hold(
                        "This work is late, and the balance of free late days is not known.",
                        advice,
                    );
                }
            }
        }
        draft.marking.late_days = Some(days);
    }
}
