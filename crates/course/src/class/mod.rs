//! A download, a roster and a course's rules, brought together as a list of students.

mod enrol;
mod mark;
mod on_gradescope;
mod terms;
mod times;
mod work;

use std::collections::HashMap;
use std::path::Path;

use jiff::ZonedDateTime;
use pathgrade_harness::{
    Adjustment, Assignment, Audience, Identity, InputError, NoPseudonyms, Suite, data,
};
pub use work::Work;

use crate::copies::Shipped;
use crate::download::Timing;
use crate::intake::Starters;
use crate::people::Roster;
use crate::rules::Rules;
use crate::{Course, Directory, Download, Link};

pub struct Class<'a> {
    /// Sorted by what the audience calls them.
    pub students: Vec<Student>,
    pub audience: Audience,
    /// What staff should know that concerns no one student.
    pub notes: Vec<String>,
    download: Download,
    assignment: &'a Assignment,
    rules: Rules,
    forms: crate::forms::Forms,
    shipped: Shipped,
    starters: Starters,
    marks_own_cases: bool,
}

/// The spreadsheets that go with a download.
#[derive(Clone, Copy, Default)]
pub struct Lists<'a> {
    pub roster: Option<&'a Path>,
    pub times: Option<&'a Path>,
}

impl Lists<'_> {
    /// Changes with who is enrolled, and not with the marks in a gradebook that serves as the roster.
    pub fn roster_fingerprint(&self) -> Option<String> {
        // A pipe cannot be read twice.
        let path = self.roster.filter(|path| path.is_file())?;
        let mut people = Roster::read(path, std::iter::empty()).ok()?.people;
        people.sort();
        Some(data::fingerprint(&people))
    }

    /// Changes with who handed in when, and not with the marks in a worksheet.
    pub fn times_fingerprint(&self) -> Option<String> {
        times::fingerprint(self.times.filter(|path| path.is_file())?).ok()
    }
}

/// Students whose work is the same, so that it is graded once. Most are alone in theirs.
pub struct Team<'a> {
    /// Never empty.
    pub members: Vec<&'a Student>,
}

#[derive(Default)]
pub struct Student {
    /// Unique in the class, whatever the letter case, and fit to name a file.
    pub id: String,
    pub identity: Identity,
    pseudonym: Option<String>,
    /// The places in the download of what they handed in themselves.
    own: Vec<usize>,
    /// The same, with their team's.
    handins: Vec<usize>,
    /// Handins that may be theirs or someone else's.
    doubtful: Vec<usize>,
    remarks: Vec<String>,
    /// From `marking.yaml` and from Gradescope. `None` is one without end.
    extensions: Vec<Option<ZonedDateTime>>,
    adjustments: Vec<Adjustment>,
    is_excused: bool,
    pin: Option<String>,
}

impl<'a> Class<'a> {
    /// Opens no student's files.
    pub fn new(
        download: Download,
        lists: Lists<'_>,
        course: &Course,
        assignment: &'a Assignment,
        audience: Audience,
    ) -> Result<Self, InputError> {
        if audience == Audience::Public && !course.has_secret() {
            return Err(InputError::new(course.folder.path(), NoPseudonyms));
        }
        let mut class = Self::enrolled(download, lists.roster, course, assignment)?;
        if let Some(path) = lists.times {
            class.read_times(path, &course.clock)?;
        }
        class.audience = audience;
        if audience == Audience::Public {
            // Shards are dealt in this order, which must say nothing of the ids.
            class.students.sort_by(|a, b| a.pseudonym.cmp(&b.pseudonym));
        }
        // The public gets no penalties, and so needs no times.
        class.rules.late.take_if(|_| !audience.is_staff());
        class.expect_times().map(|()| class)
    }

    fn enrolled(
        mut download: Download,
        roster: Option<&Path>,
        course: &Course,
        assignment: &'a Assignment,
    ) -> Result<Self, InputError> {
        let roster = roster.map(|path| Roster::read(path, download.authors())).transpose()?;
        let (has_roster, layout) = (roster.is_some(), download.layout);
        if let Some(roster) = &roster {
            download.consult(&roster.people)?;
        }
        let doubt = (download.layout != layout)
            .then(|| format!("Beside the roster, the download is read as {}.", download.layout));
        let mut class = Self {
            students: enrol::students(&download.handins, roster.as_ref()),
            audience: Audience::Staff,
            notes: roster.into_iter().flat_map(|roster| roster.notes).chain(doubt).collect(),
            download,
            assignment,
            rules: course.rules(assignment)?,
            forms: course.forms.clone(),
            shipped: Shipped::of(course, assignment),
            starters: Starters::of(course, assignment),
            marks_own_cases: Suite::without_topics(course.folder.join(&assignment.id))
                .own_tests
                .is_some(),
        };
        for student in &mut class.students {
            student.pseudonym = course.pseudonym(assignment, &student.id);
        }
        class.apply_decisions(has_roster).map(|()| class)
    }

    /// What the audience calls a student.
    pub fn listed_as<'s>(&self, student: &'s Student) -> &'s str {
        let pseudonym = student.pseudonym.as_ref().filter(|_| self.audience == Audience::Public);
        pseudonym.unwrap_or(&student.id)
    }

    /// In the order of their first members.
    pub fn teams(&self) -> Vec<Team<'_>> {
        let (mut teams, mut places) = (Vec::<Team<'_>>::new(), HashMap::new());
        for student in &self.students {
            let place = match &student.handins[..] {
                [] => teams.len(),
                handins => *places.entry(handins).or_insert(teams.len()),
            };
            match teams.get_mut(place) {
                Some(team) => team.members.push(student),
                None => teams.push(Team { members: vec![student] }),
            }
        }
        teams
    }

    /// Refuses a late policy that nothing here lets it apply.
    fn expect_times(&mut self) -> Result<(), InputError> {
        let Some(policy) = &self.rules.late else { return Ok(()) };
        let is_enough = |timing| match timing {
            Timing::At(_) => true,
            Timing::MarkedOnTime | Timing::MarkedLate => !policy.needs_times(),
            Timing::Unknown => false,
        };
        if self.download.handins.iter().any(|handin| is_enough(handin.timing)) {
            // Other files can be named exactly as Canvas names those that are on time.
            let is_unmarked = |timing| matches!(timing, Timing::MarkedOnTime | Timing::Unknown);
            if self.download.handins.iter().all(|handin| is_unmarked(handin.timing)) {
                let note = "No file is marked LATE, so no one is late. If the files are not from Canvas, give --times.";
                self.notes.push(note.to_owned());
            }
            return Ok(());
        }
        let cause = format!(
            "the late policy needs to know when each submission came in, and {} does not say; give --times with a CSV that has the columns `id` and `submitted_at`",
            self.download.layout
        );
        Err(InputError::new(&self.download.path, cause))
    }

    /// One student, a team's members, or no one.
    fn meant(&self, directory: &Directory<'_>, word: &str) -> Result<Vec<usize>, String> {
        let sought = Identity::called(word);
        let team = enrol::members(&self.students, &sought);
        let one = self.students.iter().position(|student| student.id == word);
        match one.map_or_else(|| directory.find(&sought), Link::Sure) {
            Link::Sure(one) if team.is_empty() || team == [one] => Ok(vec![one]),
            Link::Sure(_) => Err(format!(
                "`{word}` is both a student and a team; use an email address or a name, or rename the team"
            )),
            Link::Unsure(several) => {
                Err(format!("`{word}` could be {}; use an id", either(&self.students, &several)))
            }
            Link::None(_) => Ok(team),
        }
    }
}

fn directory(students: &[Student]) -> Directory<'_> {
    Directory::new(students.iter().map(|student| &student.identity))
}

fn either(students: &[Student], places: &[usize]) -> String {
    let described =
        places.iter().take(5).map(|&place| crate::people::described(&students[place].identity));
    described.collect::<Vec<_>>().join(" or ")
}
