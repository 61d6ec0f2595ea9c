//! Tells when a student saves their code or a case file.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use pathgrade_harness::InputError;
use pathgrade_runner::GraderFault;

use crate::exit::Error;

/// One save is often several events, and the file may be missing between them.
const SETTLE: Duration = Duration::from_millis(120);
const CASE_FILES: [&str; 2] = ["yaml", "yml"];

type Events = Receiver<notify::Result<Event>>;

pub(crate) struct Saves {
    watched: Watched,
    watcher: RecommendedWatcher,
    events: Events,
}

impl Saves {
    /// `folder` is where the submission and the case files are kept.
    pub(crate) fn watch(submission: &Path, folder: &Path) -> Result<Self, Error> {
        let resolve = |path: &Path| {
            Path::new(".").join(path).canonicalize().map_err(|error| InputError::io(path, error))
        };
        let watched = Watched { submission: resolve(submission)?, folder: resolve(folder)? };
        let (sender, events) = mpsc::channel();
        let watcher = notify::recommended_watcher(sender).map_err(|error| watched.cannot(error))?;
        let mut saves = Self { watched, watcher, events };
        saves.watch_folders()?;
        Ok(saves)
    }

    /// Returns after the next save, or at once if there has been one since it last returned.
    pub(crate) fn wait(&mut self) -> Result<(), GraderFault> {
        self.watched.wait_for_save(&self.events)?;
        // Each time, since a folder may be new.
        self.watch_folders()
    }

    fn watch_folders(&mut self) -> Result<(), GraderFault> {
        let mut folders = self.watched.folders().into_iter().filter(|(folder, _)| folder.is_dir());
        let watched = folders.try_for_each(|(folder, depth)| self.watcher.watch(&folder, depth));
        watched.map_err(|error| self.watched.cannot(error))
    }
}

struct Watched {
    submission: PathBuf,
    folder: PathBuf,
}

impl Watched {
    fn cannot(&self, error: notify::Error) -> GraderFault {
        GraderFault(format!("cannot watch {}: {error}", self.submission.display()))
    }

    /// Never the file itself: an editor that saves by renaming puts another in its place.
    fn folders(&self) -> Vec<(PathBuf, RecursiveMode)> {
        if self.submission == self.folder {
            return vec![(self.folder.clone(), RecursiveMode::Recursive)];
        }
        // The last differs from the first if the submission is a link.
        let folders =
            [self.folder.clone(), self.folder.join("cases"), self.submission.with_file_name("")];
        folders.map(|folder| (folder, RecursiveMode::NonRecursive)).into()
    }

    fn wait_for_save(&self, events: &Events) -> Result<(), GraderFault> {
        let stopped = |_| GraderFault("the system stopped reporting changes to files".to_owned());
        while !self.is_save(events.recv().map_err(stopped)?) {}
        let mut last_save = Instant::now();
        while let Some(left) = SETTLE.checked_sub(last_save.elapsed()) {
            if events.recv_timeout(left).is_ok_and(|event| self.is_save(event)) {
                last_save = Instant::now();
            }
        }
        Ok(())
    }

    fn is_save(&self, event: notify::Result<Event>) -> bool {
        let Ok(event) = event else { return false };
        let is_change = !event.kind.is_access();
        event.need_rescan() || (is_change && event.paths.iter().any(|path| self.matters(path)))
    }

    fn matters(&self, path: &Path) -> bool {
        if path == self.submission || path == self.folder.join("cases") {
            return true;
        }
        let Ok(inside) = path.strip_prefix(&self.folder) else { return false };
        // Editors' files, build output, and what `check` itself writes.
        let is_litter =
            inside.iter().any(|name| name == "target" || name.to_string_lossy().starts_with('.'));
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        // Only these, so that a log written beside the code does not start run after run.
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_code = self.submission == self.folder && pathgrade_course::is_code(&name);
        !is_litter && (is_code || CASE_FILES.contains(&&*extension))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("work", "work/src/helpers.rs", true)]
    #[case("work", "work/.pathgrade/shrunk/size-wide.yaml", false)]
    #[case("work", "work/page.html", false)]
    #[case("work", "work/log.txt", false)]
    #[case("work", "work/.#grid.rs", false)]
    #[case("work", "work/target/debug/out.rs", false)]
    #[case("work/grid.rs", "work/mine.YML", true)]
    #[case("work/grid.rs", "work/search.rs", false)]
    fn only_what_is_graded_starts_a_run(
        #[case] submission: &str,
        #[case] changed: &str,
        #[case] starts: bool,
    ) {
        let watched = Watched { submission: submission.into(), folder: "work".into() };
        assert_eq!(watched.matters(Path::new(changed)), starts);
    }
}
