//! A class of Rust, against plain rustc on each student's file alone.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Instant;
use std::{fs, thread};

use pathgrade_harness::interface::Function;

use crate::submissions::{self, Mix};
use crate::{CLASS, cores, grade, size};

const PLAIN: &str = "--edition=2024 --crate-type=cdylib --cap-lints=allow";
/// Without glue a library exports nothing, so rustc would make code for none of its functions. The
/// second flag undoes what the first does to the link, which would keep all the standard library.
const EVERY_FUNCTION: [&str; 2] = ["-Clink-dead-code", "-Clink-arg=-Wl,--gc-sections"];

pub(crate) fn compare(desk: &Path) {
    let (compiler, size) = (Compiler::new(desk), size(CLASS));
    let compile_all = |sources: &[String]| {
        [&EVERY_FUNCTION[..], &[]].map(|flags| {
            on_every_core(sources, |source, core| {
                compiler.compile(source, flags, &desk.join(format!("core{core}.so")));
            })
        })
    };
    for (name, mix) in [("right", Mix::AllRight), ("mixed", Mix::HalfFaulty)] {
        let sources = submissions::write_class(&desk.join(name), size, mix);
        // Half before and half after, in case the machine's speed drifts.
        let (before, after) = sources.split_at(size / 2);
        let before = compile_all(before);
        let (first, again) = (grade(desk, name, mix), grade(desk, name, mix).seconds);
        let (after, in_calls) = (compile_all(after), first.seconds_in_calls / cores() as f64);
        let [floor, without_code] = [0, 1].map(|at| before[at] + after[at] + in_calls);
        let first = first.seconds;
        println!(
            "{size} {name}: {first:.1} s, {:.2} times the floor of {floor:.1} s",
            first / floor
        );
        println!(
            "  {:.2} times the {without_code:.1} s if rustc makes code for no function",
            first / without_code
        );
        println!("  unchanged rerun: {again:.2} s, {:.1}% of the first run", again / first * 100.0);
    }
}

pub(crate) struct Compiler {
    rustc: PathBuf,
    sdk: String,
}

impl Compiler {
    pub(crate) fn new(desk: &Path) -> Self {
        let sysroot = Command::new("rustc").arg("--print=sysroot").output().unwrap().stdout;
        // Each assignment has its own, and grid's was built first.
        let sdks = fs::read_dir(desk.join("cache/sdk")).unwrap().map(Result::unwrap);
        let sdk = sdks.min_by_key(|it| it.metadata().unwrap().modified().unwrap()).unwrap().path();
        Self {
            rustc: Path::new(String::from_utf8(sysroot).unwrap().trim()).join("bin/rustc"),
            sdk: format!("--extern=pathgrade_sdk={}", sdk.join("libpathgrade_sdk.rlib").display()),
        }
    }

    pub(crate) fn compile_with_glue(&self, source: &str, library: &Path) {
        let flags = ["-Copt-level=1", "-Cstrip=symbols"];
        self.compile(&format!("{source}\n{}", glue(source)), &flags, library);
    }

    fn compile(&self, source: &str, flags: &[&str], library: &Path) {
        let file = library.with_extension("rs");
        fs::write(&file, source).unwrap();
        let mut rustc = Command::new(&self.rustc);
        rustc.env_remove("LD_LIBRARY_PATH").args(PLAIN.split(' ')).args(flags).arg(&self.sdk);
        assert!(rustc.arg(file).arg("-o").arg(library).status().unwrap().success());
    }
}

fn glue(source: &str) -> String {
    let registry = pathgrade_assignments::registry();
    let functions = registry.assignment("grid").unwrap().interface.functions.iter();
    let written = functions.filter(|it| source.contains(&it.name));
    let entry = |Function { name, parameters, .. }: &Function| {
        let all: String = (0..parameters.len()).map(|at| format!("p{at}, ")).collect();
        format!(
            "({name:?}, pathgrade_sdk::__adapters::adapt_{name}(|_, {all}| student::{name}({all}))),"
        )
    };
    let table: String = written.map(entry).collect();
    format!(
        "mod exports {{ use pathgrade_sdk::glue; use super as student; \
         pathgrade_sdk::export!(table); fn table() -> glue::Table {{ vec![{table}] }} }}"
    )
}

/// In seconds.
pub(crate) fn on_every_core<T: Sync>(items: &[T], work: impl Fn(&T, usize) + Sync) -> f64 {
    let (work, waiting) = (&work, &Mutex::new(items.iter()));
    let started = Instant::now();
    thread::scope(|scope| {
        for core in 0..cores() {
            scope.spawn(move || {
                let next = || waiting.lock().unwrap().next();
                while let Some(item) = next() {
                    work(item, core);
                }
            });
        }
    });
    started.elapsed().as_secs_f64()
}
