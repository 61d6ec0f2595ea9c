//! Puts serde's messages in the words of someone who writes YAML.

use crate::Step;

const LONGEST_MESSAGE: usize = 300;

/// Applied in order, to the part of a message that says what was expected.
const EXPECTATIONS: [(&str, &str); 8] = [
    ("f32", "a number"),
    ("f64", "a number"),
    ("i32", "a whole number that fits in 32 bits"),
    ("i64", "a whole number"),
    ("a sequence", "a list"),
    ("a string", "text"),
    ("a boolean", "`true` or `false`"),
    ("a map", "keys with values"),
];

pub(super) fn plainly(message: &str, place: &[Step], sibling_keys: &[&str]) -> String {
    for (start, noun) in [("unknown field `", "key"), ("unknown variant `", "word")] {
        let Some(rest) = message.strip_prefix(start) else { continue };
        let Some((word, known)) = rest.rsplit_once("`, expected ") else { continue };
        let known = known.split('`').skip(1).step_by(2);
        let siblings = sibling_keys.iter().copied().filter(|_| noun == "key");
        return format!("unknown {noun} `{word}`; {}", advice(word, known.chain(siblings)));
    }
    if let Some(key) = message.strip_prefix("missing field ") {
        return format!("the key {key} is missing");
    }
    let cause = mismatch(message).unwrap_or_else(|| message.to_owned());
    match place.iter().rev().find(|step| matches!(step, Step::Key(_))) {
        Some(Step::Key(key)) => format!("`{key}`: {cause}"),
        _ => cause,
    }
}

/// A key with another meaning changes marks, so only what the word is a slip or the start of is offered.
fn advice<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> String {
    let known = Vec::from_iter(known);
    let plain = |text: &str| text.to_lowercase().replace(['-', '_', ' '], "");
    let word: String = plain(word).chars().take(64).collect();
    let slips = |key: &str| strsim::damerau_levenshtein(&word, &plain(key));
    let is_near = |key: &&&str| {
        slips(key) <= word.len().div_ceil(4).min(2)
            || (word.len() > 3 && plain(key).starts_with(&word))
    };
    match known.iter().filter(is_near).min_by_key(|key| slips(key)) {
        Some(key) => format!("did you mean `{key}`?"),
        None => format!("expected one of `{}`", known.join("`, `")),
    }
}

fn mismatch(message: &str) -> Option<String> {
    let (found, expected) = message.strip_prefix("invalid ")?.rsplit_once(", expected ")?;
    let found = match found.split_once(' ')? {
        ("length", count) if expected.starts_with("fewer") => {
            return Some(format!("a list of {count} is too long"));
        }
        ("length", count) => format!("a list of {count}"),
        (_, "sequence") => "a list".to_owned(),
        (_, "map") => "keys with values".to_owned(),
        (_, "null" | "unit value") => "nothing".to_owned(),
        (_, value) => value.replacen("string ", "the text ", 1).replacen("floating point ", "", 1),
    };
    let found: String = found.chars().take(LONGEST_MESSAGE).collect();
    let expected = match EXPECTATIONS.iter().find(|(word, _)| *word == expected) {
        Some((_, plain)) => (*plain).to_owned(),
        None if ["u8", "u16", "u32", "u64", "usize"].contains(&expected) => {
            "a whole number from 0 up".to_owned()
        }
        None if expected.starts_with("struct ") => "keys with values".to_owned(),
        None => expected
            .replace("an array of length", "a list of")
            .replace("a tuple of size", "a list of"),
    };
    Some(format!("expected {expected}, but found {found}"))
}

#[cfg(test)]
mod tests {
    use super::advice;

    #[test]
    fn only_a_slip_of_the_pen_gets_a_suggestion() {
        let keys = ["percent", "percent_per_day", "zero_after_days", "grace_minutes"];
        for word in ["free_days", "late_days", "slip_days", "grace_days", "percent_per_hour"] {
            assert!(advice(word, keys.into_iter()).starts_with("expected one of"), "{word}");
        }
        for (word, key) in
            [("precent", 0), ("Percent-per-day", 1), ("zero_after_day", 2), ("grace", 3)]
        {
            assert_eq!(advice(word, keys.into_iter()), format!("did you mean `{}`?", keys[key]));
        }
    }
}
