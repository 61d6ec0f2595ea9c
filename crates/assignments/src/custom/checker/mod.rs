//! A course's `checker.rs`: it judges answers, and tells, makes, simplifies and draws inputs.
//!
//! [`outline`] finds its parts, [`wrappers`] gives each a plain signature, and [`Checker`] calls
//! those in a worker that no submission shares.

mod outline;
mod wrappers;

use std::collections::BTreeMap;
use std::sync::Arc;

use pathgrade_harness::interface::{Interface, Shape};
use pathgrade_harness::yaml::Tree;
use pathgrade_harness::{
    Callable, CaseFault, CodeFailure, CourseCode, Folder, InputError, PlainCall, data,
};

pub(super) use self::outline::Part;
use self::outline::Written;
use self::wrappers::{enum_text, wrapper};
use super::signature::{Signature, Subject, as_written};
use crate::declaration::{Declaration, Source};

pub(super) const CHECKER_FILE: &str = "checker.rs";
/// Where Rust looks for the modules of that file.
const HELPERS: &str = "checker/";
/// The starter is the root of the build, so that the checker sees even its private types.
const ROOT: &str = "starter.rs";
const WRAPPERS: &str = "wrappers.rs";

/// The paths of all of a checker, in its assignment's `folder`. None if it has none.
pub fn checker_files(folder: &Folder) -> Vec<String> {
    let helpers = folder.names_under(HELPERS).into_iter().filter(|name| name.ends_with(".rs"));
    let all = [CHECKER_FILE.to_owned()].into_iter().chain(helpers);
    all.filter(|_| folder.has(CHECKER_FILE)).collect()
}

/// For all of an assignment's functions.
pub(super) struct Checker {
    /// The assignment's folder, from the top of the course.
    folder: String,
    /// Changes with all that is built.
    pub fingerprint: String,
    entries: Vec<Entry>,
    code: Arc<dyn Callable>,
}

struct Entry {
    subject: String,
    part: Part,
    wrapper: String,
    /// As in `shortest_route::judge`.
    name: String,
    line: usize,
    due: String,
    /// Of a judge's facts, as Rust has it.
    expected: Shape,
}

impl Checker {
    /// `None` if the assignment has none. Each signature comes with whether its judge takes facts.
    pub(super) fn read(
        folder: &Folder,
        id: &str,
        starter: &Declaration<'_>,
        signatures: &[(&Signature, bool)],
        host: impl FnOnce(CourseCode) -> Arc<dyn Callable>,
    ) -> Result<Option<Self>, InputError> {
        if !folder.has(CHECKER_FILE) {
            return Ok(None);
        }
        let source = Source::read(folder, CHECKER_FILE, &[])?;
        let subjects = Vec::from_iter(signatures.iter().map(|(it, _)| &*it.name));
        let (mut entries, mut functions) = (Vec::new(), Vec::new());
        let mut text = "use crate::*;\n".to_owned();
        for written in outline::parts_in(&source, &subjects)? {
            let Written { subject, path, part, .. } = &written;
            let Some(&(signature, has_facts)) =
                signatures.iter().find(|(it, _)| it.name == *subject)
            else {
                continue;
            };
            let expected = match written.parameters().get(signature.parameters.len()) {
                Some(of) if has_facts && *part == Part::Judge => {
                    starter.shape(of).map_err(|error| {
                        InputError::new(&source.path, error.cause).on_line(written.line())
                    })?
                }
                _ => signature.declared.1.clone(),
            };
            let wrapper = wrapper(&written, signature, &expected);
            text += &wrapper.text;
            entries.push(Entry {
                subject: signature.name.clone(),
                part: *part,
                wrapper: wrapper.function.name.clone(),
                name: path.clone(),
                line: written.line(),
                due: wrapper.due,
                expected,
            });
            functions.push(wrapper.function);
        }
        let mut root = format!("{}\nmod checker;\n", starter.text());
        for (signature, _) in signatures {
            if let Subject::Type(operations) = &signature.subject {
                root.extend(operations.enums().iter().map(enum_text));
            }
        }
        let checker =
            format!("{}#[path = \"{WRAPPERS}\"] mod __wrappers;\n", outline::with_imports(&source));
        let files = [(ROOT, root), (CHECKER_FILE, checker), (WRAPPERS, text)];
        let mut files = BTreeMap::from(files.map(|(name, text)| (name.to_owned(), text)));
        let mut written = BTreeMap::new();
        for name in checker_files(folder) {
            let text = folder.read_text(&name)?;
            files.entry(name.clone()).or_insert_with(|| text.clone());
            written.insert(name, text);
        }
        // Not of the wrappers, which a later release may write otherwise.
        let fingerprint = data::fingerprint(&(starter.text(), written));
        let (root, main, interface) =
            (ROOT.to_owned(), WRAPPERS.to_owned(), Interface { functions, state: None });
        let code = host(CourseCode { files, root, main, interface, is_stateless: true });
        Ok(Some(Self { folder: id.to_owned(), fingerprint, entries, code }))
    }

    pub(super) fn has(&self, subject: &str, part: Part) -> bool {
        self.entry(subject, part).is_some()
    }

    /// The type that a subject's judge takes as `expected`.
    pub(super) fn expected(&self, subject: &str) -> Option<&Shape> {
        Some(&self.entry(subject, Part::Judge)?.expected)
    }

    /// `None` if the checker has no such part.
    pub(super) fn call(
        &self,
        subject: &str,
        part: Part,
        arguments: Vec<Tree>,
    ) -> Result<Option<Tree>, CaseFault> {
        let Some(entry) = self.entry(subject, part) else { return Ok(None) };
        match self.code.call(&[PlainCall::new(&entry.wrapper, arguments)]) {
            Ok(mut replies) => Ok(replies.answers.pop()),
            Err(failure) => Err(CaseFault(self.explain(entry, failure))),
        }
    }

    fn entry(&self, subject: &str, part: Part) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.subject == subject && entry.part == part)
    }

    fn explain(&self, entry: &Entry, failure: CodeFailure) -> String {
        let folder = &self.folder;
        let path = format!("{folder}/{CHECKER_FILE}");
        let in_the_checker = |place: &str| {
            let (file, line) = file_and_line(place)?;
            (file == CHECKER_FILE || file.starts_with(HELPERS))
                .then(|| format!("{folder}/{file}:{line}"))
        };
        match failure {
            CodeFailure::Stopped { how, place } => {
                let place = place.as_deref().and_then(in_the_checker);
                format!(
                    "{}: `{}` {how}",
                    place.unwrap_or(format!("{path}:{}", entry.line)),
                    entry.name
                )
            }
            CodeFailure::NotBuilt(words) => {
                let first = words.split("--> ").nth(1).unwrap_or_default();
                let in_wrappers = file_and_line(first).filter(|(file, _)| file == WRAPPERS);
                // The first wrapper is on line 2.
                let misfit = in_wrappers.and_then(|(_, at)| self.entries.get(at.checked_sub(2)?));
                match (misfit, in_the_checker(first)) {
                    (Some(Entry { name, line, due, .. }), _) => format!(
                        "{path}:{line}: `{name}` does not fit. It must be as follows, though it may borrow any parameter:\n{due}"
                    ),
                    (None, Some(place)) => format!("{place}: it does not build:\n{words}"),
                    (None, None) => format!("{path} does not build beside the starter:\n{words}"),
                }
            }
            CodeFailure::Grader(why) => format!("{path} cannot be run: {why}"),
        }
    }
}

/// A callback's calls as a judge takes them, and their type.
pub(super) fn calls_for_a_judge(parameters: &[Shape], calls: Vec<Vec<Tree>>) -> (Shape, Tree) {
    let call = |mut arguments: Vec<Tree>| match arguments.len() {
        1 => arguments.remove(0),
        _ => arguments.into(),
    };
    (as_written(wrappers::calls_of(parameters)), calls.into_iter().map(call).collect())
}

/// Of the `file:line` at the start of `place`.
fn file_and_line(place: &str) -> Option<(String, usize)> {
    let mut parts = place.split(':');
    Some((parts.next()?.replace('\\', "/"), parts.next()?.parse().ok()?))
}
