//! C#, as it is written for Unity.

mod blame;
mod build;
mod code;
mod csc;
mod diagnostics;
mod glue;
mod names;
mod old_template;
mod outline;
mod provided;
mod runtime;
mod sdk;
mod stand_ins;
mod starter;
mod toolchain;
mod types;
mod warm;
mod words;

use std::collections::BTreeMap;

use heck::ToUpperCamelCase;
use pathgrade_harness::interface::{Choice, Function, Home, Tag};
use pathgrade_harness::{Assignment, Folder, InputError};

use self::provided::Provided;
use self::stand_ins::StandIns;
use crate::cache::Cache;
use crate::debugging::vscode;
use crate::fault::GraderFault;
use crate::language::work::{WorkFiles, has_extension, has_words, split};
use crate::language::{
    About, Binding, Definition, Language, Literal, Names, SDK_FOLDER, Source, TextFile, Toolchain,
};
use crate::library::Loader;
use crate::sandbox::{Confinement, Sandbox};

const ABOUT: About = About {
    key: "csharp",
    name: "C#",
    extensions: &["cs"],
    handout_parts: &["handout-csharp.md"],
    never_work: &[".csproj", ".sln", ".meta"],
    ubuntu_package: Some("dotnet-sdk-8.0"),
    author: ("StudentAuthorName", "public const string StudentAuthorName"),
    failure_verb: "threw",
    has_traceable_build: false,
    takes_dialects: true,
    can_be_shut_in: true,
    install_packages: None,
    time_factor: 1.0,
    literal: |literal| match literal {
        Literal::Absent => "null".to_owned(),
        Literal::Present(value) => value,
        Literal::Vector { of, parts } => {
            format!("new {}({parts})", types::stand_in(of).unwrap_or(of))
        }
    },
};

const PROJECT: &str = include_str!("starter.csproj");

pub(super) struct CSharp;

impl Names for CSharp {
    fn file_stem(&self, assignment: &str) -> String {
        // A class cannot have the name of one of its methods.
        format!("{}Assignment", assignment.to_upper_camel_case())
    }

    fn function_name(&self, function: &Function, assignment: &Assignment) -> String {
        names::function(function, &assignment.interface)
    }

    fn variant_name(&self, of: &Choice, name: &str, _: &Assignment) -> String {
        match of.home {
            Home::Sdk if of.tag == Tag::Key => format!("{}.{name}", of.name),
            Home::Sdk => {
                types::stand_in(&of.name).map_or(name.to_owned(), |of| format!("{of}.{name}"))
            }
            Home::Starter => format!("{}{}{name}", of.name, if of.has_fields() { "" } else { "." }),
        }
    }

    fn signature(&self, function: &Function, assignment: &Assignment) -> Result<String, String> {
        let interface = types::with_methods(&assignment.interface, assignment.is_built_in());
        types::signature(interface.function(&function.name).unwrap_or(function), &interface)
    }

    fn check_types(&self, assignment: &Assignment) -> Result<(), String> {
        provided(assignment).files()?;
        types::declarations(&assignment.interface).map(drop)
    }

    fn member_names(&self, assignment: &Assignment) -> Vec<(String, String)> {
        words::of(&assignment.interface, &provided(assignment))
    }

    fn helper_names(&self, assignment: &Assignment) -> &[(&str, &str)] {
        match assignment.is_built_in() {
            true => &[("convert", "CG.Convert")],
            false => &[("convert", "CG.Convert"), ("None", "null")],
        }
    }
}

fn provided(assignment: &Assignment) -> Provided<'_> {
    Provided::of(&assignment.interface, assignment.dialects.get(ABOUT.key))
}

impl Definition for CSharp {
    fn language(&self) -> Language {
        Language(&ABOUT)
    }

    fn starter(&self, assignment: &str, binding: &Binding) -> Option<String> {
        Some(starter::text(assignment, binding))
    }

    fn project_files(&self, binding: &Binding, added: &BTreeMap<String, String>) -> Vec<TextFile> {
        let mut files = vec![
            (format!("{}.csproj", binding.stem()), PROJECT.replace("{file}", &binding.file)),
            (".gitignore".to_owned(), "/bin\n/obj\n".to_owned()),
        ];
        let StandIns { built_in, of_course } = StandIns::for_binding(binding, added);
        for (folder, texts) in [("", built_in), ("course/", of_course)] {
            let placed = |(name, text)| (format!("{SDK_FOLDER}/{folder}{name}"), text);
            files.extend(texts.into_iter().map(placed));
        }
        files
    }

    fn stand_ins(&self, folder: &Folder) -> Result<Vec<TextFile>, InputError> {
        let names = folder.names_under("stand-ins").into_iter();
        let sources = names.filter(|it| has_extension(it, ABOUT.extensions));
        sources.map(|name| Ok((name.clone(), folder.read_text(name)?))).collect()
    }

    fn is_written_for(&self, text: &str, binding: &Binding) -> bool {
        let interface = &binding.interface;
        // Any game may have a class such as `Enemy`.
        let is_telling = interface.has_members() && !binding.is_built_in;
        let state = is_telling.then(|| names::state(interface));
        state.into_iter().chain([binding.stem()]).any(|it| has_words(text, &format!("class {it}")))
    }

    fn gather(&self, work: &dyn WorkFiles, file: &str) -> Result<Source, String> {
        Ok(Source::in_language(self.language(), split(file).1, work.text(file)?))
    }

    fn notice(&self, source: &Source, binding: &Binding) -> Option<String> {
        old_template::notice(source, binding)
    }

    fn toolchain(&self, _: &Cache, sandbox: &Sandbox) -> Result<Box<dyn Toolchain>, GraderFault> {
        Ok(Box::new(toolchain::Csc::find(sandbox)?))
    }

    fn loader(
        &self,
        settings: &[u8],
        confinement: Option<&Confinement>,
    ) -> Result<Box<dyn Loader>, String> {
        Ok(Box::new(runtime::DotNet::load(settings, confinement.is_none())?))
    }

    fn launch_configuration(&self) -> serde_json::Value {
        vscode::starting_the_worker(serde_json::json!({ "type": "coreclr" }))
    }
}
