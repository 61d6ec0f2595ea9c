//! The folder that a student starts from.

use pathgrade_harness::{Assignment, InputError};

use crate::Course;

/// Where the student's copy of the SDK goes. Only their editor and cargo read it.
const SDK_FOLDER: &str = ".pathgrade/sdk";
const WORKFLOW: &str = include_str!("../templates/workflows/check.yml");

pub struct StarterFile {
    pub path: String,
    pub text: String,
}

pub fn starter_files(
    course: &Course,
    assignment: &Assignment,
) -> Result<Vec<StarterFile>, InputError> {
    let id = assignment.id;
    let folder = course.folder.join(id);
    let mut files = vec![
        (format!("{id}.rs"), folder.read_text(format!("starter/{id}.rs"))?),
        ("HANDOUT.md".to_owned(), folder.read_text("HANDOUT.md")?),
        ("my-cases.yaml".to_owned(), folder.read_text("starter/my-cases.yaml")?),
        (".gitignore".to_owned(), "/target\n/.pathgrade/shrunk\n".to_owned()),
        (".github/workflows/check.yml".to_owned(), WORKFLOW.to_owned()),
        ("Cargo.toml".to_owned(), manifest(id)),
        (format!("{SDK_FOLDER}/Cargo.toml"), sdk_manifest()),
    ];
    let sdk = pathgrade_sdk::SOURCES.iter();
    files.extend(sdk.map(|(name, text)| (format!("{SDK_FOLDER}/src/{name}"), (*text).to_owned())));
    Ok(files.into_iter().map(|(path, text)| StarterFile { path, text }).collect())
}

fn manifest(id: &str) -> String {
    format!(
        r#"# For your editor and `cargo test`. The grader builds {id}.rs with its own settings,
# and allows no other dependency.
[package]
name = "{id}"
edition = "2024"

[lib]
path = "{id}.rs"

[dependencies]
pathgrade-sdk = {{ path = "{SDK_FOLDER}" }}

[workspace]
"#
    )
}

fn sdk_manifest() -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(
        "[package]\nname = \"pathgrade-sdk\"\nversion = \"{version}\"\nedition = \"2024\"\n\n[features]\nsources = []\n"
    )
}
