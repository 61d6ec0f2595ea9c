//! The languages that a submission may be in, and how an assignment is spelt in each.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::did_you_mean;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Rust,
    C,
    Cpp,
    CSharp,
}

/// An assignment in one language.
#[derive(Clone, Debug)]
pub struct Binding {
    pub language: Language,
    /// The student's file.
    pub file: String,
    /// The first tells the assignment from the others.
    pub functions: Vec<Spelling>,
    /// Other names that messages use, each with its form in this language.
    pub words: &'static [(&'static str, &'static str)],
}

/// One of an assignment's functions, in one language.
#[derive(Clone, Debug)]
pub struct Spelling {
    /// Its name in the ABI.
    pub name: &'static str,
    /// The student's name for it.
    pub local: &'static str,
    /// Shown when the student's does not fit.
    pub signature: String,
    /// What joins it to the ABI: a line of Rust or C, or the name of one of the C# glue's adapters.
    pub adapter: String,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::Rust, Self::C, Self::Cpp, Self::CSharp];

    /// Told from the extension. A header is no language's, since it is never a submission.
    pub fn of_file(name: &str) -> Option<Self> {
        Some(match &*name.rsplit_once('.')?.1.to_ascii_lowercase() {
            "rs" => Self::Rust,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "cs" => Self::CSharp,
            _ => return None,
        })
    }

    /// As it is typed in a flag or a file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Rust => "rust",
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::CSharp => "csharp",
        }
    }

    /// Such as `Rust, C or C++`.
    pub fn any_of(languages: &[Self]) -> String {
        let names: Vec<String> = languages.iter().map(Self::to_string).collect();
        match names.split_last() {
            Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }

    /// The constant in which students give their name.
    pub fn author(self) -> Spelling {
        let (local, signature, adapter) = match self {
            Self::Rust => ("AUTHOR", "pub const AUTHOR: &str", "glue::constant(student::AUTHOR)"),
            Self::C | Self::Cpp => ("AUTHOR", "const char *AUTHOR", "PATHGRADE_AUTHOR"),
            Self::CSharp => ("StudentAuthorName", "public const string StudentAuthorName", "Text"),
        };
        Spelling { name: "AUTHOR", local, signature: signature.into(), adapter: adapter.into() }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Rust => "Rust",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::CSharp => "C#",
        })
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_named = |language: &Self| {
            [language.key(), &language.to_string()]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(text))
        };
        let by_extension = || Self::of_file(&format!(".{text}"));
        Self::ALL.into_iter().find(is_named).or_else(by_extension).ok_or_else(|| {
            format!(
                "unknown language `{text}`; {}",
                did_you_mean(text, Self::ALL.map(Self::key).into_iter())
            )
        })
    }
}

impl Binding {
    /// The file's name without its extension.
    pub fn stem(&self) -> &str {
        self.file.rsplit_once('.').map_or(&self.file, |(stem, _)| stem)
    }

    /// Judges write Rust's names, between backticks. This puts the language's own in their place.
    pub fn reword(&self, text: &str) -> String {
        let functions = self.functions.iter().map(|function| (function.name, function.local));
        functions.chain(self.words.iter().copied()).fold(text.to_owned(), |text, (from, to)| {
            let ends = ['`', '(', ','].into_iter();
            ends.fold(text, |text, end| {
                text.replace(&format!("`{from}{end}"), &format!("`{to}{end}"))
            })
        })
    }
}

impl Spelling {
    /// `why` is the compiler's reason, if it gave one.
    pub fn misfit(&self, why: Option<&str>) -> String {
        let why = why.map(|why| format!(" ({why})")).unwrap_or_default();
        format!("`{}` does not fit its signature{why}. It must be:\n{}", self.local, self.signature)
    }
}
