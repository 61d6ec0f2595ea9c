//! Quotes the words of a command.

use std::path::Path;

/// `word` as it would be typed in a shell on this system.
pub fn shell_word(word: &str) -> String {
    if cfg!(windows) { windows_word(word) } else { posix_word(word) }
}

/// The same of a path. A leading dash would be taken for a flag.
pub fn path_word(path: &Path) -> String {
    let path = path.to_string_lossy();
    shell_word(&format!("{}{path}", if path.starts_with('-') { "./" } else { "" }))
}

pub(crate) fn posix_word(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
}

/// A form that PowerShell, cmd and Git Bash all read alike, where there is one.
fn windows_word(word: &str) -> String {
    // Git Bash drops a backslash, and one before a closing quote escapes it.
    let word = if word.starts_with(r"\\?\") { word.to_owned() } else { word.replace('\\', "/") };
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./:".contains(c)) {
        word
    } else if word.contains(['$', '`', '"']) {
        // PowerShell is the usual shell, and reads these inside double quotes.
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("\"{word}\"")
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case(r"C:\work\é.rs", "C:/work/é.rs")]
    #[case(r".\Ada's grid\", r#""./Ada's grid/""#)]
    #[case("size/*", r#""size/*""#)]
    #[case("Ada's $5", "'Ada''s $5'")]
    #[case("", r#""""#)]
    fn a_word_is_quoted_for_the_shells_of_windows(#[case] word: &str, #[case] typed: &str) {
        assert_eq!(super::windows_word(word), typed);
    }
}
