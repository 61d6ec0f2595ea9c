//! Python 3.10 and later. A worker runs the interpreter as a confined process of its own.

mod command_line;
mod debugger;
mod glue;
mod imports;
mod interpreter;
mod names;
mod relay;
mod starter;
mod toolchain;
mod types;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::include_dir;
use pathgrade_harness::Assignment;
use pathgrade_harness::interface::{Choice, Function};

use crate::cache::Cache;
use crate::fault::GraderFault;
use crate::language::work::{WorkFiles, has_words};
use crate::language::{
    About, Binding, Definition, Language, Literal, Names, Source, TextFile, Toolchain, embedded,
};
use crate::library::Loader;
use crate::sandbox::{Confinement, Sandbox};

/// The module that students import. Their own copy is only for their editor and their tests.
const SDK: &str = "pathgrade.py";
/// Aids for their unit tests, which the grader does not have.
const TEST_AIDS: &str = "pathgrade_testing.py";

const ABOUT: About = About {
    key: "python",
    name: "Python",
    extensions: &["py"],
    handout_parts: &["handout-python.md"],
    never_work: &[SDK, TEST_AIDS, ".pyc"],
    ubuntu_package: Some("python3-venv"),
    install_packages: Some("python3 -m venv \"$PREFIX\" && \"$PREFIX/bin/pip\" install"),
    time_factor: 10.0,
    author: ("AUTHOR", "AUTHOR"),
    failure_verb: "raised",
    has_traceable_build: false,
    takes_dialects: false,
    can_be_shut_in: false,
    literal: |literal| match literal {
        Literal::Absent => "None".to_owned(),
        Literal::Present(value) => value,
        Literal::Vector { of, parts } => format!("{of}({parts})"),
    },
};

static SUPPORT_FILES: LazyLock<Vec<TextFile>> = LazyLock::new(|| {
    embedded(&include_dir!("$CARGO_MANIFEST_DIR/src/languages/python/support"), &["py"])
});

pub(super) struct Python;

impl Names for Python {
    fn function_name(&self, function: &Function, assignment: &Assignment) -> String {
        names::function(function, &assignment.interface)
    }

    fn variant_name(&self, of: &Choice, name: &str, assignment: &Assignment) -> String {
        match of.has_fields() {
            true => names::variant(of, name, &assignment.interface),
            false => format!("{}.{}", of.name, names::member(name)),
        }
    }

    fn signature(&self, function: &Function, assignment: &Assignment) -> Result<String, String> {
        let interface = &assignment.interface;
        let class =
            function.is_method.then(|| format!("# In the class {}:\n", names::state(interface)));
        Ok(class.unwrap_or_default() + &types::signature(function, interface)?.on_one_line())
    }

    fn helper_names(&self, _: &Assignment) -> &[(&str, &str)] {
        &[
            ("true", "True"),
            ("false", "False"),
            ("f32::INFINITY", "math.inf"),
            ("Grid::new", "Grid"),
            ("grid[(x, y)] = true", "grid[x, y] = True"),
            ("Search::default", "Search"),
            ("graph.node_count()", "graph.node_count"),
            ("Draw::Link", "Draw.LINK"),
            ("Draw::Wander", "Draw.WANDER"),
            ("Draw::Pursuit", "Draw.PURSUIT"),
            ("Draw::Fire", "Draw.FIRE"),
            (
                "search.find_path(start, goal, &moves, &estimate)",
                "search.find_path(start, goal, moves, estimate)",
            ),
        ]
    }
}

impl Definition for Python {
    fn language(&self) -> Language {
        Language(&ABOUT)
    }

    fn starter(&self, assignment: &str, binding: &Binding) -> Option<String> {
        Some(starter::text(assignment, binding))
    }

    fn project_files(&self, _: &Binding, _: &BTreeMap<String, String>) -> Vec<TextFile> {
        let sdk = SUPPORT_FILES.iter().filter(|(name, _)| name == SDK).cloned();
        let others =
            [(TEST_AIDS, include_str!("pathgrade_testing.py")), (".gitignore", "__pycache__/\n")];
        sdk.chain(others.map(|(name, text)| (name.to_owned(), text.to_owned()))).collect()
    }

    fn is_written_for(&self, text: &str, binding: &Binding) -> bool {
        let (interface, main) = (&binding.interface, binding.functions.first());
        match interface.functions.first().is_some_and(|function| function.is_method) {
            true => has_words(text, &format!("class {}", names::state(interface))),
            false => main
                .is_some_and(|it| has_words(&format!("\n{text}"), &format!("\ndef {}", it.local))),
        }
    }

    fn gather(&self, work: &dyn WorkFiles, file: &str) -> Result<Source, String> {
        imports::gather(self.language(), work, file)
    }

    fn toolchain(&self, _: &Cache, sandbox: &Sandbox) -> Result<Box<dyn Toolchain>, GraderFault> {
        Ok(Box::new(interpreter::Interpreter::find(sandbox)?))
    }

    fn loader(
        &self,
        settings: &[u8],
        confinement: Option<&Confinement>,
    ) -> Result<Box<dyn Loader>, String> {
        Ok(Box::new(relay::Relay::new(settings, confinement)?))
    }

    fn launch_configuration(&self) -> serde_json::Value {
        debugger::launch_configuration()
    }
}
