use std::fs;
use std::path::{Path, PathBuf};

use pathgrade_class::{COMPARE50, similar_pairs};
use pathgrade_course::{Download, Lists, Tidy};
use pathgrade_harness::{InputError, files};
use pathgrade_report::{similar_csv, similar_text};

use crate::context::{self, Context};
use crate::exit::Error;
use crate::{console, output};

const PAIRS: &str = "pairs.csv";
/// Marks a folder as one that this command may write anew.
const NOTICE: (&str, &str) = (
    "STAFF-ONLY.txt",
    "`pathgrade similar` wrote this folder, and replaces it when it runs again.\n\
     It holds students' work and names, so do not publish it.\n",
);
const PRINTED_PAIRS: usize = 15;

/// Find submissions that are alike, with compare50. It changes no mark
#[derive(clap::Args)]
#[command(
    after_help = "Example: pathgrade similar submissions.zip --assignment grid --out similar"
)]
pub(crate) struct Similar {
    /// What `grade` takes: an LMS's download, or a folder with a file or a subfolder for each student
    submissions: PathBuf,
    /// The assignment [default: the one that most submissions are for]
    #[arg(long, value_name = "A")]
    assignment: Option<String>,
    /// Where to write the sources, the list of pairs and their pages
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Who is enrolled, and in which teams; teammates are never a pair
    #[arg(long, value_name = "SHEET")]
    roster: Option<PathBuf>,
    /// The sheet of times that `grade` takes, if you use its column `file` to list attempts
    #[arg(long, value_name = "SHEET")]
    times: Option<PathBuf>,
    /// The submissions of a past term. Repeat it for each term
    #[arg(long, value_name = "PATH", num_args = 1)]
    past: Vec<PathBuf>,
    /// How many pairs to list
    #[arg(long, value_name = "N", default_value_t = 50)]
    pairs: usize,
}

impl Similar {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let course = context.course(None, Some(&self.submissions))?;
        let ours = self.roster.iter().chain(&self.times).chain(&self.past).chain([&self.out]);
        let ours = Vec::from_iter(ours.filter_map(|path| path.canonicalize().ok()));
        let open = |path: &PathBuf| Download::open(path, course.registry().assignments(), &ours);
        let (download, named) = (open(&self.submissions)?, self.assignment.as_deref());
        console::note(format!("Reading {} as {}.", self.submissions.display(), download.layout));
        let assignment = context::assignments_of_work(&course, named, &self.submissions, |all| {
            download.assignments(all)
        })?[0];
        let past = self.past.iter().map(open).collect::<Result<_, _>>()?;
        let lists =
            Lists { roster: self.roster.as_deref(), times: self.times.as_deref(), earlier: &[] };
        let tidy = Tidy::new(download, lists, past, &course, assignment)?;
        tidy.notes.iter().for_each(console::warn);
        if tidy.count(Tidy::CLASS) == 0 {
            return Err(InputError::new(
                &self.submissions,
                format!("it holds no source for `{}`", assignment.id),
            )
            .into());
        }

        self.clear_out()?;
        output::save(&self.out.join(NOTICE.0), NOTICE.1.as_bytes())?;
        for (path, text) in tidy.files() {
            output::save(&self.out.join(path), text.as_bytes())?;
        }
        let sources = self.out.join(Tidy::CLASS);
        console::note(format!(
            "Wrote the sources of {} submissions to {}.",
            tidy.count(Tidy::CLASS),
            sources.display()
        ));
        let Some(pairs) = similar_pairs(&tidy, &self.out, self.pairs)? else {
            return Err(Error::Usage(
                "compare50 is not installed, so nothing was compared. Install it with `pipx install compare50` \
                 or `pip install compare50`, or give that folder to JPlag, Dolos or MOSS".to_owned(),
            ));
        };
        output::save(&self.out.join(PAIRS), similar_csv(&pairs).as_bytes())?;
        if pairs.is_empty() {
            return Ok(console::result(
                &"No two submissions have code in common, beside the starter.\n",
            )?);
        }
        console::result(&similar_text(&pairs[..pairs.len().min(PRINTED_PAIRS)]))?;
        console::note(format!(
            "Some pair always comes first, so read the code before you judge. The pairs are in {}, and their pages beside it.",
            self.out.join(PAIRS).display()
        ));
        Ok(())
    }

    /// An earlier run's files would be compared with this one's.
    fn clear_out(&self) -> Result<(), InputError> {
        if files::entries(&self.out).next().is_some() && !self.out.join(NOTICE.0).is_file() {
            return Err(InputError::new(
                &self.out,
                "it holds other files; name a new or empty folder",
            ));
        }
        let own = [Tidy::CLASS, Tidy::PAST, Tidy::PUBLIC, Tidy::STARTER, COMPARE50, PAIRS]
            .map(|name| self.out.join(name));
        let is_in = |input: &Path, path: &Path| {
            input
                .canonicalize()
                .ok()
                .zip(path.canonicalize().ok())
                .is_some_and(|(input, path)| input.starts_with(path))
        };
        for path in own.iter().filter(|path| path.exists()) {
            if let Some(input) =
                self.past.iter().chain([&self.submissions]).find(|it| is_in(it, path))
            {
                return Err(InputError::new(
                    input,
                    "this run would replace it; give another --out",
                ));
            }
        }
        own.iter().filter(|path| path.exists()).try_for_each(|path| {
            let removed =
                if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
            removed.map_err(|error| InputError::unwritten(path, error))
        })
    }
}
