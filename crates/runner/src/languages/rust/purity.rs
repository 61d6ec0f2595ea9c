//! Tells from its words that a source can neither print nor remember an earlier case.
//!
//! Safe Rust can do either only through a `static`, a printing macro, or one of a few modules of
//! the standard library. A `Drop` would run one case's code during the next.
//! A word in a comment counts too: doubt only costs time.

use crate::Source;

#[rustfmt::skip]
const IMPURE: &[&str] = &[
    "static", "thread_local", "print", "println", "eprint", "eprintln", "dbg", "include", "Drop",
    "env", "fs", "io", "net", "os", "process", "thread", "backtrace",
    "set_hook", "take_hook", "leak", "forget", "try_reserve", "try_reserve_exact",
];

pub(crate) fn is_pure(source: &Source) -> bool {
    source.files.values().all(|text| {
        let text = text.replace("'static", "");
        let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        !words.any(|word| IMPURE.contains(&word))
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use crate::Source;

    #[rstest]
    #[case("const NAME: &'static str = \"x\"; fn ratio(statically: i32) { panic!() }", true)]
    #[case("fn f() { static SEEN: Mutex<i32> = Mutex::new(0); }", false)]
    #[case("thread_local!(static SEEN: Cell<i32> = Cell::new(0));", false)]
    #[case("use std::{fs as disk};", false)]
    #[case("use std::*; fn f() { io::stdout(); }", false)]
    #[case("fn f() { std::r#println ! (); }", false)]
    fn only_a_source_without_state_or_output_is_pure(#[case] text: &str, #[case] is_pure: bool) {
        assert_eq!(super::is_pure(&Source::of_one_file("a.rs", text.to_owned())), is_pure);
    }
}
