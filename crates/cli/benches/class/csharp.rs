//! A class of right C#, against bare csc with the grader's flags and settings. It needs DOTNET_ROOT.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use walkdir::WalkDir;

use crate::submissions::Mix;
use crate::{floor, grade, size};

const CLASS: usize = 100;
const FLAGS: &str =
    "-noconfig -nologo -nostdlib -target:library -langversion:12 -warn:0 -deterministic -parallel-";
const SETTINGS: &str = "gcServer=0 gcConcurrent=0 GCgen0size=4000000 TieredPGO=0 LTTNG=0 \
    EnableDiagnostics=0 EnableWriteXorExecute=0 SYSTEM_GLOBALIZATION_INVARIANT=1";

pub(crate) fn compare(desk: &Path) {
    let root = PathBuf::from(
        env::var_os("DOTNET_ROOT").expect("set DOTNET_ROOT to a folder with one SDK"),
    );
    let compiler = files(&root.join("sdk"), "bincore/csc.dll").remove(0);
    let references = files(&root.join("packs/Microsoft.NETCore.App.Ref"), ".dll");
    let references = references.iter().filter(|path| path.iter().any(|part| part == "ref"));
    let references: Vec<String> = references.map(|path| format!("-r:{}", path.display())).collect();
    let csc = |flags: &str, sources: &[PathBuf]| {
        let mut csc = Command::new(root.join("dotnet"));
        let settings = SETTINGS.split(' ').filter_map(|setting| setting.split_once('='));
        csc.current_dir(desk).envs(settings.map(|(name, value)| (format!("DOTNET_{name}"), value)));
        csc.arg("exec").arg(&compiler).args(FLAGS.split(' ').chain(flags.split(' ')));
        assert!(csc.args(&references).args(sources).status().unwrap().success());
    };
    // The stand-ins are built once for a machine, and are no part of either side.
    let stand_ins = "../runner/src/languages/csharp/support/stand-ins";
    csc(
        "-out:Pathgrade.dll",
        &files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(stand_ins), ".cs"),
    );
    write_class(&desk.join("first-csharp"), 1);
    grade(desk, "first-csharp", Mix::AllRight);

    let size = size(CLASS);
    let sources = write_class(&desk.join("csharp"), size);
    let compile_all = |sources| {
        floor::on_every_core(sources, |source: &PathBuf, core| {
            csc(
                &format!("-debug:embedded -r:Pathgrade.dll -out:core{core}.dll"),
                std::slice::from_ref(source),
            );
        })
    };
    // Half before and half after, in case the machine's speed drifts.
    let (before, after) = sources.split_at(size / 2);
    let (before, graded, after) =
        (compile_all(before), grade(desk, "csharp", Mix::AllRight), compile_all(after));
    println!(
        "{size} right in C#: {:.1} s, {:.2} times the {:.1} s of bare csc",
        graded.seconds,
        graded.seconds / (before + after),
        before + after
    );
}

fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder).into_iter().flatten().map(walkdir::DirEntry::into_path);
    paths.filter(|path| path.to_string_lossy().replace('\\', "/").ends_with(ending)).collect()
}

/// Each has its own author, so no two are alike.
fn write_class(folder: &Path, size: usize) -> Vec<PathBuf> {
    let right = pathgrade_reference::files()["solutions/grid/ThreeTests.cs"];
    fs::create_dir(folder).unwrap();
    let write = |student| {
        let path = folder.join(format!("{student}.cs"));
        fs::write(&path, right.replace("Sample solution", &format!("{student} of {size}")))
            .unwrap();
        path
    };
    (0..size).map(write).collect()
}
