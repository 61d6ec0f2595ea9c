//! Makes a safe path of the name that an archive gives an entry.

use pathgrade_harness::text::{self, Writer};
use pathgrade_runner::work::resolved;

use super::names::is_passed_over;

/// Where an entry goes in the tree. `None` if it is passed over.
pub(super) fn place(folder: &str, inside: &str) -> Result<Option<String>, String> {
    let Some(path) = clean_path(inside) else {
        let archive = if folder.is_empty() { "The download" } else { folder };
        return Err(format!("{archive} holds {inside}, which reaches outside its folder."));
    };
    let name = format!("{folder}/{path}").trim_start_matches('/').to_owned();
    Ok((!path.is_empty() && !is_passed_over(&path)).then_some(name))
}

/// The path without `.` and `..`. `None` if it is absolute, or climbs out.
pub(crate) fn clean_path(path: &str) -> Option<String> {
    let is_on_a_drive =
        |path: &str| path.split_once('/').is_some_and(|it| it.0.get(1..) == Some(":"));
    resolved(path).filter(|clean| !path.starts_with('/') && !is_on_a_drive(clean))
}

/// Many tools write UTF-8 without saying so, and some write `\` between folders.
pub(crate) fn zip_name(raw: &[u8]) -> String {
    // Part by part, so that a folder is read alike in the names of all its files.
    let parts =
        raw.split(|&byte| byte == b'/').map(|part| text::decode(part, Writer::Person).plain());
    parts.collect::<Vec<_>>().join("/").replace('\\', "/")
}

#[cfg(test)]
mod tests {
    use super::{clean_path, place, zip_name};
    use pathgrade_runner::work::unnumbered;

    const PIECES: [&[u8]; 14] = [
        b"/",
        b"\\",
        b".",
        b"..",
        b"C:",
        b"a",
        b"-1",
        b" (2)",
        b".rs",
        b"\0",
        b"\xff\xfe",
        b"\xe9",
        "é".as_bytes(),
        b"Library",
    ];

    #[test]
    fn a_drive_is_refused_behind_any_dots() {
        assert_eq!(["C:/x", "./C:/x", "a/../C:/x"].map(clean_path), [None, None, None]);
    }

    #[test]
    fn no_name_leaves_its_folder() {
        let (mut random, mut placed) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..50_000 {
            let pieces = (0..random.usize(..9)).map(|_| PIECES[random.usize(..PIECES.len())]);
            let name = zip_name(&pieces.collect::<Vec<_>>().concat());
            let Ok(Some(path)) = place("", &name) else { continue };
            assert!(path.split('/').all(|part| !["", ".", ".."].contains(&part)), "{name:?}");
            assert!(!path.contains('\\') && !path.starts_with("C:/"), "{name:?}");
            assert_eq!(unnumbered(&path).matches('/').count(), path.matches('/').count());
            placed += 1;
        }
        assert!(placed > 10_000, "{placed}");
    }
}
