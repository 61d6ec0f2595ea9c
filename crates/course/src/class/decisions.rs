//! Gives each decision in `marking.yaml` to the students whom it names.

use pathgrade_harness::{Adjustment, InputError};

use super::{Class, Student, directory};
use crate::people::normal;
use crate::rules::Ruling;

impl Class<'_> {
    pub(super) fn apply_decisions(&mut self, has_roster: bool) -> Result<(), InputError> {
        let directory = directory(&self.students);
        let meant = self.rules.decisions.iter().map(|decision| {
            self.meant(&directory, &decision.student)
                .map_err(|cause| self.rules.error(decision, cause))
        });
        let meant: Vec<Vec<usize>> = meant.collect::<Result<_, _>>()?;
        for (decision, mut places) in self.rules.decisions.iter().zip(meant) {
            let error =
                |cause: &str| self.rules.error(decision, format!("`{}` {cause}", decision.student));
            if places.is_empty() {
                // Without a roster, it may be someone who has handed in nothing yet.
                if has_roster {
                    return Err(error("is neither on the roster nor in the download"));
                }
                self.notes.push(format!(
                    "{}.",
                    error("is not in the download, so this entry has no effect")
                ));
            }
            if let (Ruling::Pin(_) | Ruling::Patch(_), Some(&first)) =
                (&decision.ruling, places.first())
            {
                let handins = &self.students[first].handins;
                let shares_the_work = |&place: &usize| self.students[place].handins == *handins;
                if !handins.is_empty() {
                    places = (0..self.students.len()).filter(shares_the_work).collect();
                }
            }
            for place in places {
                let student = &mut self.students[place];
                match &decision.ruling {
                    Ruling::Adjustment(adjustment) => student.adjust(adjustment),
                    Ruling::Excused => student.is_excused = true,
                    Ruling::Extension(due) => {
                        if student.extensions.iter().any(|other| other != due) {
                            return Err(error("has another extension too; keep one"));
                        }
                        student.extensions.push(due.clone());
                    }
                    Ruling::Pin(file) => {
                        if student.pin.replace(file.clone()).is_some_and(|other| other != *file) {
                            return Err(error("has another pin too; keep one"));
                        }
                    }
                    Ruling::Override(new) => {
                        if student
                            .overriding
                            .replace(new.clone())
                            .is_some_and(|it| it.score != new.score)
                        {
                            return Err(error("has another override too; keep one"));
                        }
                    }
                    Ruling::Patch(rule) => {
                        let patch = rule.read().map_err(|why| {
                            error(&format!("has a patch that cannot be read: {why}"))
                        })?;
                        if student.patch.replace(patch).is_some_and(|other| other.rule != *rule) {
                            return Err(error(
                                "has another patch too; put the files in one folder, and name that",
                            ));
                        }
                    }
                }
                if student.is_excused && student.overriding.is_some() {
                    return Err(error("is excused, and has an override too; keep one"));
                }
            }
        }
        Ok(())
    }
}

impl Student {
    /// An entry may have been pasted twice, or be there for both the student and their team.
    fn adjust(&mut self, adjustment: &Adjustment) {
        let Adjustment { points, reason } = adjustment;
        let alike = || self.adjustments.iter().filter(|it| normal(&it.reason) == normal(reason));
        if alike().any(|earlier| earlier.points == *points) {
            self.remarks.push(format!(
                "marking.yaml has the adjustment `{reason}` twice, and it counts once. If both are meant, give them different reasons."
            ));
            return;
        }
        if alike().next().is_some() {
            self.remarks.push(format!("Two adjustments have the reason `{reason}`; both count."));
        }
        self.adjustments.push(adjustment.clone());
    }
}
