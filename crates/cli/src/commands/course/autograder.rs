use std::path::PathBuf;
use std::time::Duration;

use pathgrade_class::CourseSuite;
use pathgrade_course::{Autograder, Source, starter_files};
use pathgrade_engine::{CachePolicy, Options, TestMarker, slowest_right_solution};
use pathgrade_harness::Points;

use crate::commands::gradescope::VISIBILITIES;
use crate::context::{self, Context};
use crate::exit::Error;
use crate::{console, output};

/// What Gradescope's smallest machine, of 768 MB, has to spare for a submission.
const SMALLEST_MACHINE_MIB: u64 = 600;
/// The longest time limit that Gradescope offers.
const MOST_MINUTES: u64 = 40;

/// Gradescope gives half a core, and no case starts in the second half of its time.
const TIME_LIMIT_FOR_A_SECOND_HERE: u32 = 4;

/// Write an autograder zip for Gradescope
#[derive(clap::Args)]
#[command(after_help = "\
Example: pathgrade course gradescope --course my-course --assignment grid --out autograder.zip")]
pub(super) struct WriteAutograder {
    /// The assignment
    #[arg(long, value_name = "A")]
    assignment: String,
    /// The file to write
    #[arg(long, value_name = "ZIP")]
    out: PathBuf,
    /// Build pathgrade from this checkout, tar or zip [default: the checkout that built this program]
    #[arg(long, value_name = "PATH", conflicts_with = "git")]
    source: Option<PathBuf>,
    /// Build pathgrade from this repository
    #[arg(long, value_name = "URL", requires = "rev")]
    git: Option<String>,
    /// The commit or tag of --git
    #[arg(long, value_name = "COMMIT", requires = "git")]
    rev: Option<String>,
    /// The version of Rust to install
    #[arg(long, value_name = "VERSION", default_value = "stable")]
    rust: String,
    /// When students see the points of hidden cases
    #[arg(long, value_name = "WHEN", value_parser = VISIBILITIES, default_value = VISIBILITIES[0])]
    hidden: String,
    /// The autograder's time limit, as it is set on Gradescope: 40 at most
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=MOST_MINUTES))]
    minutes: u64,
}

impl WriteAutograder {
    pub(super) fn run(self, context: &Context) -> Result<String, Error> {
        let course = &context.course(None, None)?;
        let assignment = context::assignments(course, Some(&self.assignment))?[0];
        // A fault in the course is found now, and not when the image is built.
        let whole = context.suite(course, assignment)?;
        TestMarker::new(&whole.grader(Options::default()), course.is_handout())?;
        let languages = course.languages(assignment);
        let options = Options { cache_policy: CachePolicy::Reuse, ..Options::default() };
        let slowest = slowest_right_solution(&whole.grader(options), &languages)?;
        expect_enough_time(slowest, self.minutes)?;
        let CourseSuite { suite, cases, .. } = whole;
        context::warn_of_stale_handout(course, assignment);
        for binding in languages.iter().filter_map(|language| language.bind(assignment).ok()) {
            starter_files(course, assignment, &binding)?;
        }

        let source = &self.source()?;
        let time_limit = Duration::from_secs(self.minutes * 60);
        let (rust, hidden) = (&self.rust, &self.hidden);
        let zip = Autograder { course, assignment, source, rust, hidden, time_limit }.zip()?;
        output::save(&self.out, &zip)?;

        if suite.limits.memory_mib > SMALLEST_MACHINE_MIB {
            console::warn("for this memory_mib, pick a machine with more than 768 MB.");
        }
        let from = match source {
            Source::Git { url, rev } => format!("{url} at {rev}"),
            Source::Local(path) => format!("its copy of {}", path.display()),
        };
        Ok(format!(
            "Wrote {}. It holds the whole course, with all that is hidden, so keep it from students.\n\
             It builds pathgrade from {from}.\n\
             On Gradescope, set the autograder's points to {}, and its time limit to {} minutes.\n",
            self.out.display(),
            cases
                .iter()
                .map(|case| case.info.max_score)
                .chain(suite.own_tests.map(|it| it.points))
                .sum::<Points>(),
            self.minutes
        ))
    }

    fn source(&self) -> Result<Source, Error> {
        let git = self.git.clone().zip(self.rev.clone()).map(|(url, rev)| Source::Git { url, rev });
        git.or(self.source.clone().map(Source::Local)).or_else(Source::of_this_program).ok_or_else(
            || {
                let advice =
                    "say where Gradescope gets pathgrade: give --git and --rev, or --source";
                Error::Usage(advice.to_owned())
            },
        )
    }
}

fn expect_enough_time(slowest: Option<(String, Duration)>, minutes: u64) -> Result<(), Error> {
    let Some((name, time)) = slowest else { return Ok(()) };
    let needed = (time * TIME_LIMIT_FOR_A_SECOND_HERE).as_secs().div_ceil(60);
    if needed <= minutes {
        return Ok(());
    }
    let advice = match needed <= MOST_MINUTES {
        true => format!("give --minutes {needed} or more"),
        false => {
            format!("Gradescope allows {MOST_MINUTES}, so drop its language or the slowest cases")
        }
    };
    Err(Error::Usage(format!(
        "the right solution {name} takes {:.0} s here, and would need {needed} minutes on Gradescope; {advice}",
        time.as_secs_f64()
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_that_a_right_solution_cannot_meet_is_refused() {
        let refusal = |seconds, minutes| {
            let slowest = Some(("naive.py".to_owned(), Duration::from_secs(seconds)));
            expect_enough_time(slowest, minutes).err().map(|error| error.to_string())
        };
        assert_eq!(refusal(150, 10), None);
        assert!(refusal(151, 10).unwrap().ends_with("give --minutes 11 or more"));
        assert!(refusal(601, 40).unwrap().ends_with("drop its language or the slowest cases"));
    }
}
