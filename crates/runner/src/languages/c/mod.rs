//! C and C++, which share a header, their glue and their compilers.

mod build;
mod convert;
mod diagnostics;
mod glue;
mod headers;
mod names;
mod provided;
mod signature;
mod starter;
mod toolchain;
mod trace;
mod types;

use std::collections::BTreeMap;

use pathgrade_harness::Presence::{Missing, Present};
use pathgrade_harness::interface::{Choice, Function};
use pathgrade_harness::{Assignment, Facility};

use self::names::Style;
use self::toolchain::{C_STANDARD, Compiler, Driver};
use crate::cache::Cache;
use crate::compiler;
use crate::debugging::native;
use crate::fault::GraderFault;
use crate::language::work::{WorkFiles, has_extension, has_words};
use crate::language::{
    About, Binding, Definition, Language, Literal, Names, Source, TextFile, Toolchain,
};
use crate::sandbox::Sandbox;

pub(super) const C: Family = Family {
    about: &ABOUT_C,
    driver: Driver {
        is_cpp: false,
        variable: "CC",
        usual_names: ["cc", "gcc", "clang"],
        // Newer compilers refuse these, and older ones would make code that crashes.
        flags: &[
            "-xc",
            C_STANDARD,
            "-Werror=implicit-function-declaration",
            "-Werror=implicit-int",
            "-Werror=int-conversion",
            "-Werror=incompatible-pointer-types",
        ],
    },
};

pub(super) const CPP: Family = Family {
    about: &About {
        key: "cpp",
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        handout_parts: &[names::CPP_HANDOUT, names::C_HANDOUT],
        ubuntu_package: Some("g++"),
        ..ABOUT_C
    },
    driver: Driver {
        is_cpp: true,
        variable: "CXX",
        usual_names: ["c++", "g++", "clang++"],
        // GNU's library and LLVM's, which Apple uses, each have a switch for checking indices.
        flags: &[
            "-xc++",
            "-std=gnu++20",
            "-D_GLIBCXX_ASSERTIONS",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
        ],
    },
};

const ABOUT_C: About = About {
    key: "c",
    name: "C",
    extensions: &["c"],
    handout_parts: &[names::C_HANDOUT],
    never_work: &[".o", ".exe", "pathgrade.h"],
    ubuntu_package: None,
    author: ("AUTHOR", "const char *AUTHOR"),
    failure_verb: "failed:",
    has_traceable_build: false,
    takes_dialects: false,
    can_be_shut_in: true,
    install_packages: None,
    time_factor: 1.0,
    literal: |literal| match literal {
        Literal::Absent => "NULL".to_owned(),
        Literal::Present(value) => value,
        Literal::Vector { parts, .. } => format!("{{{parts}}}"),
    },
};

const HELPER_NAMES: [(&str, &str); 5] = [
    ("Grid::new", "grid_new"),
    ("grid[(x, y)] = true", "grid_set(&grid, x, y, true)"),
    ("graph.neighbours(node)", "graph_neighbours(graph, node)"),
    ("neighbours", "graph_neighbours"),
    ("Search::default()", "Search search = {}"),
];

pub(super) struct Family {
    about: &'static About,
    driver: Driver,
}

impl Family {
    fn style(&self, assignment: &Assignment) -> Style {
        Style::of(self.driver.is_cpp, self.language().handout_part(assignment))
    }
}

impl Names for Family {
    fn function_name(&self, function: &Function, assignment: &Assignment) -> String {
        self.style(assignment).function(function, &assignment.interface)
    }

    fn variant_name(&self, of: &Choice, name: &str, assignment: &Assignment) -> String {
        self.style(assignment).variant(of, name)
    }

    fn signature(&self, function: &Function, assignment: &Assignment) -> Result<String, String> {
        let (style, state) = (self.style(assignment), names::state(&assignment.interface));
        let mut text = style.signature(function, &assignment.interface)?;
        if style == Style::Cpp && function.is_member() {
            text += &format!("\nin the public part of the class {state}");
        } else if function.takes_state() || function.is_constructor() {
            text += &format!("\nwhere {state} is a type of your own");
        }
        Ok(text)
    }

    fn check_types(&self, assignment: &Assignment) -> Result<(), String> {
        self.style(assignment).declarations(&assignment.interface).map(drop)
    }

    fn helper_names(&self, assignment: &Assignment) -> &[(&str, &str)] {
        match self.style(assignment) {
            style if style.provides_types(&assignment.interface) => &provided::PHRASES,
            _ if assignment.is_built_in() => &HELPER_NAMES,
            Style::C => &[("None", "{.has_value = false}")],
            Style::Cpp => &[("None", "std::nullopt")],
        }
    }
}

impl Definition for Family {
    fn language(&self) -> Language {
        Language(self.about)
    }

    fn starter(&self, assignment: &str, binding: &Binding) -> Option<String> {
        Some(starter::text(
            assignment,
            binding,
            self.driver.is_cpp,
            Style::of(self.driver.is_cpp, binding.handout_part),
        ))
    }

    fn project_files(&self, binding: &Binding, _: &BTreeMap<String, String>) -> Vec<TextFile> {
        vec![Style::of(self.driver.is_cpp, binding.handout_part).header(&binding.interface)]
    }

    fn is_written_for(&self, text: &str, binding: &Binding) -> bool {
        let has_body = |rest: &str| {
            let parameters = rest.trim_start().strip_prefix('(').and_then(|it| it.split_once(')'));
            parameters.is_some_and(|(_, rest)| rest.trim_start().starts_with('{'))
        };
        if binding.interface.has_members() {
            let state = names::state(&binding.interface);
            if ["class", "struct", "}"].iter().any(|it| has_words(text, &format!("{it} {state}"))) {
                return true;
            }
        }
        binding.functions.first().is_some_and(|main| text.split(&main.local).skip(1).any(has_body))
    }

    fn gather(&self, work: &dyn WorkFiles, file: &str) -> Result<Source, String> {
        headers::with_headers(work, self.language(), file)
    }

    fn is_companion(&self, file: &str) -> bool {
        has_extension(file, &headers::EXTENSIONS)
    }

    fn toolchain(
        &self,
        cache: &Cache,
        sandbox: &Sandbox,
    ) -> Result<Box<dyn Toolchain>, GraderFault> {
        Ok(Box::new(Compiler::find(self.language(), self.driver, cache, sandbox)?))
    }

    fn launch_configuration(&self) -> serde_json::Value {
        native::launch_configuration("cpp")
    }

    fn facilities(&self, _: bool) -> Vec<Facility> {
        if self.driver.is_cpp || !cfg!(target_os = "linux") {
            return Vec::new();
        }
        let advice = "A crash in C or C++ is shown without its line. Install binutils.";
        let found = compiler::find_program("addr2line");
        let state =
            found.map_or(Missing(advice.to_owned()), |it| Present(it.display().to_string()));
        vec![Facility { name: "addr2line".to_owned(), state }]
    }
}
