//! The folder that a student starts from.

use pathgrade_harness::{Assignment, Binding, Folder, InputError, Language};

use crate::Course;
use crate::schemas::Kept;

/// Where the student's copy of the SDK goes. Only their editor and its tools read it.
const SDK_FOLDER: &str = ".pathgrade/sdk";
const HANDOUT: &str = "HANDOUT.md";
const OWN_CASES: &str = "my-cases.yaml";
const WORKFLOW: &str = include_str!("../templates/workflows/check.yml");
const PROJECT: &str = include_str!("../templates/starter.csproj");

pub struct StarterFile {
    pub path: String,
    pub text: String,
}

pub fn starter_files(
    course: &Course,
    assignment: &Assignment,
    binding: &Binding,
) -> Result<Vec<StarterFile>, InputError> {
    let (id, file) = (assignment.id, &binding.file);
    let folder = course.folder.join(id);
    let mut files = vec![
        (file.clone(), folder.read_text(format!("starter/{file}"))?),
        (".github/workflows/check.yml".to_owned(), WORKFLOW.to_owned()),
    ];
    if folder.has(HANDOUT) {
        files.push((HANDOUT.to_owned(), handout(&folder, id, binding)?));
    }
    if folder.join("starter").has(OWN_CASES) {
        let text = folder.join("starter").read_text(OWN_CASES)?;
        files.push((OWN_CASES.to_owned(), Kept::Cases.named_in(OWN_CASES.as_ref(), &text)));
        files.push((Kept::Cases.path(), Kept::Cases.text(course.registry())));
    }
    let under = |folder: String| {
        move |(name, text): &(&str, &str)| (format!("{folder}{name}"), (*text).to_owned())
    };
    let output = match binding.language {
        Language::Rust => {
            files.push(("Cargo.toml".to_owned(), manifest(id)));
            files.push((format!("{SDK_FOLDER}/Cargo.toml"), sdk_manifest()));
            files.extend(pathgrade_sdk::SOURCES.iter().map(under(format!("{SDK_FOLDER}/src/"))));
            "/target\n"
        }
        Language::C | Language::Cpp => {
            let header = pathgrade_sdk::C_SOURCES.iter().filter(|(name, _)| *name == "pathgrade.h");
            files.extend(header.map(under(String::new())));
            ""
        }
        Language::CSharp => {
            files.push((format!("{}.csproj", binding.stem()), PROJECT.replace("{file}", file)));
            let own = pathgrade_sdk::CSHARP_SOURCES
                .iter()
                .filter(|(name, _)| name.starts_with("stand-ins/"));
            files.extend(own.map(under(format!("{SDK_FOLDER}/"))));
            for path in folder.files_under("stand-ins") {
                files.push((
                    format!("{SDK_FOLDER}/course/{}", path.display()),
                    folder.read_text(path)?,
                ));
            }
            "/bin\n/obj\n"
        }
    };
    files.push((".gitignore".to_owned(), format!("{output}/.pathgrade/shrunk\n")));
    Ok(files.into_iter().map(|(path, text)| StarterFile { path, text }).collect())
}

/// Each file of an assignment's `starter` folder that is for students. Any other may be a solution.
pub(crate) fn sources(assignment: &Assignment) -> impl Iterator<Item = String> {
    let bindings = assignment.languages().into_iter().filter_map(|it| assignment.binding(it));
    let names = bindings.flat_map(|binding| {
        [Some(binding.file), handout_sections(binding.language).map(str::to_owned)]
    });
    names.flatten().chain([OWN_CASES.to_owned()]).map(|name| format!("starter/{name}"))
}

fn handout_sections(language: Language) -> Option<&'static str> {
    match language {
        Language::Rust => None,
        Language::C | Language::Cpp => Some("handout-c.md"),
        Language::CSharp => Some("handout-csharp.md"),
    }
}

/// HANDOUT.md is written for Rust. Another language's file replaces sections of it, by heading.
fn handout(folder: &Folder, id: &str, binding: &Binding) -> Result<String, InputError> {
    let text = folder.read_text(HANDOUT)?;
    let Some(name) = handout_sections(binding.language) else { return Ok(text) };
    let own = format!("\n{}", folder.read_text(format!("starter/{name}"))?);
    let sections = text.split("\n## ").map(|shared| {
        let same_heading = |section: &&str| section.lines().next() == shared.lines().next();
        own.split("\n## ")
            .skip(1)
            .find(same_heading)
            .map_or_else(|| binding.reword(shared), str::to_owned)
    });
    Ok(sections.collect::<Vec<_>>().join("\n## ").replace(&format!("{id}.rs"), &binding.file))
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
