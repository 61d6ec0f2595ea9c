//! Rust, in which interfaces are declared. So its starter and signatures are the declaration's own.

mod adapter;
mod build;
mod cargo;
mod convert;
mod debugger;
mod diagnostics;
mod glue;
mod modules;
mod optimising;
mod purity;
mod toolchain;

use std::collections::BTreeMap;

use pathgrade_harness::Presence::{Missing, Present};
use pathgrade_harness::interface::Function;
use pathgrade_harness::{Assignment, Facility};

use crate::cache::Cache;
use crate::debugging::native;
use crate::fault::GraderFault;
use crate::language::work::{WorkFiles, has_words, split};
use crate::language::{
    About, Binding, Definition, Language, Literal, Names, Project, Source, TextFile, Toolchain,
};
use crate::sandbox::Sandbox;
use crate::{compiler, os};

const ABOUT: About = About {
    key: "rust",
    name: "Rust",
    extensions: &["rs"],
    handout_parts: &[],
    never_work: &[".toml", ".lock"],
    ubuntu_package: None,
    author: ("AUTHOR", "pub const AUTHOR: &str"),
    failure_verb: "panicked:",
    has_traceable_build: true,
    takes_dialects: false,
    can_be_shut_in: true,
    install_packages: None,
    time_factor: 1.0,
    literal: |literal| match literal {
        Literal::Absent => "None".to_owned(),
        Literal::Present(value) => format!("Some({value})"),
        Literal::Vector { parts, .. } => format!("({parts})"),
    },
};

pub(super) struct Rust;

impl Names for Rust {
    fn signature(&self, function: &Function, assignment: &Assignment) -> Result<String, String> {
        let interface = &assignment.interface;
        let words: Vec<&str> = function.declaration.split_whitespace().collect();
        let mut text = format!("pub {}", words.join(" ").replace("( ", "(").replace(", )", ")"));
        if let Some(state) = interface.state.as_ref().filter(|_| function.is_method) {
            text += &format!("\nin `impl {}`", state.name);
        }
        if let Some(state) = &interface.state
            && function.takes_state()
            && interface.constructor().is_none()
        {
            text +=
                &format!("\nwhere {} is a type of your own, with #[derive(Default)]", state.name);
        }
        Ok(function.types.iter().fold(text, |text, item| format!("{text}\n\n{item}")))
    }
}

impl Definition for Rust {
    fn language(&self) -> Language {
        Language(&ABOUT)
    }

    fn project_files(&self, binding: &Binding, _: &BTreeMap<String, String>) -> Vec<TextFile> {
        cargo::editor_files(binding.stem())
    }

    fn is_written_for(&self, text: &str, binding: &Binding) -> bool {
        binding.functions.first().is_some_and(|main| has_words(text, &format!("fn {}", main.local)))
    }

    fn project(&self, work: &dyn WorkFiles, binding: &Binding) -> Result<Option<Project>, String> {
        cargo::package(work, binding)
    }

    fn gather(&self, work: &dyn WorkFiles, file: &str) -> Result<Source, String> {
        let (folder, name) = split(file);
        let mut source = Source::in_language(self.language(), name, work.text(file)?);
        if modules::are_needed_by(&source.files[name]) {
            source.files.extend(modules::as_uploaded(work, folder)?);
        }
        Ok(source)
    }

    fn used_files<'a>(&self, source: &'a Source) -> Vec<&'a str> {
        modules::used_files(source)
    }

    fn is_companion(&self, file: &str) -> bool {
        split(file).1 == cargo::MANIFEST
    }

    fn toolchain(&self, _: &Cache, sandbox: &Sandbox) -> Result<Box<dyn Toolchain>, GraderFault> {
        Ok(Box::new(toolchain::Rustc::find(sandbox)?))
    }

    fn launch_configuration(&self) -> serde_json::Value {
        native::launch_configuration("rust")
    }

    fn facilities(&self, works: bool) -> Vec<Facility> {
        let state = match compiler::find_program("cc").filter(|_| !cfg!(windows)) {
            Some(path) => Present(path.display().to_string()),
            None if works => Present("The one that rustc finds".to_owned()),
            None => Missing(format!("Rust needs one: {}.", os::HOW_TO_GET_A_LINKER)),
        };
        vec![Facility { name: "Linker".to_owned(), state }]
    }
}
