//! `check --watch`

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

use rstest::rstest;

use crate::support::{Desk, edit, right_grid};
use crate::waiting::wait_for;

struct Watch {
    child: Child,
    /// Of stdout and stderr together.
    lines: Receiver<String>,
}

impl Watch {
    fn start(desk: &Desk, path: &str) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        let mut command = desk.command(&["check", path, "--watch", "--html", "--case", "*wide"]);
        let child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Self { child, lines }
    }

    /// Reads on to the end of the first run that says `words`.
    #[track_caller]
    fn comes_to_say(&self, words: &str) {
        let mut said = String::new();
        wait_for(&format!("a run that says `{words}`"), || {
            for line in self.lines.try_iter() {
                if line.starts_with("Watching") && said.contains(words) {
                    return Ok(());
                }
                said += &(line + "\n");
            }
            Err(said.clone())
        });
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[rstest]
#[case::a_file("grid.rs")]
#[case::a_folder(".")]
fn every_way_of_saving_starts_a_run(#[case] path: &str) {
    let desk = Desk::new();
    desk.write("grid.rs", edit(&right_grid(), "cell_count(height, ", "cell_count(width, "));
    let watch = Watch::start(&desk, path);
    watch.comes_to_say("── wrong: ");

    desk.write("grid.rs.tmp", "compile_error!(\"saved by renaming\");");
    fs::rename(desk.path("grid.rs.tmp"), desk.path("grid.rs")).unwrap();
    watch.comes_to_say("error: saved by renaming");

    desk.write("cases/mine.yaml", "knid: grid.create\ncases: []");
    watch.comes_to_say("mine.yaml:1: unknown key `knid`");

    desk.write("cases/mine.yaml", "kind: grid.create\ncases: []").write("grid.rs", right_grid());
    watch.comes_to_say("1 / 1");
    assert!(desk.read(".pathgrade/report.html").contains("None of those cases failed."));
}
