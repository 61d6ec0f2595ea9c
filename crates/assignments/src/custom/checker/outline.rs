//! Finds which parts a `checker.rs` has, without building it.

use derive_more::Display;
use heck::ToSnakeCase;
use pathgrade_harness::InputError;
use syn::spanned::Spanned;
use syn::{FnArg, Item, ItemFn, ItemMod, Type, UseTree, Visibility};

use crate::declaration::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display(rename_all = "lowercase")]
pub(in crate::custom) enum Part {
    Judge,
    Valid,
    Generate,
    Simpler,
    Draw,
}

const PARTS: [Part; 5] = [Part::Judge, Part::Valid, Part::Generate, Part::Simpler, Part::Draw];

/// One function of the checker that the grader calls.
pub(super) struct Written<'a> {
    /// The function or the type that it is for, as `assignment.yaml` has it.
    pub subject: &'a str,
    /// As in `shortest_route::judge`, or just `judge` for one that is shared.
    pub path: String,
    pub part: Part,
    pub signature: &'a syn::Signature,
}

impl Written<'_> {
    pub(super) fn line(&self) -> usize {
        self.signature.ident.span().start().line
    }

    pub(super) fn parameters(&self) -> Vec<&Type> {
        let types = self.signature.inputs.iter().filter_map(|input| match input {
            FnArg::Typed(typed) => Some(&*typed.ty),
            FnArg::Receiver(_) => None,
        });
        types.collect()
    }
}

/// A function or a type has the parts in its own module, and the rest from the top of the file.
pub(super) fn parts_in<'a>(
    source: &'a Source<'_>,
    subjects: &[&'a str],
) -> Result<Vec<Written<'a>>, InputError> {
    let modules = Vec::from_iter(subjects.iter().map(|it| it.to_snake_case())).join("`, `");
    let mut found = Vec::new();
    for (ItemMod { ident: module, .. }, items) in modules_in(source) {
        let is_its = |name: &&&str| module == name || *module == name.to_snake_case();
        if let Some(subject) = subjects.iter().find(is_its) {
            let own = parts_among(source, items, false)?.into_iter();
            found.extend(own.map(|(part, signature)| Written {
                subject,
                path: format!("{module}::{part}"),
                part,
                signature,
            }));
        } else if let Some(stray) =
            functions(items).find(|it| is_public(&it.vis) && named(&it.sig.ident).is_some())
        {
            let cause = format!(
                "nothing that is graded is called `{module}`; rename this module to one of `{modules}`, or delete it. If it only has helpers, make them `pub(super)`"
            );
            return Err(error(source, &stray.sig.ident, cause));
        }
    }
    let is_judged = found.iter().any(|it| it.part == Part::Judge);
    for (part, signature) in parts_among(source, &source.items, is_judged)? {
        for subject in subjects {
            if !found.iter().any(|it| it.subject == *subject && it.part == part) {
                found.push(Written { subject, path: part.to_string(), part, signature });
            }
        }
    }
    let is_elsewhere = |it: &&syn::Ident| subjects.iter().any(|name| **it == name.to_snake_case());
    let mut in_files = source.items.iter().filter_map(|item| match item {
        Item::Mod(ItemMod { ident, content: None, .. }) => Some(ident),
        _ => None,
    });
    match in_files.find(is_elsewhere) {
        Some(module) => Err(error(
            source,
            module,
            format!("write `mod {module}` in this file; only helpers may have files of their own"),
        )),
        None => Ok(found),
    }
}

/// A part that would be passed over in silence is an error: without its judge, a right answer fails.
fn parts_among<'a>(
    source: &Source<'_>,
    items: &'a [Item],
    has_a_judge_elsewhere: bool,
) -> Result<Vec<(Part, &'a syn::Signature)>, InputError> {
    let mut exported = items.iter().flat_map(|item| match item {
        Item::Use(import) if is_public(&import.vis) => imported(&import.tree),
        _ => Vec::new(),
    });
    if let Some(name) = exported.find(|name| named(name).is_some()) {
        return Err(error(
            source,
            name,
            format!("write `{name}` as a function here, which may call the other"),
        ));
    }
    let has_a_judge = has_a_judge_elsewhere
        || functions(items).any(|it| named(&it.sig.ident) == Some(Part::Judge));
    let mut found = Vec::new();
    for ItemFn { vis, sig, .. } in functions(items) {
        let name = &sig.ident;
        let is_near = |part: &Part| {
            strsim::osa_distance(&part.to_string(), name.to_string().trim_start_matches("is_")) <= 1
        };
        let cause = match (named(name), PARTS.into_iter().find(is_near)) {
            (Some(_), _) if matches!(vis, Visibility::Inherited) => {
                format!("`{name}` must be `pub`, or have another name if it is a helper")
            }
            (Some(Part::Judge), _) if has_its_answers_swapped(sig) => {
                "`judge` takes `expected` first, and then `answer`".to_owned()
            }
            (Some(part), _) => {
                found.push((part, sig));
                continue;
            }
            (None, Some(part)) if is_public(vis) => format!(
                "`{name}` is no part of a checker; did you mean `{part}`? A helper needs no `pub`"
            ),
            (None, None) if is_public(vis) && gives_a_verdict(sig) && !has_a_judge => {
                format!(
                    "`{name}` looks like a judge, and only one named `judge` is used. A helper needs no `pub`"
                )
            }
            _ => continue,
        };
        return Err(error(source, name, cause));
    }
    Ok(found)
}

pub(super) fn gives_a_verdict(signature: &syn::Signature) -> bool {
    let returned = signature.output.span().source_text().unwrap_or_default();
    returned.replace(' ', "").contains("Result<(),")
}

/// The two have one type, so the compiler cannot tell, and the student's answer would be taken as right.
fn has_its_answers_swapped(signature: &syn::Signature) -> bool {
    let names = signature.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(typed) => typed.pat.span().source_text(),
        FnArg::Receiver(_) => None,
    });
    let names = Vec::from_iter(names.map(|name| name.trim_start_matches('_').to_owned()));
    names.windows(2).any(|pair| pair == ["answer", "expected"])
        && !names.windows(2).any(|pair| pair == ["expected", "answer"])
}

fn functions(items: &[Item]) -> impl Iterator<Item = &ItemFn> {
    items.iter().filter_map(|item| if let Item::Fn(it) = item { Some(it) } else { None })
}

fn named(name: &syn::Ident) -> Option<Part> {
    PARTS.into_iter().find(|part| *name == part.to_string())
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn error(source: &Source<'_>, at: &syn::Ident, cause: String) -> InputError {
    InputError::new(&source.path, cause).on_line(at.span().start().line)
}

/// The text, with the starter's items in reach of each module. No line moves.
pub(super) fn with_imports(source: &Source<'_>) -> String {
    const IMPORT: &str = " use super::*; ";
    let mut lines = Vec::from_iter(source.text.lines().map(str::to_owned));
    let braces = modules_in(source).filter_map(|(module, _)| module.content.as_ref());
    for end in Vec::from_iter(braces.map(|(brace, _)| brace.span.close().start())).iter().rev() {
        let line = &mut lines[end.line - 1];
        line.insert_str(line.char_indices().nth(end.column).map_or(0, |(at, _)| at), IMPORT);
    }
    format!("{}\n{IMPORT}\n", lines.join("\n"))
}

fn modules_in<'a>(source: &'a Source<'_>) -> impl Iterator<Item = (&'a ItemMod, &'a [Item])> {
    source.items.iter().filter_map(|item| match item {
        Item::Mod(module) => Some((module, &module.content.as_ref()?.1[..])),
        _ => None,
    })
}

fn imported(tree: &UseTree) -> Vec<&syn::Ident> {
    match tree {
        UseTree::Path(path) => imported(&path.tree),
        UseTree::Name(name) => vec![&name.ident],
        UseTree::Rename(renamed) => vec![&renamed.rename],
        UseTree::Group(group) => group.items.iter().flat_map(imported).collect(),
        UseTree::Glob(_) => Vec::new(),
    }
}
