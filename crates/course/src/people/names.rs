//! The forms in which names and ids are compared.

use unicode_normalization::UnicodeNormalization;

/// Left out of names. Other signs tell them apart, as in the teams `C` and `C++`.
const SEPARATORS: &str = "_-.,'’‘`\"‐–—\u{ad}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{feff}";

/// The name of a person or a team, without letter case, accents and separators. One separator
/// stays between digits, since `1.11` is not `11.1`.
pub(crate) fn normal(name: &str) -> String {
    let (mut normal, mut is_apart) = (String::new(), false);
    // Capitals first, which makes `ss` of `ß`.
    for c in name.nfkd().flat_map(char::to_uppercase).flat_map(char::to_lowercase) {
        if c.is_whitespace() || SEPARATORS.contains(c) {
            is_apart = true;
            continue;
        }
        if is_apart && c.is_numeric() && normal.ends_with(char::is_numeric) {
            normal.push('.');
        }
        is_apart = false;
        // Unicode takes a stroke for part of the letter, and not for an accent.
        match c {
            '\u{300}'..='\u{36f}' => {}
            'ø' => normal.push('o'),
            'ł' => normal.push('l'),
            'đ' => normal.push('d'),
            'æ' => normal.push_str("ae"),
            'œ' => normal.push_str("oe"),
            _ => normal.push(c),
        }
    }
    normal
}

/// What is left of the [`normal`] form where an LMS makes a file's name of it.
pub(crate) fn letters(name: &str) -> String {
    normal(name).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// An id or a title, in which accents and punctuation count, in one letter case and Unicode form.
pub(crate) fn folded(id: &str) -> String {
    id.to_lowercase().nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::normal;

    #[test]
    fn spellings_of_one_name_are_equal_and_other_names_are_not() {
        for [one, other] in [
            ["Équipe 1", "e\u{301}quipe_1"],
            ["Team\u{a0} A", "team-a"],
            ["Große Łąka", "GROSSE LAKA"],
            ["Ｔｅａｍ １", "team1"],
            ["O’Brien", "O'Brien"],
        ] {
            assert_eq!(normal(one), normal(other));
        }
        for [one, other] in [["1.11", "11.1"], ["C++", "C#"], ["🚀", "🔥"], ["ハル", "バル"]]
        {
            assert_ne!(normal(one), normal(other));
        }
    }
}
