//! A Rust starter or checker, parsed, beside the types that it may use from the SDK.

use std::path::PathBuf;

use pathgrade_harness::interface::{Comments, Home};
use pathgrade_harness::{Folder, InputError};
use syn::spanned::Spanned;
use syn::{Ident, Item};

/// The parser recurses, and has no limit of its own.
const MOST_OPEN_BRACKETS: usize = 200;
/// The parser takes some hundreds of bytes of memory for each that it reads.
const MOST_BYTES: usize = 256 << 10;

pub(crate) struct Source<'a> {
    pub path: PathBuf,
    pub text: String,
    pub items: Vec<Item>,
    sdk: &'a [Item],
}

impl<'a> Source<'a> {
    pub(crate) fn read(folder: &Folder, name: &str, sdk: &'a [Item]) -> Result<Self, InputError> {
        let (path, text) = (folder.path().join(name), folder.read_text(name)?);
        if text.len() > MOST_BYTES {
            let cause = format!("it is larger than the limit of {} KiB", MOST_BYTES >> 10);
            return Err(InputError::new(path, cause));
        }
        if nesting(&text) > MOST_OPEN_BRACKETS {
            let cause = format!("over {MOST_OPEN_BRACKETS} brackets are open");
            return Err(InputError::new(path, cause));
        }
        match syn::parse_file(&text) {
            Ok(file) => Ok(Self { path, text, items: file.items, sdk }),
            Err(error) => Err(InputError::new(path, format!("it is not valid Rust: {error}"))
                .on_line(error.span().start().line)),
        }
    }

    /// A struct, an enum, an alias or a trait.
    pub(super) fn find(&self, name: &Ident) -> Option<(&Item, Home)> {
        let is_it = |item: &&Item| name_of(item) == Some(name);
        let own = self.items.iter().find(is_it).map(|item| (item, Home::Starter));
        own.or_else(|| Some((self.sdk.iter().find(is_it)?, Home::Sdk)))
    }

    /// Of one of the starter's own items.
    pub(super) fn comments(&self, item: proc_macro2::Span) -> Comments {
        let (first, last) = (item.start().line, item.end().line);
        let ends = self.items.iter().map(|other| other.span().end().line);
        // What stands above the first item is about the whole file.
        let earlier = ends.filter(|&end| end < first).max().unwrap_or(first);
        let text = |after: usize, up_to: usize, mark: &str| {
            let lines = self.text.lines().take(up_to).skip(after);
            let lines = lines.filter_map(|line| line.trim().strip_prefix(mark));
            lines.collect::<Vec<_>>().join(" ")
        };
        Comments {
            heading: text(earlier, first - 1, "// "),
            doc: text(first - 1, last, "/// "),
            hint: text(first - 1, last, "// "),
        }
    }

    pub(super) fn error(&self, at: &impl Spanned, why: &str) -> InputError {
        InputError::new(&self.path, format!("`{}` {why}", text_of(at)))
            .on_line(at.span().start().line)
    }
}

pub(super) fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Struct(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        _ => None,
    }
}

pub(super) fn text_of(part: &impl Spanned) -> String {
    part.span().source_text().unwrap_or_default()
}

fn nesting(text: &str) -> usize {
    let depths = text.bytes().scan(0_usize, |open, byte| {
        let change = isize::from(b"([{<".contains(&byte)) - isize::from(b")]}>".contains(&byte));
        *open = open.saturating_add_signed(change);
        Some(*open)
    });
    depths.max().unwrap_or(0)
}
