//! What students get. It is built up from what is visible, and never cut down from a copy, so a
//! file that staff keep in the course stays with them. So do comments.

use std::fs;
use std::path::{Path, PathBuf};

use pathgrade_assignments::{CUSTOM_FILE, checker_files};
use pathgrade_harness::yaml::{self, Document, Tree};
use pathgrade_harness::{
    Assignment, Case, FaultRecords, Folder, InputError, Origin, PinnedFaults, Points, Reference,
    Suite, Topic, Visibility, data, files, snapshot,
};
use serde_json::json;

use super::{Files, write_all};
use crate::intake::clean_path;
use crate::{Course, OUTPUT_FOLDER, copies, course, rules, starter, stated_numbers};

const PICTURES: [&str; 5] = ["png", "jpg", "jpeg", "gif", "svg"];

pub struct HandedOut {
    pub assignment: String,
    pub cases: usize,
    pub points: Points,
    pub hidden_points: Points,
    /// Whether students can read part of a private reference in the checker.
    pub checker_shares_code: bool,
}

/// `out` is new or empty, or a handout of this course that has none of these assignments yet.
pub fn write_handout(
    course: &Course,
    assignments: &[&Assignment],
    out: &Path,
) -> Result<Vec<HandedOut>, InputError> {
    check_destination(course, assignments, out)?;
    let mut settings = tree_of(course, Path::new(course::FILE))?;
    settings["handout"] = true.into();
    settings.as_object_mut().map(|keys| keys.shift_remove("needs_secret"));
    let mut handout = Handout { course, contents: Files::new() };
    handout.add_yaml(course::FILE.into(), &settings);
    let mut summary = Vec::new();
    for assignment in assignments {
        let suite = course.suite(assignment)?;
        summary.push(handout.add(assignment, &suite, &course.cases(assignment, &suite)?)?);
    }
    write_all(out, &handout.contents)?;

    // A handout that does not load is better found now than by a class.
    let written = Course::at(out)?;
    for assignment in assignments {
        written.cases(assignment, &written.suite(assignment)?)?;
        if let Some(record) = record_path(course, assignment) {
            // A course that cannot be written to only goes without the warning.
            _ = files::write_atomically(&record, handout.fingerprint(assignment).as_bytes());
        }
    }
    Ok(summary)
}

/// Nothing is written over: a case that has since been hidden could be left behind.
fn check_destination(
    course: &Course,
    assignments: &[&Assignment],
    out: &Path,
) -> Result<(), InputError> {
    let mut present = fs::read_dir(out).into_iter().flatten().flatten();
    if present.all(|entry| entry.file_name() == ".git") {
        return Ok(());
    }
    if !Course::at(out).is_ok_and(|it| it.is_handout() && it.title == course.title) {
        let cause = "it is not empty, and is no handout of this course, so nothing was written; \
                     empty it, or name another folder";
        return Err(InputError::new(out, cause));
    }
    match assignments.iter().map(|it| out.join(&it.id)).find(|it| it.symlink_metadata().is_ok()) {
        Some(taken) => Err(InputError::new(
            taken,
            "the handout has this already, so nothing was written; remove it to write it afresh, \
             or name another with --assignment",
        )),
        None => Ok(()),
    }
}

/// Whether the last handout that was written for `assignment` differs from one written now.
pub fn is_handout_stale(course: &Course, assignment: &Assignment) -> bool {
    let compare = || {
        let last = files::read_text(&record_path(course, assignment)?).ok()?;
        let (suite, mut now) =
            (course.suite(assignment).ok()?, Handout { course, contents: Files::new() });
        now.add(assignment, &suite, &course.cases(assignment, &suite).ok()?).ok()?;
        Some(last.trim() != now.fingerprint(assignment))
    };
    compare().unwrap_or(false)
}

fn record_path(course: &Course, assignment: &Assignment) -> Option<PathBuf> {
    let name = format!("{}.hash", assignment.id);
    Some(course.path()?.join(OUTPUT_FOLDER).join("handed-out").join(name))
}

struct Handout<'a> {
    course: &'a Course,
    contents: Files,
}

impl Handout<'_> {
    /// Of an assignment's files. It is the same in a checkout on any system.
    fn fingerprint(&self, assignment: &Assignment) -> String {
        let own = self.contents.iter().filter(|(path, _)| path.starts_with(&assignment.id));
        let bytes = own.flat_map(|(_, bytes)| bytes).filter(|&&byte| byte != b'\r');
        data::fingerprint(&Vec::from_iter(bytes))
    }

    fn add(
        &mut self,
        assignment: &Assignment,
        suite: &Suite,
        cases: &[Case],
    ) -> Result<HandedOut, InputError> {
        let folder = Path::new(&assignment.id);
        // The suite's own word, and not the result's: releasing feedback hands out no case.
        let written = suite.topics.iter().flat_map(|topic| &topic.cases);
        let (visible, hidden): (Vec<_>, Vec<_>) = cases
            .iter()
            .zip(written)
            .partition(|(_, written)| written.visibility == Visibility::Visible);
        let visible: Vec<&Case> = visible.into_iter().map(|(case, _)| case).collect();
        let hidden_points =
            hidden.iter().map(|(case, _)| case.info.max_score).chain([suite.withheld_points]).sum();

        let mut settings = tree_of(self.course, &folder.join(Suite::FILE))?;
        let mut topics = Vec::new();
        let entries = settings["topics"].take();
        let entry_of = |name: &str| {
            let mut all = entries.as_array().into_iter().flatten();
            all.find(|entry| entry["name"] == name).cloned().unwrap_or_default()
        };
        for topic in &suite.topics {
            let shown: Vec<&Case> =
                visible.iter().copied().filter(|case| case.info.topic == topic.name).collect();
            if shown.is_empty() {
                continue;
            }
            let mut entry = entry_of(&topic.name);
            entry["points"] = json!(shown.iter().map(|case| case.info.max_score).sum::<Points>());
            match topic.origin {
                Origin::Generated if assignment.reference == Reference::InCourse => {
                    entry.as_object_mut().map(|keys| keys.shift_remove("generate"));
                    self.add_as_written(assignment, topic, &shown)?;
                }
                Origin::Generated => {
                    (entry["generate"]["visible"], entry["generate"]["hidden"]) =
                        (shown.len().into(), 0.into());
                }
                _ => self.add_topic(assignment, topic)?,
            }
            topics.push(entry);
        }
        if topics.is_empty() {
            let cause = "every case is hidden, so students could check nothing";
            return Err(InputError::new(suite.folder.path().join(Suite::FILE), cause));
        }
        if let Some(topic) = &suite.own_tests {
            let (mut entry, pinned) = (entry_of(&topic.name), PinnedFaults::read(&suite.folder)?);
            let cause = "there is no such file; run `pathgrade snapshot`";
            let pinned = pinned.ok_or_else(|| {
                InputError::new(suite.folder.path().join(PinnedFaults::FILE), cause)
            })?;
            // Only their names: each is an edit of a right solution.
            entry["own_cases"]["faults"] = pinned.faults.into_iter().map(|it| it.name).collect();
            topics.push(entry);
        }
        if let Some(mut records) =
            FaultRecords::read(&suite.folder)?.filter(|_| suite.tells_likely_faults)
        {
            records.keep_only(&visible);
            self.contents
                .insert(folder.join(FaultRecords::FILE), snapshot::json_text(&records).into());
        }
        (settings["topics"], settings["withheld_points"]) = (topics.into(), json!(hidden_points));
        self.add_yaml(folder.join(Suite::FILE), &settings);

        let voids = visible.iter().filter_map(|case| {
            Some(json!({ "case": case.info.id, "reason": case.info.voided.as_ref()? }))
        });
        let voids: Vec<Tree> = voids.collect();
        if !voids.is_empty() {
            self.add_yaml(folder.join(rules::FILE), &json!({ "version": 1, "void": voids }));
        }
        suite.stand_ins.keys().try_for_each(|name| self.copy(folder.join(name)))?;
        if !assignment.is_built_in() {
            self.add_code(assignment, &suite.folder)?;
        }
        self.add_instructions(assignment)?;
        self.correct_numbers(assignment, suite)?;
        let points = visible.iter().map(|case| case.info.max_score).sum();
        Ok(HandedOut {
            assignment: assignment.id.clone(),
            cases: visible.len(),
            points,
            hidden_points,
            checker_shares_code: copies::checker_shares_code(self.course, assignment),
        })
    }

    /// What declares and judges an assignment of the course's own, which is in `own`.
    fn add_code(&mut self, assignment: &Assignment, own: &Folder) -> Result<(), InputError> {
        let folder = Path::new(&assignment.id);
        let path = folder.join(CUSTOM_FILE);
        self.add_yaml(path.clone(), &tree_of(self.course, &path)?);
        let mut names = checker_files(own);
        names.extend(assignment.dialects.iter().flat_map(|(language, it)| it.files(language)));
        if assignment.reference == Reference::Published {
            names.extend([Reference::FILE, snapshot::STAMP].map(str::to_owned));
        }
        names.iter().try_for_each(|name| self.copy_if_there(folder, name))
    }

    fn add_topic(&mut self, assignment: &Assignment, topic: &Topic) -> Result<(), InputError> {
        let folder = Path::new(&assignment.id);
        let path = folder.join(format!("{}.yaml", topic.name));
        let mut file = tree_of(self.course, &path)?;
        let mut entries = Vec::new();
        for (index, case) in topic.cases.iter().enumerate() {
            if case.visibility == Visibility::Visible {
                let entry = file["cases"][index].take();
                self.copy(folder.join(snapshot::path(topic, case)))?;
                let mut files =
                    case.question.file_keys().iter().filter_map(|key| entry[key].as_str());
                files.try_for_each(|name| self.copy_if_there(folder, name))?;
                entries.push(entry);
            }
        }
        file["cases"] = entries.into();
        self.add_yaml(path, &file);
        Ok(())
    }

    /// Without the reference, generated cases need a file and snapshots like any others.
    fn add_as_written(
        &mut self,
        assignment: &Assignment,
        topic: &Topic,
        shown: &[&Case],
    ) -> Result<(), InputError> {
        let folder = Path::new(&assignment.id);
        let (mut kind, mut entries) = ("", Vec::new());
        let visible = topic.cases.iter().filter(|case| case.visibility == Visibility::Visible);
        for (written, Case { info, key }) in visible.zip(shown) {
            if let Some(fault) = key.fault() {
                let cause = format!("case `{}` cannot be made: {fault}", info.id);
                return Err(
                    InputError::new(self.course.folder.path().join(folder), cause).of_the_grader()
                );
            }
            kind = written.question.kind();
            entries.push(
                Document::parse(folder, written.question.case_file(&written.name))?.tree["cases"]
                    [0]
                .take(),
            );
            let text = snapshot::file_text(topic, &snapshot::body(&**key));
            self.contents.insert(folder.join(snapshot::path(topic, written)), text.into());
        }
        let file = json!({ "version": 1, "kind": kind, "cases": entries });
        self.add_yaml(folder.join(format!("{}.yaml", topic.name)), &file);
        Ok(())
    }

    /// The starters, and the handout with the pictures that it shows.
    fn add_instructions(&mut self, assignment: &Assignment) -> Result<(), InputError> {
        let folder = Path::new(&assignment.id);
        refuse_a_solved_starter(&self.course.folder.join(folder), assignment)?;
        starter::sources(assignment).try_for_each(|name| self.copy_if_there(folder, &name))?;
        self.contents.extend(starter::made_starters(assignment, &self.course.folder.join(folder)));
        let path = folder.join(starter::HANDOUT);
        if !self.course.folder.has(&path) {
            return Ok(());
        }
        let text = self.course.folder.read_text(&path)?;
        let links = text.split("](").skip(1).filter_map(|rest| rest.split([')', ' ']).next());
        let is_picture = |link: &&str| {
            PICTURES.iter().any(|kind| link.to_lowercase().ends_with(&format!(".{kind}")))
        };
        links.filter(is_picture).try_for_each(|link| self.copy_if_there(folder, link))?;
        self.copy(path)
    }

    fn correct_numbers(
        &mut self,
        assignment: &Assignment,
        suite: &Suite,
    ) -> Result<(), InputError> {
        for (path, bytes) in self.contents.iter_mut().filter(|_| !self.course.is_handout()) {
            if path.starts_with(&assignment.id) && path.extension().is_some_and(|it| it == "md") {
                let text = self.course.folder.read_text(path)?;
                *bytes = stated_numbers::corrected(text, &assignment.id, suite).into();
            }
        }
        Ok(())
    }

    fn copy_if_there(&mut self, folder: &Path, name: &str) -> Result<(), InputError> {
        match clean_path(name).map(|name| folder.join(name)) {
            Some(path) if self.course.folder.has(&path) => self.copy(path),
            _ => Ok(()),
        }
    }

    fn copy(&mut self, path: PathBuf) -> Result<(), InputError> {
        let bytes = self.course.folder.read_bytes(&path)?;
        self.contents.insert(path, bytes);
        Ok(())
    }

    fn add_yaml(&mut self, path: PathBuf, tree: &Tree) {
        self.contents.insert(path, yaml::to_text(tree).into());
    }
}

fn refuse_a_solved_starter(folder: &Folder, assignment: &Assignment) -> Result<(), InputError> {
    let name = format!("starter/{}.rs", assignment.id);
    match [&*name, Reference::FILE].map(|file| folder.read_text(file)) {
        [Ok(starter), Ok(reference)] if starter.contains(reference.trim()) => {
            let cause = format!("it holds all of {}, so nothing was written", Reference::FILE);
            Err(InputError::new(folder.path().join(name), cause))
        }
        _ => Ok(()),
    }
}

/// With its anchors expanded, since one may be defined in a hidden case.
fn tree_of(course: &Course, path: &Path) -> Result<Tree, InputError> {
    Ok(Document::parse(&course.folder.path().join(path), course.folder.read_text(path)?)?.tree)
}
