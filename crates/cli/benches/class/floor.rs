//! Only compiling: bare rustc with the grader's flags, on every core.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Instant;
use std::{fs, thread};

use pathgrade_harness::interface::Function;

const FLAGS: &str = "--edition=2024 --crate-type=cdylib --cap-lints=allow -Copt-level=1 \
                     -Coverflow-checks=on -Cdebug-assertions=off -Cembed-bitcode=no -Cstrip=symbols";

pub(crate) struct Compiler {
    rustc: PathBuf,
    sdk: String,
}

impl Compiler {
    pub(crate) fn new(desk: &Path) -> Self {
        let sysroot = Command::new("rustc").arg("--print=sysroot").output().unwrap().stdout;
        let sdk = fs::read_dir(desk.join("cache/sdk")).unwrap().next().unwrap().unwrap().path();
        Self {
            rustc: Path::new(String::from_utf8(sysroot).unwrap().trim()).join("bin/rustc"),
            sdk: format!("--extern=pathgrade_sdk={}", sdk.join("libpathgrade_sdk.rlib").display()),
        }
    }

    pub(crate) fn compile(&self, source: &str, library: &Path) {
        let file = library.with_extension("rs");
        fs::write(&file, format!("{source}\n{}", glue(source))).unwrap();
        let mut rustc = Command::new(&self.rustc);
        rustc.env_remove("LD_LIBRARY_PATH").args(FLAGS.split(' ')).arg(&self.sdk);
        assert!(rustc.arg(file).arg("-o").arg(library).status().unwrap().success());
    }
}

/// Without it nothing would be exported, and so nothing compiled.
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
pub(crate) fn compile_all(desk: &Path, sources: &[String]) -> f64 {
    let compiler = Compiler::new(desk);
    on_every_core(sources, |source, core| {
        compiler.compile(source, &desk.join(format!("core{core}.so")))
    })
}

/// In seconds.
pub(crate) fn on_every_core<T: Sync>(items: &[T], work: impl Fn(&T, usize) + Sync) -> f64 {
    let (work, waiting) = (&work, &Mutex::new(items.iter()));
    let started = Instant::now();
    thread::scope(|scope| {
        for core in 0..crate::cores() {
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
