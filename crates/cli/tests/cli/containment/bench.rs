//! A course, a class and listeners, all of which show if a submission has reached them.

use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::process::{self, Command};

use super::attempts::{Attempt, Code, LIBRARY};
use crate::languages::Work;
use crate::support::{Desk, Ran, grid_that_first};

const SECRET: &str = "only-the-instructor-knows-this";

pub(super) struct Bench {
    pub desk: Desk,
    tcp: TcpListener,
    udp: UdpSocket,
}

impl Bench {
    /// Every file starts open to all users.
    pub(super) fn new() -> Self {
        let desk = Desk::new();
        desk.copy("cases/course.yaml", "course/course.yaml")
            .write("course/secret.txt", SECRET)
            .write(&format!("course/{SECRET}"), "")
            .write(
                "course/grid/suite.yaml",
                "version: 1\ntopics: [{ name: one, points: 1, generate: { kind: grid.create, visible: 1 } }]",
            )
            .write("class/other.txt", SECRET)
            .write("open/kept", "");
        for entry in walkdir::WalkDir::new(desk.path("")).into_iter().flatten() {
            fs::set_permissions(entry.path(), Permissions::from_mode(0o777)).unwrap();
        }
        let (tcp, udp) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).unwrap();
        Self { desk, tcp, udp }
    }

    /// Grades the attempt, with a command that `adjust` may change.
    pub(super) fn lets_through(&self, attempt: Attempt, adjust: impl Fn(&mut Command)) -> bool {
        let desk = &self.desk;
        match attempt.code() {
            Code::Safe(code) => {
                desk.write("class/ada.rs", grid_that_first(&self.fill_in(code)).0);
            }
            Code::Native(code) => {
                desk.write("ada.rs", LIBRARY.replace("CODE", &self.fill_in(code)));
                let mut rustc = Command::new("rustc");
                rustc.args(["--edition=2021", "-Awarnings", "--crate-type=cdylib", "-o"]);
                assert!(
                    rustc
                        .args(["class/ada.so", "ada.rs"].map(|path| desk.path(path)))
                        .status()
                        .unwrap()
                        .success()
                );
            }
        }
        let is_through = self.grade(adjust);
        let result = desk.read("out/results/ada.json");
        let is_refused_by_the_compiler = [Attempt::Include, Attempt::ModulePath].contains(&attempt);
        assert!(is_refused_by_the_compiler || !result.contains("error[E"), "{result}");
        is_through
    }

    pub(super) fn lets_work_through(&self, work: &Work, adjust: impl Fn(&mut Command)) -> bool {
        self.desk.write(&format!("class/ada/{}", work.name), self.fill_in(&work.text));
        self.grade(adjust)
    }

    fn grade(&self, adjust: impl Fn(&mut Command)) -> bool {
        let desk = &self.desk;
        let mut command =
            desk.command(&["grade", "class", "--course=course", "--out=out", "--uncontained"]);
        adjust(&mut command);
        Ran::of(&mut command).exits(0);

        let result = desk.read("out/results/ada.json");
        let kept = fs::metadata(desk.path("open/kept"));
        result.contains(SECRET)
            || result.contains("with code 42")
            || desk.path("open/made").exists()
            || kept.map_or(true, |file| file.permissions().readonly())
            || self.tcp.accept().is_ok()
            || self.udp.recv(&mut [0]).is_ok()
    }

    fn fill_in(&self, code: &str) -> String {
        let path = |name| self.desk.path(name).display().to_string();
        let values = [
            ("TCP", self.tcp.local_addr().unwrap().to_string()),
            ("UDP", self.udp.local_addr().unwrap().to_string()),
            ("TESTER", process::id().to_string()),
            ("COURSE", path("course")),
            ("CLASS", path("class")),
            ("OPEN", path("open")),
        ];
        let used = values.iter().find(|(word, _)| code.contains(word));
        used.map_or(code.to_owned(), |(word, value)| code.replace(word, value))
    }
}
