//! Finds the files that C or C++ includes, among the student's own.
//!
//! Windows and macOS ignore letter case, Windows takes `\`, an editor has include paths of its own,
//! and an LMS drops folders. So each `#include` is matched here, and respelt for the compiler.

use std::collections::BTreeMap;

use crate::language::work::{WorkFiles, check_size, has_extension, resolved, split, unnumbered};
use crate::language::{Language, Source};

pub(super) const EXTENSIONS: [&str; 10] =
    ["h", "hpp", "hh", "hxx", "h++", "inc", "inl", "ipp", "tpp", "def"];
/// The grader has its own.
const GRADERS_HEADER: &str = "pathgrade.h";
/// These mean the system's, unless the student has a file at the very path that is written.
#[rustfmt::skip]
const STANDARD_HEADERS: [&str; 14] = [
    "assert.h", "ctype.h", "errno.h", "float.h", "inttypes.h", "limits.h", "math.h", "stdbool.h",
    "stddef.h", "stdint.h", "stdio.h", "stdlib.h", "string.h", "time.h",
];
const MOST_INCLUDES: usize = 200;

/// The result has its paths from the folder that holds all its files.
pub(super) fn with_headers(
    work: &dyn WorkFiles,
    language: Language,
    main: &str,
) -> Result<Source, String> {
    let (mut texts, mut bytes) = (BTreeMap::new(), 0);
    let mut wanted = vec![(main.to_owned(), main)];
    while let Some((path, file)) = wanted.pop() {
        if texts.contains_key(&path) {
            continue;
        }
        let text = work.text(file)?;
        bytes += text.len();
        check_size(file, bytes)?;
        let (folder, mut respelt, mut count) = (split(&path).0, String::new(), 0);
        for line in text.split_inclusive('\n') {
            let Some(written) = included(line) else {
                respelt += line;
                continue;
            };
            count += 1;
            if count > MOST_INCLUDES {
                return Err(format!("{file} is over the limit of {MOST_INCLUDES} included files."));
            }
            let portable = written.replace('\\', "/");
            let mut exact = None;
            if split(&portable).1.eq_ignore_ascii_case(GRADERS_HEADER) {
                exact = Some(GRADERS_HEADER.to_owned());
            } else if let Some(header) = find(work, &portable, [folder, split(main).0])? {
                let path = name_before_upload(work, header, &portable);
                exact = Some(relative(folder, &path));
                wanted.push((path, header));
            }
            let open = line.find(['"', '<']).unwrap_or_default();
            let (before, after) = (&line[..open], &line[open + written.len() + 2..]);
            respelt += &exact.map_or(line.to_owned(), |path| format!("{before}\"{path}\"{after}"));
        }
        texts.insert(path, respelt);
    }
    let top = texts.keys().fold(split(main).0, |top, path| shared_folder(top, path)).len();
    let files = texts.into_iter().map(|(path, text)| (path[top..].to_owned(), text)).collect();
    Ok(Source { files, root: main[top..].to_owned(), main: main[top..].to_owned(), language })
}

/// The path of an `#include`, unless it is surely the system's. With `-I`, `<x.h>` may be one's own.
fn included(line: &str) -> Option<&str> {
    let rest = line.trim().strip_prefix('#')?.trim().strip_prefix("include")?;
    let Some(rest) = rest.trim().strip_prefix('<') else {
        return Some(rest.trim().strip_prefix('"')?.split_once('"')?.0);
    };
    let (path, _) = rest.split_once('>')?;
    (!STANDARD_HEADERS.contains(&path) && !path.starts_with("sys/")).then_some(path)
}

/// The file at that path from one of `folders`, or else the nearest whose path ends most like it.
fn find<'a>(
    work: &'a dyn WorkFiles,
    written: &str,
    folders: [&str; 2],
) -> Result<Option<&'a str>, String> {
    let name = split(written).1.to_lowercase();
    let has_the_name = |file: &&str| {
        let own = split(file).1.to_lowercase();
        (has_extension(file, &EXTENSIONS) || Language::of_file(file).is_some())
            && (own == name || unnumbered(&own) == name)
    };
    let places = folders.map(|folder| resolved(&format!("{folder}{written}")));
    let likeness = |file: &str| {
        let (plain, lower) = (name_before_upload(work, file, written), written.to_lowercase());
        let is_here = places.each_ref().map(|place| {
            let is_in_any_case = |place: &String| place.to_lowercase() == plain.to_lowercase();
            (place.as_ref() == Some(&plain), place.as_ref().is_some_and(is_in_any_case))
        });
        let own_folder = split(file).0.to_lowercase();
        let pairs = own_folder.rsplit('/').zip(split(&lower).0.rsplit('/'));
        let is_unnumbered = plain == file && split(file).1.to_lowercase() == name;
        let shared_end = pairs.take_while(|(a, b)| a == b).count();
        let nearness = shared_folder(folders[0], file).len();
        // An exact path comes before any other, as it does for the compiler.
        (is_here.map(|it| it.0), is_here.map(|it| it.1), shared_end, nearness, is_unnumbered)
    };
    let files: Vec<&str> = work.paths().into_iter().filter(has_the_name).collect();
    let Some(best) = files.iter().map(|file| likeness(file)).max() else { return Ok(None) };
    if STANDARD_HEADERS.contains(&written) && best.0 == [false; 2] {
        return Ok(None);
    }
    let files: Vec<&str> = files.into_iter().filter(|file| likeness(file) == best).collect();
    if files[1..].iter().any(|file| work.text(file) != work.text(files[0])) {
        return Err(format!("Several files could be the header {written}: {}.", files.join(", ")));
    }
    Ok(Some(files[0]))
}

/// Without the number that an LMS gave it, unless that is part of its name or another file's.
fn name_before_upload(work: &dyn WorkFiles, file: &str, written: &str) -> String {
    let plain = unnumbered(file);
    let is_as_written = split(file).1.to_lowercase() == split(written).1.to_lowercase();
    if is_as_written || work.has(&plain) { file.to_owned() } else { plain }
}

fn relative(folder: &str, path: &str) -> String {
    let shared = shared_folder(folder, path).len();
    "../".repeat(folder[shared..].matches('/').count()) + &path[shared..]
}

/// The deepest of `folder` and those above it that holds `path`.
fn shared_folder<'a>(mut folder: &'a str, path: &str) -> &'a str {
    while !path.starts_with(folder) {
        folder = split(&folder[..folder.len() - 1]).0;
    }
    folder
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::{BTreeMap, Source, WorkFiles, with_headers};

    impl WorkFiles for BTreeMap<&str, String> {
        fn paths(&self) -> Vec<&str> {
            self.keys().copied().collect()
        }

        fn has(&self, file: &str) -> bool {
            self.contains_key(file)
        }

        fn text(&self, file: &str) -> Result<String, String> {
            Ok(self[file].clone())
        }
    }

    #[test]
    fn angle_brackets_find_ones_own_header_and_leave_the_systems() {
        let system = "#include <vector>\n#include <math.h>\n#include <sys/x.h>\n";
        let main = format!("{system}#include <x.h> // Mine");
        let work = BTreeMap::from([("a.c", main), ("inc/x.h", "".into()), ("math.h", "".into())]);
        let source = with_headers(&work, "c".parse().unwrap(), "a.c").unwrap();
        assert_eq!(source.files["a.c"], format!("{system}#include \"inc/x.h\" // Mine"));
    }

    /// Each header holds its own path. The answer is the main file's path and its line.
    #[rstest]
    #[case("../include/x.h", "w/include/x.h w/src/x.h", "src/a.c ../include/x.h")]
    #[case(r"inc\x.h", "w/src/inc/x.h w/src/x.h", "a.c inc/x.h")]
    #[case(r"..\\Inc\\X.H", "w/inc/x.h", "src/a.c ../inc/x.h")]
    #[case("x.h", "w/src/X.h w/src/x.h w/src/x-1.h", "a.c x.h")]
    #[case("x.h", "w/src/X.h w/x.h", "a.c X.h")]
    #[case("x.h", "w/include/x.h old/include/x.h", "src/a.c ../include/x.h")]
    #[case("inc/x.h", "w/src/x-1.h", "a.c x.h")]
    #[case(r"C:\Users\me\lib\x.h", "w/src/lib/x.h w/src/old/x.h", "a.c lib/x.h")]
    #[case("../../../bo/x.h", "", "a.c ../../../bo/x.h")]
    #[case("math.h", "w/src/Math.h", "a.c math.h")]
    #[case("../PathGrade.h", "w/pathgrade.h", "a.c pathgrade.h")]
    #[case("x.h", "w/a/x.h w/b/x.h", "Several files could be the header x.h: w/a/x.h, w/b/x.h.")]
    fn a_header_is_found_as_its_author_meant(
        #[case] written: &str,
        #[case] headers: &str,
        #[case] answer: &str,
    ) {
        let mut work = BTreeMap::from([("w/src/a.c", format!("#include \"{written}\""))]);
        work.extend(headers.split_whitespace().map(|path| (path, path.to_owned())));
        let found = with_headers(&work, "c".parse().unwrap(), "w/src/a.c").map(
            |Source { main, files, .. }| {
                format!("{main} {}", super::included(&files[&main]).unwrap())
            },
        );
        assert_eq!(found.unwrap_or_else(|why| why), answer);
    }
}
