//! A download, a roster and a course's rules, brought together as a list of students.

mod attempts;
mod decisions;
mod enrol;
mod late_days;
mod lateness;
mod manual;
mod mark;
mod on_gradescope;
mod rows;
mod times;
mod work;

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use jiff::ZonedDateTime;
use pathgrade_harness::{
    Adjustment, Assignment, Audience, ClassTable, Identity, InputError, ManualPart, NoPseudonyms,
    Override, Suite, data,
};

pub use self::late_days::{Balances, days_spent};
pub use self::mark::Graded;
pub use self::work::Work;
use crate::copies::Shipped;
use crate::intake::Starters;
use crate::people::Roster;
use crate::rules::{PatchFiles, Rules};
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
    /// The free late days of the term, if they may be spent on this assignment.
    allowance: Option<u32>,
    /// Whether late days may yet lower a penalty, outside this run.
    is_penalty_provisional: bool,
    /// What every student is told of their score.
    caveats: Vec<String>,
}

/// The spreadsheets and the earlier marks that go with a download.
#[derive(Clone, Copy, Default)]
pub struct Lists<'a> {
    pub roster: Option<&'a Path>,
    pub times: Option<&'a Path>,
    /// The runs in which late days may have been spent.
    pub earlier: &'a [ClassTable],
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

    /// Changes with who spent how many late days. `None` if there is no earlier run.
    pub fn earlier_fingerprint(&self) -> Option<String> {
        let rows = self.earlier.iter().flat_map(|run| run.rows.iter().map(move |row| (run, row)));
        let spent = rows.map(|(run, row)| (&run.assignment, &row.student, days_spent(row)));
        let spent = BTreeSet::from_iter(spent.filter(|&(.., days)| days != Some(0)));
        (!self.earlier.is_empty()).then(|| data::fingerprint(&spent))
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
    overriding: Option<Override>,
    patch: Option<PatchFiles>,
    manual: Vec<ManualPart>,
    comment: Option<String>,
    /// The late days that they have left, or why that is not known. `None` without late days.
    balance: Option<Result<u32, String>>,
}

impl Student {
    pub(crate) fn has_handed_in(&self) -> bool {
        !self.handins.is_empty()
    }
}

impl<'a> Class<'a> {
    /// Only who handed in what, with none of the rules that make marks.
    pub(crate) fn without_marks(
        download: Download,
        lists: Lists<'_>,
        course: &Course,
        assignment: &'a Assignment,
    ) -> Result<Self, InputError> {
        let mut class = Self::enrolled(download, lists.roster, course, assignment)?;
        lists.times.map_or(Ok(()), |path| class.read_times(path, &course.clock)).map(|()| class)
    }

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
        let mut class = Self::without_marks(download, lists, course, assignment)?;
        class.apply_decisions(lists.roster.is_some())?;
        class.audience = audience;
        if audience.is_staff() {
            class.read_manual()?;
            class.read_balances(course, lists.earlier)?;
        } else {
            // The public gets the points of the cases, and so needs no times.
            class.rules.late = None;
        }
        if audience == Audience::Public {
            // Shards are dealt in this order, which must say nothing of the ids.
            class.students.sort_by(|a, b| a.pseudonym.cmp(&b.pseudonym));
        }
        class.expect_times(&course.clock).map(|()| class)
    }

    fn enrolled(
        mut download: Download,
        roster: Option<&Path>,
        course: &Course,
        assignment: &'a Assignment,
    ) -> Result<Self, InputError> {
        let roster = roster.map(|path| Roster::read(path, download.authors())).transpose()?;
        let layout = download.layout;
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
            allowance: None,
            is_penalty_provisional: false,
            caveats: Vec::new(),
        };
        for student in &mut class.students {
            student.pseudonym = course.pseudonym(assignment, &student.id);
        }
        class.read_written_times(&course.clock);
        Ok(class)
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
