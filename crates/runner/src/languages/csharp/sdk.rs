//! Finds the parts of a .NET SDK. No `dotnet` command is run: each takes longer than a build.

use std::env::{self, consts::EXE_EXTENSION};
use std::fs;
use std::path::{Path, PathBuf};

use pathgrade_harness::files;

use crate::{GraderFault, compiler};

const OLDEST: u32 = 8;
const USUAL_ROOTS: [&str; 5] = [
    "/usr/lib/dotnet",
    "/usr/lib64/dotnet",
    "/usr/share/dotnet",
    "/usr/local/share/dotnet",
    r"C:\Program Files\dotnet",
];

pub(super) struct Sdk {
    pub root: PathBuf,
    pub version: String,
    pub dotnet: PathBuf,
    pub csc: PathBuf,
    /// The class library as the compiler sees it.
    pub references: Vec<PathBuf>,
    pub runtime: PathBuf,
}

impl Sdk {
    /// In `DOTNET_ROOT` if that is set. Otherwise beside `dotnet`, or where installers put it.
    pub(super) fn find() -> Result<Self, GraderFault> {
        let (roots, lack) = match env::var_os("DOTNET_ROOT").filter(|root| !root.is_empty()) {
            Some(root) => {
                (vec![PathBuf::from(&root)], format!("DOTNET_ROOT ({}) has none", root.display()))
            }
            None => (likely_roots(), "none was found".to_owned()),
        };
        // .NET does not take the `\\?\` form of a path on Windows.
        roots
            .iter()
            .filter_map(|root| dunce::canonicalize(root).ok())
            .find_map(Self::at)
            .ok_or_else(|| {
                GraderFault(format!(
                    "C# needs the .NET SDK, version {OLDEST} or later, and {lack}; install it from \
                 https://dotnet.microsoft.com/download (Ubuntu: `apt install dotnet-sdk-8.0`), \
                 and set DOTNET_ROOT if it is in an unusual place"
                ))
            })
    }

    fn at(root: PathBuf) -> Option<Self> {
        let newest = |folder: &str, major| {
            versions(&root.join(folder)).into_iter().find(|(of, _)| *of == major)
        };
        let mut sdks =
            versions(&root.join("sdk")).into_iter().filter(|(major, _)| *major >= OLDEST);
        sdks.find_map(|(major, sdk)| {
            let (_, pack) = newest("packs/Microsoft.NETCore.App.Ref", major)?;
            let library = fs::read_dir(pack.join(format!("ref/net{major}.0"))).ok()?;
            let mut references: Vec<PathBuf> =
                library.flatten().map(|entry| entry.path()).collect();
            references.retain(|path| path.extension() == Some("dll".as_ref()));
            references.sort();
            Some(Self {
                version: sdk.file_name()?.to_string_lossy().into_owned(),
                dotnet: root.join("dotnet").with_extension(EXE_EXTENSION),
                csc: Some(sdk.join("Roslyn/bincore/csc.dll")).filter(|csc| csc.is_file())?,
                runtime: newest("shared/Microsoft.NETCore.App", major)?.1,
                references,
                root: root.clone(),
            })
        })
    }
}

fn likely_roots() -> Vec<PathBuf> {
    let program =
        compiler::find_program("dotnet").and_then(|program| dunce::canonicalize(program).ok());
    let beside = program.iter().filter_map(|program| program.parent());
    // The others are for a script that stands in for the program, as conda and Homebrew have.
    let beside =
        beside.flat_map(|folder| ["", "../lib/dotnet", "../libexec"].map(|to| folder.join(to)));
    let own = dirs::home_dir().map(|home| home.join(".dotnet"));
    beside.chain(USUAL_ROOTS.map(PathBuf::from)).chain(own).collect()
}

/// The subfolders that are named as versions, each with its major number, newest first.
fn versions(folder: &Path) -> Vec<(u32, PathBuf)> {
    let numbers = |name: &str| name.split(['.', '-']).map_while(|part| part.parse().ok()).collect();
    let mut found: Vec<(Vec<u32>, PathBuf)> = files::entries(folder)
        .map(|entry| (numbers(&entry.file_name().to_string_lossy()), entry.path()))
        .collect();
    found.sort();
    found.into_iter().rev().filter_map(|(numbers, path)| Some((*numbers.first()?, path))).collect()
}
