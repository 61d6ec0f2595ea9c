//! What students get. It is built up from what is visible, and never cut down from a copy, so a
//! file that staff keep in the course stays with them. So do comments.

use std::fs;
use std::path::{Path, PathBuf};

use pathgrade_assignments::CUSTOM_FILE;
use pathgrade_harness::yaml::{self, Document, Tree};
use pathgrade_harness::{
    Assignment, Case, Folder, InputError, Origin, Points, Reference, Suite, Topic, Visibility,
    snapshot,
};
use serde_json::json;

use super::{Files, write_all};
use crate::intake::clean_path;
use crate::{Course, course, rules, starter};

const PICTURES: [&str; 5] = ["png", "jpg", "jpeg", "gif", "svg"];

pub struct HandedOut {
    pub assignment: &'static str,
    pub cases: usize,
    pub points: Points,
    pub hidden_points: Points,
}

/// `out` must hold nothing yet: a case that has since been hidden could be left in it.
pub fn write_handout(
    course: &Course,
    assignments: &[&Assignment],
    out: &Path,
) -> Result<Vec<HandedOut>, InputError> {
    let mut present = fs::read_dir(out).into_iter().flatten().flatten();
    if present.any(|entry| entry.file_name() != ".git") {
        return Err(InputError::new(
            out,
            "it is not empty, so nothing was written; empty it, or name another folder",
        ));
    }
    let mut settings = tree_of(course, Path::new(course::FILE))?;
    settings["handout"] = true.into();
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
    }
    Ok(summary)
}

struct Handout<'a> {
    course: &'a Course,
    contents: Files,
}

impl Handout<'_> {
    fn add(
        &mut self,
        assignment: &Assignment,
        suite: &Suite,
        cases: &[Case],
    ) -> Result<HandedOut, InputError> {
        let folder = Path::new(assignment.id);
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
        for (index, topic) in suite.topics.iter().enumerate() {
            let shown: Vec<&Case> =
                visible.iter().copied().filter(|case| case.info.topic == topic.name).collect();
            if shown.is_empty() {
                continue;
            }
            let mut entry = settings["topics"][index].take();
            entry["points"] = json!(shown.iter().map(|case| case.info.max_score).sum::<Points>());
            match topic.origin {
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
        if assignment.reference == Reference::InCourse {
            let path = folder.join(CUSTOM_FILE);
            self.add_yaml(path.clone(), &tree_of(self.course, &path)?);
        }
        self.add_instructions(assignment)?;
        let points = visible.iter().map(|case| case.info.max_score).sum();
        Ok(HandedOut { assignment: assignment.id, cases: visible.len(), points, hidden_points })
    }

    fn add_topic(&mut self, assignment: &Assignment, topic: &Topic) -> Result<(), InputError> {
        let folder = Path::new(assignment.id);
        let path = folder.join(format!("{}.yaml", topic.name));
        let mut file = tree_of(self.course, &path)?;
        let mut entries = Vec::new();
        for (index, case) in topic.cases.iter().enumerate() {
            if case.visibility == Visibility::Visible {
                let entry = file["cases"][index].take();
                self.copy(folder.join(snapshot::path(topic, case)))?;
                // A built-in kind's input may name a file, such as a map.
                let inputs =
                    entry.as_object().filter(|_| assignment.reference == Reference::BuiltIn);
                let inputs = inputs.into_iter().flatten();
                let inputs =
                    inputs.filter(|(key, _)| !["name", "about", "hint"].contains(&key.as_str()));
                inputs
                    .filter_map(|(_, value)| value.as_str())
                    .try_for_each(|name| self.copy_if_there(folder, name))?;
                entries.push(entry);
            }
        }
        file["cases"] = entries.into();
        self.add_yaml(path, &file);
        Ok(())
    }

    /// The starters, and the handout with the pictures that it shows.
    fn add_instructions(&mut self, assignment: &Assignment) -> Result<(), InputError> {
        let folder = Path::new(assignment.id);
        refuse_a_solved_starter(&self.course.folder.join(folder), assignment)?;
        starter::sources(assignment).try_for_each(|name| self.copy_if_there(folder, &name))?;
        let path = folder.join("HANDOUT.md");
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
