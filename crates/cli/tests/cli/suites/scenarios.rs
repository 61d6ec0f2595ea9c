//! `solve` on Moving AI scenarios.

use std::fs;

use rstest::rstest;
use serde_json::{Value, json};

use crate::suites::outside_data::outside;
use crate::support::{Desk, edit};

/// The swamp is open. The corners of the tree and the water cannot be cut, and the right column
/// is cut off.
const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n.T.@.\n.SGO.\n..W@.\n";

fn solved(desk: &Desk) -> Vec<Value> {
    desk.run("solve a.scen --format json").exits(0).json()
}

#[rstest]
#[case::tabs("version 1\n0\tmy.map\t5\t3\t0\t0\t2\t0\t4\n")]
#[case::spaces("version 1.0\n0 my.map  5 3 0 0 2 0 4.00")]
#[case::old("0 my.map 0 0 2 0 4\n")]
#[case::windows("\u{feff}version 1\r\n0\tC:\\my maps\\my.map\t5\t3\t0\t0\t2\t0\t4\r\n\r\n\r\n")]
#[case::wrong_folder("version 1\n0\tmaps/dao/my.map\t5\t3\t0\t0\t2\t0\t4\n\n")]
fn every_variation_is_read(#[case] scenario: &str) {
    let desk = Desk::new();
    desk.write("my.map", MAP.replace('\n', "\r\n")).write("a.scen", scenario);
    let expected = json!({ "name": "1", "status": "complete", "cost": 4.0, "listed": 4.0 });
    assert_eq!(solved(&desk), [expected]);
}

#[test]
fn a_goal_out_of_reach_and_a_wrong_length_are_told() {
    let desk = Desk::new();
    desk.write("my.map", MAP).write("a.scen", "0 my.map 0 0 4 1 0\n0 my.map 0 1 1 2 2\n");
    assert_eq!(
        desk.run("solve a.scen").exits(0).out,
        "1\n  partial, cost 3\n\n2\n  complete, cost 1.41421, but the file lists 2\n"
    );
}

#[test]
fn a_map_alone_points_to_its_scenario() {
    Desk::new().write("my.map", MAP).run("solve my.map").exits(2).says("solve its `.scen`");
}

#[rstest]
#[case("a.scen", "version 1", "version 2", "a.scen:1: only version 1 is read")]
#[case("a.scen", "my.map", "no.map", "a.scen:2: there is no map `no.map`")]
#[case("a.scen", "5 3", "3 5", "a.scen:2: the row is for a map of 3 x 5, but the map is 5 x 3")]
#[case("a.scen", "2 0 4", "2 3 4", "a.scen:2: the cell (2, 3) is outside")]
#[case("a.scen", "2 0 4", "-2 0 4", "a.scen:2: expected a whole number from 0 up, but found `-2`")]
#[case("a.scen", "2 0 4", "2 0 NaN", "a.scen:2: expected a length")]
#[case("a.scen", "2 0 4", "2 0", "a.scen:2: expected 9 fields")]
#[case("my.map", "octile", "octile-corner", "my.map:1: only `type octile`")]
#[case("my.map", "height 3\n", "", "my.map:2: expected `height`")]
#[case("my.map", "width 5", "width 99999999999", "my.map:3: a map has 1 to 4194304 cells")]
#[case("my.map", "SG", "Sé", "my.map:6: 'é' is no kind of terrain")]
#[case("my.map", "SG", "S", "my.map:6: the row has 4 cells")]
#[case("my.map", "height 3", "height 4", "my.map:8: the map ends after 3 of 4 rows")]
#[case("my.map", "height 3", "height 2", "my.map:7: more rows than the height")]
fn a_fault_gets_its_file_line_and_cause(
    #[case] file: &str,
    #[case] from: &str,
    #[case] to: &str,
    #[case] message: &str,
) {
    let desk = Desk::new();
    desk.write("my.map", MAP).write("a.scen", "version 1\n0 my.map 5 3 0 0 2 0 4\n");
    desk.write(file, edit(&desk.read(file), from, to));
    desk.run("solve a.scen").exits(2).says(message);
}

/// About a hundred rows of each file, from its shortest paths to its longest.
#[test]
#[ignore = "group outside-data"]
fn outside_data_lengths_reproduce() {
    let files = || fs::read_dir(outside("moving-ai")).unwrap().map(|entry| entry.unwrap().path());
    let (desk, mut checked) = (Desk::new(), 0);
    for file in files() {
        desk.write(file.file_name().unwrap().to_str().unwrap(), fs::read(&file).unwrap());
    }
    for scenario in files().filter(|path| path.extension().is_some_and(|it| it == "scen")) {
        let text = fs::read_to_string(&scenario).unwrap();
        let rows: Vec<&str> = text.lines().skip(1).filter(|row| !row.trim().is_empty()).collect();
        let sample: Vec<&str> = rows.iter().copied().step_by(rows.len().div_ceil(100)).collect();
        let answers = solved(desk.write("a.scen", sample.join("\n")));
        assert_eq!(answers.len(), sample.len());
        for (row, answer) in sample.iter().zip(answers) {
            let listed: f64 = row.split_whitespace().last().unwrap().parse().unwrap();
            let is_complete = answer["status"] == "complete";
            let found = if is_complete { answer["cost"].as_f64().unwrap() } else { 0.0 };
            assert!((found - listed).abs() <= f64::max(0.0051, 1e-5 * listed), "{row}: {answer}");
            checked += 1;
        }
    }
    assert!(checked > 700, "{checked}");
}
