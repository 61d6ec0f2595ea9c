//! The C# compiler that is kept running between builds.

use std::collections::BTreeMap;
use std::fs;
use std::process::{Child, Command, Stdio};

use pathgrade_harness::{Status, files};
use serde_json::json;
use walkdir::WalkDir;

use super::Language::CSharp;
use super::Work;
use crate::play::play;
use crate::support::{Desk, Ran};
use crate::waiting::wait_for;

const COLD: &str = "PATHGRADE_COLD_COMPILER";

fn with_one_case(settings: &str) -> Desk {
    let desk = Desk::new();
    let topic = "{ name: small, points: 100, generate: { kind: grid.create, visible: 1 } }";
    desk.write("course/course.yaml", "version: 1\ntitle: Small\n");
    desk.write("course/grid/suite.yaml", format!("version: 1\ntopics: [{topic}]\n{settings}"));
    desk
}

fn first(code: &str) -> String {
    Work::grid_that_first(CSharp, code).0.text
}

#[test]
#[ignore = "group toolchains"]
fn it_makes_the_same_assemblies_and_messages_as_csc() {
    let (desk, right) = (with_one_case(""), first(""));
    let class = [
        // These two are built one after the other, and must not see each other.
        ("a-declares", format!("{right}\npublic class Shared {{ public const int One = 1; }}")),
        ("b-borrows", first("int one = Shared.One;")),
        ("body", first("int é = \"text\"; nothing();")),
        ("declaration", first("int x = \"text\";") + "class More { Missing field; }"),
        ("idle-using", format!("using Not.There;\n{right}")),
        ("renamed", first("\n#line 70 \"Other.cs\"\nint x = \"text\";")),
        ("syntax", first("int x = \"text\"; if (")),
        ("throws", first("throw new System.Exception();")),
        // This one crashes both compilers.
        ("too-deep", first(&format!("int x = {}1{};", "(".repeat(50_000), ")".repeat(50_000)))),
        ("z-right", right),
    ];
    for (student, text) in &class {
        desk.write(&format!("class/{student}/CreateGrid.cs"), text);
    }
    let grade = |cache: &str, is_cold: &str| {
        let mut command =
            desk.command(&["grade", "class", "--course=course", "--out=out", "--jobs=1"]);
        Ran::of(command.env("PATHGRADE_CACHE", desk.path(cache)).env(COLD, is_cold)).exits(0);
        let said = class.each_ref().map(|(student, _)| {
            let result = desk.result(student);
            // After these words comes a trace of csc's own, which differs from run to run.
            let message =
                result.message.map(|it| it.split("Stack overflow.").take(1).collect::<String>());
            (result.status, result.score, message, result.cases[0].outcome.failure.clone())
        });
        (said, desk.files(&format!("{cache}/builds")))
    };
    let ((warm, mut warm_builds), (cold, cold_builds)) = (grade("warm", ""), grade("cold", "1"));
    assert_eq!(warm, cold);
    assert_eq!([warm[0].0, warm[9].0], [Status::Graded; 2]);
    assert!(warm[1].2.as_ref().unwrap().contains("'Shared' does not exist"), "{:?}", warm[1]);
    warm_builds.retain(|key, bytes| cold_builds.get(key) != Some(bytes));
    assert_eq!(warm_builds.len(), 1, "only the warm compiler's own program may differ");
}

#[test]
#[ignore = "group toolchains"]
fn the_limits_on_a_build_still_hold() {
    for limit in ["build_seconds: 0.01", "build_memory_mib: 16"] {
        let desk = with_one_case(&format!("limits: {{ {limit} }}"));
        let result = desk.write("CreateGrid.cs", first("")).check("CreateGrid.cs --course course");
        assert_eq!(result.status, Status::BuildFailed);
        assert!(result.message.unwrap().starts_with("The build passed its limit"));
    }
}

/// The state of each warm compiler that `pathgrade` has started and is running, by its id.
fn compilers_of(pathgrade: &Child) -> BTreeMap<String, String> {
    let threads = files::entries(format!("/proc/{}/task", pathgrade.id()));
    let lists = threads.filter_map(|it| fs::read_to_string(it.path().join("children")).ok());
    let ids = lists.collect::<String>();
    let read = |id, file| fs::read_to_string(format!("/proc/{id}/{file}")).unwrap_or_default();
    let ids = ids.split_whitespace().filter(|&id| read(id, "cmdline").contains("Compiler.dll"));
    ids.map(|id| (id.to_owned(), read(id, "status"))).collect()
}

struct Watch(Child);

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
#[ignore = "group toolchains"]
fn watching_keeps_one_that_is_confined_and_replaces_it_if_it_dies() {
    let desk = with_one_case("");
    // The folder's name is in it, so that no build is cached.
    let source = |save| first(&format!("Debug.Log(\"save {save};\"); /* {:?} */", desk.path("")));
    desk.write("work/CreateGrid.cs", source(0));
    let mut command = desk.command(&["check", "work", "--course=course", "--watch"]);
    command.stdout(fs::File::create(desk.path("log")).unwrap()).stderr(Stdio::null());
    let watch = Watch(command.spawn().unwrap());
    let compilers_after = |save: u8| {
        if save > 0 {
            desk.write("work/CreateGrid.cs", source(save));
        }
        wait_for("the save's output", || {
            let log = desk.read("log");
            if log.contains(&format!("save {save};")) { Ok(()) } else { Err(log) }
        });
        compilers_of(&watch.0)
    };

    let [(id, status)] = &Vec::from_iter(compilers_after(0))[..] else { panic!("one is needed") };
    assert!(status.contains("Seccomp:\t2") && status.contains("NoNewPrivs:\t1"), "{status}");
    desk.write("work/CreateGrid.cs", first("int x = \"text\";"));
    wait_for("the build's error", || desk.read("log").find("error CS0029").ok_or(()));
    assert_eq!(Vec::from_iter(compilers_after(1).keys()), [id]);
    let its_files = WalkDir::new(format!("/proc/{id}/cwd/")).min_depth(1).into_iter().flatten();
    assert_eq!(Vec::from_iter(its_files.map(|it| it.file_name().to_owned())), ["Compiler.dll"]);

    assert!(Command::new("sh").args(["-c", &format!("kill -9 {id}")]).status().unwrap().success());
    assert!(compilers_after(2).is_empty());
    let replaced = compilers_after(3);
    assert!(replaced.len() == 1 && !replaced.contains_key(id));
    assert_eq!(desk.read("log").matches("Score: 100 / 100").count(), 4);
}

#[test]
#[ignore = "group toolchains"]
fn the_playground_keeps_one_after_the_connection_that_started_it_has_closed() {
    let desk = with_one_case("");
    desk.write("work/CreateGrid.cs", first(&format!("/* {:?} */", desk.path(""))));
    let (playing, mut page) = play(&desk, "play work --course course");
    page.call("failures", &json!({ "assignment": "grid" }));
    let started = Vec::from_iter(compilers_of(&playing.child).into_keys());
    assert_eq!(started.len(), 1);
    drop(page);

    desk.write("work/CreateGrid.cs", first("int x = \"text\";"));
    playing.connect().call("failures", &json!({ "assignment": "grid" }));
    assert_eq!(Vec::from_iter(compilers_of(&playing.child).into_keys()), started);
}
