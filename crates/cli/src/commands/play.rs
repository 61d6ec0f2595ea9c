use std::path::{Path, PathBuf};
use std::thread;

use pathgrade_play::{Playground, Server};

use crate::console;
use crate::context::{self, Context};
use crate::exit::Error;
use crate::saves::Saves;

/// Edit any case in a browser, and watch your code answer it
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade play my-grid --case size/wide")]
pub(crate) struct Play {
    /// A source file, a folder, or a folder with one for each assignment [default: this folder]
    path: Option<PathBuf>,
    /// The assignment to begin with [default: recognised from your files]
    #[arg(long, value_name = "A")]
    assignment: Option<String>,
    /// The case to begin with, by the id that `check` gives it
    #[arg(long, value_name = "ID")]
    case: Option<String>,
    /// The port to serve the page on, to this computer only [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the page's address, and do not open a browser
    #[arg(long)]
    no_open: bool,
}

impl Play {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let path = self.path.as_deref().unwrap_or(Path::new("."));
        let course = context.course_of_work(path)?;
        // This refuses an assignment that the course lacks.
        context::assignments(&course, self.assignment.as_deref())?;
        context::warn_of_broken_assignments(&course);
        let course_flag = context.course_flag();
        let playground = Playground::new(
            &course,
            &context.builder,
            path,
            self.assignment.as_deref(),
            &course_flag,
        )?;
        let opening = playground.opening(self.case.as_deref());
        let opening = opening.map_err(Error::Usage)?;

        let port = self.port.unwrap_or_default();
        let server = Server::bind(port).map_err(|error| {
            Error::Usage(format!("cannot serve on port {port}: {error}; try another --port"))
        })?;
        let watch = |(code, folder): (PathBuf, PathBuf)| Saves::watch(&code, &folder);
        let watchers = playground.homes().into_iter().map(watch).collect::<Result<Vec<_>, _>>()?;
        let address = server.address() + &opening;
        console::result(&format!("{address}\n"))?;
        console::note("The playground is at that address, and follows each save. Ctrl-C stops.");
        thread::scope(|scope| {
            let playground = &playground;
            for mut saves in watchers {
                scope.spawn(move || {
                    let stopped = loop {
                        match saves.wait() {
                            Ok(()) => playground.note_save(),
                            Err(fault) => break fault,
                        }
                    };
                    console::note(format!("error: {stopped}; start again to see later saves"));
                });
            }
            if !self.no_open {
                // On some desktops this returns only when the browser is closed.
                scope.spawn(|| {
                    if open::that(&address).is_err() {
                        console::note("No browser could be started. Open that address in one.");
                    }
                });
            }
            server.serve(playground)
        })
    }
}
