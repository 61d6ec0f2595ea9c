//! Maps and scenarios, mangled at random, are solved or refused.

use std::fs;

use crate::solve_scenario;

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n.@.\n..T\n";
const SCENARIO: &str = "version 1\n0\ta.map\t3\t2\t0\t0\t1\t1\t2\n0 a.map 0 0 2 0 0\n";
const PIECES: [&str; 12] =
    ["", "0", "2", "18446744073709551615", "-", "\n", "\t", " ", "é", "@", "nan", "\0"];

#[test]
fn an_error_names_its_file_and_line() {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let paths = ["a.map", "a.scen"].map(|name| folder.path().join(name));
    let mut solved = 0;
    for _ in 0..3000 {
        let mut texts =
            [MAP, SCENARIO].map(|text| text.chars().map(String::from).collect::<Vec<_>>());
        for _ in 0..random.usize(1..4) {
            let text = &mut texts[random.usize(..2)];
            let at = random.usize(..text.len());
            text[at] = PIECES[random.usize(..PIECES.len())].to_owned();
        }
        paths.iter().zip(&texts).for_each(|(path, text)| fs::write(path, text.concat()).unwrap());
        match solve_scenario(&paths[1]) {
            Ok(_) => solved += 1,
            Err(error) => {
                let is_placed = error.line.is_some() || error.cause.contains("is not text");
                assert!(paths.contains(&error.path) && is_placed, "{error}");
            }
        }
    }
    assert!((50..2000).contains(&solved), "{solved}");
}
