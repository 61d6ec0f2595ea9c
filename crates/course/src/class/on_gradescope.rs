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
        class.apply_decisions(false)?;
        class.is_penalty_provisional = course.has_late_days(assignment);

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
        if let Some(manual) = class.rules.manual.take() {
            let names = Vec::from_iter(manual.parts.iter().map(|part| &*part.name)).join(", ");
            class.caveats.push(format!("This score leaves out what is marked by hand: {names}."));
            for student in class.students.iter_mut().filter(|it| it.overriding.is_some()) {
                student.overriding = None;
                student.remarks.push(
                    "Their override includes the parts marked by hand, so it is left out.".into(),
                );
            }
        }
        // A pin or a patch is for one upload, and the student may have made another since.
        if class.students.iter().any(|student| student.pin.is_some())
            && matches!(class.work(&class.teams()[0])[0].found, Err(NotFound::Absent(_)))
        {
            class.students.iter_mut().for_each(|student| student.pin = None);
        }
        if class.students[0].patch.is_some() && class.work(&class.teams()[0])[0].mended.is_none() {
            for student in &mut class.students {
                student.patch = None;
                student.remarks.push("Their patch is of another upload, so it is left out.".into());
            }
        }
        Ok(class)
    }

    /// A team has one result, which all of its members read.
    fn keep_shared_decisions(&mut self) {
        let mut shared = self.students[0].adjustments.clone();
        shared.retain(|it| self.students.iter().all(|student| student.adjustments.contains(it)));
        let is_excused = self.students.iter().all(|student| student.is_excused);
        let mut overriding = self.students[0].overriding.clone();
        overriding
            .take_if(|it| self.students.iter().any(|other| other.overriding.as_ref() != Some(it)));
        for student in &mut self.students {
            if student.adjustments.len() > shared.len()
                || student.is_excused != is_excused
                || student.overriding != overriding
            {
                student.remarks.push(
                    "Their own adjustment, override or excuse is left out of the team's one score."
                        .into(),
                );
            }
            (student.adjustments, student.is_excused) = (shared.clone(), is_excused);
            student.overriding.clone_from(&overriding);
        }
    }
}
