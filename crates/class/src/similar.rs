//! Runs compare50 on a class's sources. It is under the GPL, so it is only ever a program of its own.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use pathgrade_course::Tidy;
use pathgrade_harness::files;
use pathgrade_report::SimilarPair;
use pathgrade_runner::GraderFault;
use serde::Deserialize;

/// The program, and the folder that its pages go in.
pub const COMPARE50: &str = "compare50";
/// compare50's index holds its ranking as JSON, after these words.
const RANKING: &str = "var GRAPH = ";

#[derive(Deserialize)]
struct Ranking {
    links: Vec<Link>,
}

#[derive(Deserialize)]
struct Link {
    index: usize,
    source: String,
    target: String,
}

/// At most `most` pairs of `tidy`, which is written in `folder`, the most alike first. `None` if
/// compare50 is not installed.
pub fn similar_pairs(
    tidy: &Tidy,
    folder: &Path,
    most: usize,
) -> Result<Option<Vec<SimilarPair>>, GraderFault> {
    let Ok(program) = which::which(COMPARE50) else { return Ok(None) };
    let older =
        Vec::from_iter([Tidy::PAST, Tidy::PUBLIC].into_iter().filter(|it| tidy.count(it) > 0));
    if tidy.count(Tidy::CLASS) + older.len() < 2 {
        return Ok(Some(Vec::new()));
    }
    // compare50 expands the patterns itself.
    let mut command = Command::new(&program);
    command.arg(format!("{}/*", Tidy::CLASS)).args([
        "-d",
        Tidy::STARTER,
        "-o",
        COMPARE50,
        "-n",
        &most.to_string(),
    ]);
    if !older.is_empty() {
        command.arg("-a").args(older.iter().map(|parent| format!("{parent}/*")));
    }
    // A proxy that is no address stops it asking the network for a newer version.
    command.env("https_proxy", "none://").env_remove("no_proxy").env_remove("NO_PROXY");
    command.env("PATH", path_with_its_python(&program)).env("PYTHONUTF8", "1");
    let output = command.current_dir(folder).stdin(Stdio::null()).output();
    let output = output.map_err(GraderFault::cannot(format!("run {}", program.display())))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(GraderFault(format!(
            "compare50 failed: {}",
            said.trim().lines().last().unwrap_or_default()
        )));
    }
    let index = folder.join(COMPARE50).join("index.html");
    if !index.exists() {
        return Ok(Some(Vec::new()));
    }
    let unknown = || {
        GraderFault(format!(
            "this compare50 ranks in a form that is not known; open {}",
            index.display()
        ))
    };
    let page = files::read_text(&index).map_err(GraderFault::cannot("read compare50's index"))?;
    let (_, json) = page.split_once(RANKING).ok_or_else(unknown)?;
    let ranking = serde_json::Deserializer::from_str(json).into_iter::<Ranking>().next();
    let pair = |Link { index, source, target }: Link| {
        let folders = [source, target].map(|path| path.replace('\\', "/"));
        let [one, other] = folders.each_ref().map(|folder| tidy.who(folder).map(str::to_owned));
        let in_common = tidy.share_in_common(folders.each_ref().map(String::as_str));
        Some(SimilarPair {
            who: [one?, other?],
            in_common,
            page: format!("{COMPARE50}/match_{}.html", index + 1),
        })
    };
    let pairs =
        ranking.and_then(Result::ok).and_then(|it| it.links.into_iter().map(pair).collect());
    pairs.map(Some).ok_or_else(unknown)
}

/// The program is a script that runs `python3`, and pipx keeps the right one beside the real file.
fn path_with_its_python(program: &Path) -> OsString {
    let own = fs::canonicalize(program).ok().and_then(|path| Some(path.parent()?.to_owned()));
    let usual = env::var_os("PATH").unwrap_or_default();
    env::join_paths(own.into_iter().chain(env::split_paths(&usual))).unwrap_or(usual.clone())
}
