//! The built-in course's assignments that are written as an instructor's own would be.

use pathgrade_course::Course;
use pathgrade_harness::{Assignment, Points, Status};

use crate::support::{Desk, repository_text};

fn editable() -> Vec<Assignment> {
    let mut all = Course::built_in().unwrap().registry().assignments().to_vec();
    all.retain(|assignment| !assignment.is_built_in());
    assert!(!all.is_empty());
    all
}

#[test]
fn a_student_starts_at_0_and_can_solve_their_own_cases() {
    for Assignment { id, .. } in editable() {
        let desk = Desk::new();
        desk.run(&format!("new {id}")).exits(0);
        let result = desk.check(&id);
        assert_eq!((result.score, result.max_score), (Points::ZERO, Points::from(100)));
        desk.run(&format!("solve {id}/my-cases.yaml")).exits(0).says("answer:");
    }
}

#[test]
fn a_new_course_has_their_source_and_hands_out_all_but_the_solutions() {
    let desk = Desk::new();
    desk.run("course init course").exits(0);
    for Assignment { id, .. } in editable() {
        desk.run(&format!("course handout --course course --assignment {id} --out handout"))
            .exits(0);
        let files = desk.files(&format!("handout/{id}"));
        assert!(
            files
                .keys()
                .all(|path| !path.starts_with("solutions") && !path.ends_with("faults.yaml"))
        );
        desk.run(&format!("check course/{id}/reference.rs --assignment {id} --course handout"))
            .exits(0);
        desk.run(&format!("new {id} --lang csharp --course handout")).exits(0);
        assert!(desk.read(&format!("{id}/HANDOUT.md")).contains("public static void Create("));

        // A helper is part of the checker, and an adapter shapes what is judged.
        desk.write(&format!("class/ada/{id}.rs"), desk.read(&format!("course/{id}/reference.rs")));
        for file in ["checker/generate.rs", "dialects/Unity.cs"] {
            desk.run(&format!("grade class --course course --assignment {id} --out {id}-marks"))
                .exits(0)
                .says("copy of the reference");
            let path = format!("course/{id}/{file}");
            desk.write(&path, desk.read(&path) + "// Edited.\n");
            desk.run(&format!("report {id}-marks --format csv"))
                .exits(2)
                .says("changed since these marks");
        }
    }
}

#[test]
fn a_courses_own_assignment_of_the_same_name_is_the_one_that_counts() {
    let Assignment { id, .. } = &editable()[0];
    let desk = Desk::new();
    desk.run("course init course --empty").exits(0);
    desk.run(&format!("course add {id} --course course")).exits(0);
    desk.run(&format!("check course/{id}/reference.rs --course course")).exits(0);
    desk.write("built-in.rs", repository_text(&format!("cases/{id}/reference.rs")));
    assert_eq!(desk.check("built-in.rs --course course").score, Points::ZERO);
}

#[test]
fn a_faulty_dialect_names_its_file() {
    let Assignment { id, .. } = &editable()[0];
    let right = repository_text(&format!("cases/{id}/dialects/csharp.yaml"));
    for (file, text, words) in [
        ("csharp", right.replacen("  create_", "  crate_", 1), "is not graded; did you mean"),
        ("csharp", right.replace("adapters: ", "adapters: ../"), "without a folder"),
        ("csharp", right.replace("adapters: ", "# "), "name the file of that"),
        ("cpp", right.clone(), "named for its language, which may be `csharp`"),
    ] {
        let desk = Desk::new();
        desk.copy("cases/course.yaml", "course/course.yaml")
            .copy(&format!("cases/{id}"), &format!("course/{id}"));
        desk.write(&format!("course/{id}/dialects/{file}.yaml"), text);
        desk.run(&format!("new {id} --course course"))
            .exits(2)
            .says(&format!("{file}.yaml"))
            .says(words);
    }
}

#[test]
#[ignore = "group toolchains"]
fn each_starter_builds_and_scores_0() {
    for Assignment { id, .. } in editable() {
        for language in ["c", "cpp", "csharp"] {
            let desk = Desk::new();
            desk.run(&format!("new {id} --lang {language}")).exits(0);
            let result = desk.check(&id);
            assert_eq!(result.status, Status::Graded, "{:?}", result.message);
            assert_eq!(result.score, Points::ZERO, "{id} in {language}");
        }
    }
}

#[test]
#[ignore = "group toolchains"]
fn each_older_form_is_told_so_and_listed() {
    for Assignment { id, dialects, .. } in editable() {
        let (dialect, desk) = (&dialects["csharp"], Desk::new());
        let function = dialect.functions.values().find(|it| !it.older.is_empty()).unwrap();
        let class = dialect.file.trim_end_matches(".cs");
        let file = |parameters: &str| {
            format!(
                "using System.Collections.Generic; using UnityEngine; class {class} {{
                 public static void {}{parameters} => throw null; }}",
                function.name
            )
        };
        for (index, form) in function.older.iter().enumerate() {
            desk.write(&format!("class/old-{index}.cs"), file(&format!("({})", form.parameters)));
        }
        // A slip in a form that is taken is no sign of an older one.
        let taken = &function.also_taken[0];
        desk.write(
            "class/taken.cs",
            file(&taken[taken.find('(').unwrap()..]).replace("null", "slip"),
        );
        desk.run(&format!("grade class --assignment {id} --out out")).says("attention");
        for (index, form) in function.older.iter().enumerate() {
            let result = desk.result(&format!("old-{index}"));
            for told in [result.warnings.concat(), result.marking.unwrap().attention.concat()] {
                assert!(told.contains(&format!("{} template", form.template)), "{told}");
                assert!(told.contains(&function.signature), "{told}");
            }
        }
        let result = desk.result("taken");
        let message = result.message.unwrap();
        assert!(message.contains("slip") && !message.contains("does not fit"), "{message}");
        assert!(result.warnings.is_empty(), "{:?}", result.warnings);
    }
}
