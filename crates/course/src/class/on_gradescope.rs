//! The class that a run on Gradescope sees: the authors of one submission.

use std::path::Path;

use pathgrade_harness::{Assignment, InputError};

use super::Class;
use crate::download::Timing;
use crate::gradescope::Metadata;
use crate::intake::NotFound;
use crate::{Course, Download};

impl<'a> Class<'a> {
    /// Gradescope's due dates are those that students see, so they replace that of `marking.yaml`.
    /// An extension in `marking.yaml` still counts. Every member gets the same score.
    pub fn on_gradescope(
        submission: &Path,
        metadata: &Path,
        course: &Course,
        assignment: &'a Assignment,
    ) -> Result<Self, InputError> {
        let Metadata { created, due, users } = Metadata::read(metadata, &course.clock);
        let authors = users.iter().map(|(identity, _)| identity.clone()).collect();
        let timing = created.map_or(Timing::MarkedOnTime, Timing::At);
        let download = Download::of_one_folder(submission, authors, timing)?;
        let mut class = Self::enrolled(download, None, course, assignment)?;
        class.rules.expect_email_addresses()?;

        // Those so far are of the rest of the class, who are not in this download.
        class.notes.clear();
        if created.is_none() {
            class.notes.push("The metadata gives no time, so the work counts as on time.".into());
        }
        if let Some(due) = due
            && class.rules.due.replace(due.clone()).is_some_and(|written| written != due)
        {
            class.notes.push(format!(
                "Gradescope's due date, {due}, is used. An export would be graded by marking.yaml's."
            ));
        }
        for student in &mut class.students {
            let own = users.iter().find(|(identity, _)| *identity == student.identity);
            if let Some((_, Some(due))) = own {
                student.extensions.push(Some(due.clone()));
            }
        }
        class.keep_shared_decisions();
        // A pin is for one upload, and the student may have made another since.
        if class.students.iter().any(|student| student.pin.is_some())
            && matches!(class.work(&class.teams()[0]).found, Err(NotFound::Absent(_)))
        {
            class.students.iter_mut().for_each(|student| student.pin = None);
        }
        Ok(class)
    }

    /// A team has one result, which all of its members read.
    fn keep_shared_decisions(&mut self) {
        let mut shared = self.students[0].adjustments.clone();
        shared.retain(|it| self.students.iter().all(|student| student.adjustments.contains(it)));
        let is_excused = self.students.iter().all(|student| student.is_excused);
        for student in &mut self.students {
            if student.adjustments.len() > shared.len() || student.is_excused != is_excused {
                student.remarks.push(
                    "Their own adjustment or excuse is left out of the team's one score.".into(),
                );
            }
            (student.adjustments, student.is_excused) = (shared.clone(), is_excused);
        }
    }
}
