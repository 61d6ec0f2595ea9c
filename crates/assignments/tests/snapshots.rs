//! Asserts the reference against every snapshot with insta, so `cargo insta review` works on them.

use std::path::Path;

use pathgrade_harness::{Folder, Suite, data, random_from, snapshot};

#[test]
fn the_reference_matches_every_snapshot() {
    let registry = pathgrade_assignments::registry();
    for assignment in registry.assignments() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cases").join(&assignment.id);
        let suite = Suite::read(Folder::on_disk(&folder), assignment, &registry).unwrap();
        for topic in suite.authored_topics() {
            for case in &topic.cases {
                assert!(
                    case.about.is_some(),
                    "{}/{} does not say what it is about",
                    topic.name,
                    case.name
                );
                let path = folder.join(snapshot::path(topic, case));
                let name = path.file_stem().unwrap().to_str().unwrap();
                let key = case.question.clone().key_from_reference().unwrap();
                insta::with_settings!({
                    snapshot_path => path.parent().unwrap(),
                    prepend_module_to_snapshot => false,
                    omit_expression => true,
                }, {
                    insta::assert_snapshot!(name, snapshot::body(&*key));
                });
            }
        }
    }
}

/// A change here changes the marks of courses that are under way. Never accept one after a release.
#[test]
fn generators_give_what_they_always_gave() {
    let registry = pathgrade_assignments::registry();
    for kind in registry.assignments().iter().flat_map(|assignment| &assignment.kinds) {
        for version in 1..=kind.newest_generator() {
            let generate =
                |seed: u32| kind.clone().generate(version, &mut random_from(&seed)).unwrap();
            let all: Vec<String> = (0..300).map(|seed| generate(seed).fingerprint()).collect();
            let text = format!(
                "{}# and 299 more: {}",
                generate(0).case_file("first"),
                data::fingerprint(&all)
            );
            let suffix = if version == 1 { String::new() } else { format!(".{version}") };
            insta::assert_snapshot!(format!("{}{suffix}", kind.id()), text, "");
        }
    }
}
