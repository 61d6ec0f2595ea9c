//! The zip of feedback files that Moodle hands out to its participants.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use pathgrade_harness::{ClassTable, Identity, InputError, Row, Status};

use super::Filled;
use crate::gradescope::pack;
use crate::people::{is_heading, listed};
use crate::sheet::Sheet;
use crate::{Directory, Link};

/// `page` makes a student's feedback. Participants' numbers come from the `worksheet`, or else from
/// the run in `folder`.
pub fn moodle_feedback(
    class: &ClassTable,
    folder: &Path,
    worksheet: Option<&Path>,
    page: impl Fn(&Row) -> Result<String, InputError>,
) -> Result<Filled, InputError> {
    let rows = Vec::from_iter(class.rows.iter().filter(|row| row.status != Status::Missing));
    let graded = || rows.iter().map(|row| &row.marking.identity);
    let mut participants: Vec<Option<Identity>> = graded().cloned().map(Some).collect();
    if let Some(path) = worksheet {
        let sheet = Sheet::read(path, is_heading)?;
        let people = listed(&sheet, graded())?;
        let links = Directory::new(people.iter().map(|(_, person)| person)).find_all(graded());
        let person =
            |link| if let Link::Sure(place) = link { Some(people[place].1.clone()) } else { None };
        participants = links.into_iter().map(person).collect();
    }
    let (mut files, mut notes) = (BTreeMap::<PathBuf, Vec<u8>>::new(), Vec::new());
    for (row, participant) in rows.iter().zip(participants) {
        let Some(Identity { name, moodle_id: Some(number), .. }) = participant else {
            notes.push(format!("Left out: {} has no participant's number.", row.described()));
            continue;
        };
        // Moodle splits the name at `_`, and passes over one that begins with `.` or `~`.
        let name = name.unwrap_or("Participant".to_owned()).replace(['_', '/', '\\'], " ");
        let name = name.trim_start_matches(['.', '~', ' ']);
        let path =
            format!("{name}_{number}_assignsubmission_file/{}-feedback.html", class.assignment);
        files.insert(path.into(), page(row)?.into());
    }
    if files.is_empty() {
        let cause = "no student has a participant's number; give --gradebook with the assignment's grading worksheet";
        return Err(InputError::new(worksheet.unwrap_or(folder), cause));
    }
    if worksheet.is_none() {
        let advice = "warning: if the work was handed in by groups, the download's numbers are no participants'. Give --gradebook with the worksheet then.";
        notes.push(advice.to_owned());
    }
    notes.push(format!("The zip has a page for each of {} participants.", files.len()));
    Ok(Filled { file: pack(&files).map_err(|error| InputError::io(folder, error))?, notes })
}
