//! Finds the student's own modules that a file imports.

use std::collections::BTreeMap;

use super::{SDK, TEST_AIDS};
use crate::language::work::{WorkFiles, check_size, resolved, split, unnumbered};
use crate::language::{Language, Source};

/// Paths in the result start from the main file's folder, as imports do. Taking a file too many does
/// no harm, since it is run only if it is imported.
pub(super) fn gather(
    language: Language,
    work: &dyn WorkFiles,
    file: &str,
) -> Result<Source, String> {
    let (folder, main) = split(file);
    // An LMS may have numbered a module, as in `helpers-1.py`.
    let beside = work
        .paths()
        .into_iter()
        .filter_map(|path| Some((unnumbered(path.strip_prefix(folder)?), path)));
    let mut own: BTreeMap<String, &str> = beside.collect();
    own.extend(
        work.paths()
            .into_iter()
            .filter_map(|path| Some((path.strip_prefix(folder)?.to_owned(), path))),
    );
    own.retain(|name, _| ![SDK, TEST_AIDS].contains(&name.as_str()));

    let mut files = BTreeMap::from([(main.to_owned(), work.text(file)?)]);
    let mut waiting = vec![main.to_owned()];
    while let Some(importer) = waiting.pop() {
        let mut paths = imported(&importer, &files[&importer]);
        // A package may import its modules in ways that cannot be read, as by `__all__`.
        let package = split(&importer).0;
        let is_inside = |path: &&String| split(path).0 == package && path.ends_with(".py");
        paths.extend(own.keys().filter(is_inside).filter(|_| !package.is_empty()).cloned());
        for path in paths {
            let Some(found) = own.get(&path).filter(|_| !files.contains_key(&path)) else {
                continue;
            };
            files.insert(path.clone(), work.text(found)?);
            check_size(found, files.values().map(String::len).sum())?;
            waiting.push(path);
        }
    }
    Ok(Source { language, files, root: main.to_owned(), main: main.to_owned() })
}

/// Every path that an import in `text` could stand for.
fn imported(importer: &str, text: &str) -> Vec<String> {
    let text = text.replace("\\\n", " ");
    let (mut modules, mut from, mut is_open) = (Vec::new(), None::<&str>, false);
    for statement in
        text.lines().flat_map(|line| line.split('#').next().unwrap_or_default().split([';', ':']))
    {
        if statement.contains("import_module(") || statement.contains("__import__(") {
            modules.extend(statement.split(['"', '\'']).nth(1).map(str::to_owned));
        }
        let words = statement.split(|c: char| c.is_whitespace() || ",()".contains(c));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let names = match words[..] {
            ["from", module, "import", ref names @ ..] => {
                from = Some(module);
                modules.push(module.to_owned());
                names
            }
            ["import", ref names @ ..] => {
                from = None;
                names
            }
            ref names if is_open => names,
            _ => continue,
        };
        is_open = (is_open || statement.contains('(')) && !statement.contains(')');
        let inside = |name: &&str| match from {
            Some(module) if module.ends_with('.') => format!("{module}{name}"),
            Some(module) => format!("{module}.{name}"),
            None => (*name).to_owned(),
        };
        modules.extend(names.iter().map(inside));
    }
    modules.iter().flat_map(|module| paths(importer, module)).collect()
}

/// The module's own, and those of the packages around it.
fn paths(importer: &str, module: &str) -> Vec<String> {
    let name = module.trim_start_matches('.');
    let mut stem = match module.len() - name.len() {
        0 => String::new(),
        dots => format!("{}{}", split(importer).0, "../".repeat(dots - 1)),
    };
    let mut paths = Vec::new();
    for part in name.split('.') {
        paths.extend(
            [".py", "/__init__.py"]
                .iter()
                .filter_map(|end| resolved(&format!("{stem}{part}{end}"))),
        );
        stem += &format!("{part}/");
    }
    paths
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_form_of_import_is_followed() {
        let text = "import a, b.c as d\ntry: import e\nfrom f import (\n    g,  # import h\n)\nfrom . import i\nj = import_module('k')\n";
        let found = super::imported("own/main.py", text);
        for path in
            ["a.py", "b/__init__.py", "b/c.py", "e.py", "f.py", "f/g.py", "own/i.py", "k.py"]
        {
            assert!(found.contains(&path.to_owned()), "{path}");
        }
        assert!(!found.iter().any(|path| path.ends_with("h.py") || path.ends_with("j.py")));
    }
}
