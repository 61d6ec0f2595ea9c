//! Three assignments and thirty students, from untidy downloads to filled gradebooks.

use std::io::Cursor;

use super::workbooks::{ods, xlsx};
use super::{ASSIGNMENTS, BROKEN, LATE, course, records, worth};
use crate::lms::{utf_16, windows_1252, zip};
use crate::support::{Desk, Ran};

const MAXIMA: [f64; 3] = [120.0, 100.0, 100.0];
const WEIGHTS: [f64; 3] = [50.0, 30.0, 20.0];

/// What counts for one student in one assignment.
#[derive(Clone, Copy)]
enum Counts {
    Work { points: u32, days_late: u32 },
    Set(f64),
    Missing,
    Excused,
}

struct Student {
    number: u32,
    name: String,
    style: u32,
    counts: [Counts; 3],
}

impl Student {
    fn new(number: u32) -> Self {
        use Counts::{Excused, Missing, Set, Work};
        // 30 is in a team with 29, who hands in for both.
        let seed = number.min(29);
        let mut counts = [0, 1, 2].map(|at| Work {
            points: 100 - 20 * ((seed + at) % 4),
            days_late: seed * (at + 1) / 2 % 3,
        });
        match number {
            // Each of these three also has an attempt that does not count.
            3 => counts[0] = Work { points: 80, days_late: 0 },
            4 => counts[0] = Work { points: 100, days_late: 1 },
            5 => counts[1] = Work { points: 40, days_late: 1 },
            // It does not build, and is patched.
            6 => counts[1] = Work { points: 95, days_late: 1 },
            7 => counts[1] = Set(70.0),
            8 => counts[1] = Missing,
            9 => counts[1] = Excused,
            10 => counts[2] = Set(55.0),
            30 => counts[0] = Excused,
            _ => {}
        }
        let letter = |first: u8, offset: u32| char::from(first + offset as u8);
        let name = format!("Zoé {}{}son", letter(b'A', number / 6), letter(b'a', number % 6));
        Self { number, name, style: 10 + number % 11, counts }
    }

    fn login(&self) -> String {
        format!("s_{:02}", self.number)
    }

    /// The points and the lateness of what they hand in themselves.
    fn work(&self, assignment: usize) -> Option<(u32, u32)> {
        match self.counts[assignment] {
            Counts::Work { points, days_late } if self.number != 30 => Some((points, days_late)),
            _ => None,
        }
    }

    /// Their marks, their total and the late days that they have left. No work here is so poor that a late day would not raise it.
    fn reckoning(&self) -> ([Option<f64>; 3], f64, u32) {
        let (mut balance, mut earned, mut weights) = (3, 0.0, 0.0);
        let marks = [0, 1, 2].map(|at| {
            let mark = match self.counts[at] {
                Counts::Work { points, days_late } => {
                    let spent = days_late.min(balance);
                    balance -= spent;
                    let by_hand = if at == 0 { self.style } else { 0 };
                    Some(
                        f64::from(points + by_hand)
                            - MAXIMA[at] / 10.0 * f64::from(days_late - spent),
                    )
                }
                Counts::Set(mark) => Some(mark),
                Counts::Missing => None,
                Counts::Excused => return None,
            };
            earned += WEIGHTS[at] * mark.unwrap_or(0.0) / MAXIMA[at];
            weights += WEIGHTS[at];
            mark
        });
        (marks, 100.0 * earned / weights, balance)
    }
}

fn blackboard_download(class: &[Student]) -> Vec<u8> {
    let mut attempts = Vec::from_iter(class.iter().filter_map(|it| Some((it, it.work(0)?))));
    attempts.extend([(&class[2], (100, 2)), (&class[3], (40, 0))]);
    let mut files = vec![("__MACOSX/._junk".to_owned(), Vec::new())];
    for (student, (points, days)) in attempts {
        let stem = format!("HW_1_{}_attempt_2027-02-0{}-21-30-00", student.login(), 1 + days);
        files.push((
            format!("{stem}.txt"),
            format!("Name: {} ({})\nAssignment: HW_1\n", student.name, student.login()).into(),
        ));
        files.push(match student.number % 3 {
            0 => (format!("{stem}_my work.zip"), zip(&[("final/alpha.rs", worth(points).into())])),
            1 => (format!("{stem}_Alpha (1).rs"), utf_16(&worth(points))),
            _ => (format!("{stem}_alpha.rs"), worth(points).replace('\n', "\r\n").into()),
        });
    }
    zip(&Vec::from_iter(files.iter().map(|(name, bytes)| (&**name, bytes.clone()))))
}

fn write_brightspace_download(desk: &Desk, class: &[Student]) {
    let write = |student: &Student, days: u32, file: &str, text: &str| {
        desk.write(
            &format!(
                "in-beta/{}-77 - {} - Feb {}, 2027 905 PM/{file}",
                500 + student.number,
                student.name,
                1 + days
            ),
            text,
        );
    };
    for (student, (points, days)) in class.iter().filter_map(|it| Some((it, it.work(1)?))) {
        write(
            student,
            days,
            "beta.rs",
            &if student.number == 6 { BROKEN.to_owned() } else { worth(points) },
        );
    }
    write(&class[4], 0, "beta.rs", &worth(100));
    write(&class[6], 0, "work.zip", "PK\x03\x04 torn");
    desk.write("in-beta/index.html", "<html>");
}

/// With its worksheet, which also has the times.
fn write_moodle_download(desk: &Desk, class: &[Student]) {
    let mut sheet = "Identifier,Full name,Email address,Grade,Maximum Grade,Last modified (submission),Feedback comments\r\n".to_owned();
    for student in class {
        let (name, participant, mut time) = (&student.name, 900 - student.number, "-".to_owned());
        if let Some((points, days)) = student.work(2) {
            desk.write(
                &format!("in-gamma/{name}_{participant}_assignsubmission_file/gamma.rs"),
                worth(points),
            );
            time = format!("\"{} February 2027, 9:05 PM\"", 1 + days);
        }
        sheet += &format!(
            "Participant {participant},{name},{}@example.edu,,10.00,{time},\r\n",
            student.login()
        );
    }
    desk.write("worksheet.csv", windows_1252(&sheet));
}

#[track_caller]
fn assert_near(cell: &str, due: Option<f64>, who: &Student) {
    let is_near =
        cell.parse::<f64>().ok().zip(due).is_some_and(|(found, due)| (found - due).abs() < 0.0051);
    assert!(
        is_near || (cell.is_empty() && due.is_none()),
        "student {}: `{cell}` is not {due:?}",
        who.number
    );
}

/// Grades the three assignments as staff would, who come back to two of them.
fn grade(desk: &Desk, class: &[Student]) {
    let alpha = "in-alpha.zip --roster roster.xlsx";
    let manual = "manual: { file: style.ods, parts: [{ name: style, points: 20 }] }";
    desk.rule("alpha", &format!("{LATE}attempts: best\n{manual}\nexcused: [{{ student: s_30 }}]"));
    desk.mark("alpha", alpha).exits(0).says("0 of 30 marked.");
    let blank = desk.run("report alpha --format manual").exits(0).out;
    let mut lines = blank.trim_start_matches('\u{feff}').lines();
    let head = lines.next().unwrap().to_owned();
    let filled = lines
        .zip(class)
        .map(|(line, it)| format!("\n{},{},Read it", line.trim_end_matches(','), it.style));
    desk.write("course/alpha/style.ods", ods(&(head + &String::from_iter(filled))));
    desk.mark("alpha", alpha).exits(0).says("29 of 30 marked.");

    let beta = "in-beta --roster roster.xlsx --earlier alpha";
    desk.rule("beta", &format!("{LATE}attempts: last"))
        .mark("beta", beta)
        .exits(0)
        .says("It does not build");
    let decisions = format!(
        "patches: [{{ student: s_06, of: '{}', file: beta.rs, points: -5, reason: A semicolon }}]
overrides: [{{ student: 1007, score: 70, reason: Seen in person }}]
excused: [{{ student: s_09@example.edu }}]",
        desk.hash("beta", "1006")
    );
    desk.write("course/beta/beta.rs", worth(100))
        .rule("beta", &format!("{LATE}attempts: last\n{decisions}"));
    desk.mark("beta", beta).exits(0);

    desk.rule(
        "gamma",
        &format!("{LATE}overrides: [{{ student: s_10, score: 55, reason: Sent by mail }}]"),
    );
    desk.mark(
        "gamma",
        "in-gamma --roster roster.xlsx --times worksheet.csv --earlier beta --earlier alpha",
    )
    .exits(0);
}

/// Fills each system's gradebook, whose column is out of 60, 100 and 10, and gives the rows.
fn gradebooks(desk: &Desk, class: &[Student]) -> [Vec<String>; 3] {
    let rows = |row: fn(&Student) -> String| String::from_iter(class.iter().map(row));
    let blackboard =
        "\"Username\"\t\"Quiz [Total Pts: 5 Score] |1\"\t\"Alpha [Total Pts: 60 Score] |2\"\r\n"
            .to_owned()
            + &rows(|it| format!("\"{}\"\t\"4.00\"\t\"\"\r\n", it.login()));
    let brightspace =
        "OrgDefinedId,Beta Points Grade <Numeric MaxPoints:100 Weight:30>,End-of-Line Indicator\n"
            .to_owned()
            + &rows(|it| format!("#{},,#\n", 1000 + it.number));
    desk.write("blackboard.xls", utf_16(&blackboard)).write("brightspace.csv", brightspace);
    desk.run("report alpha --format blackboard --gradebook blackboard.xls --out filled.xls")
        .exits(0);
    let brightspace =
        desk.run("report beta --format brightspace --gradebook brightspace.csv").exits(0).out;
    desk.run("report gamma --format moodle --gradebook worksheet.csv --comments --out filled.csv")
        .exits(0);

    let bytes = |file| std::fs::read(desk.path(file)).unwrap();
    let units = Vec::from_iter(
        bytes("filled.xls").chunks(2).map(|two| u16::from_le_bytes([two[0], two[1]])),
    );
    let moodle = records(&String::from_iter(bytes("filled.csv").into_iter().map(char::from)));
    assert!(moodle[9]["Feedback comments"].contains("Set to 55: Sent by mail."));
    let cells = |text: &str, separator, column| {
        Vec::from_iter(
            text.lines()
                .skip(1)
                .map(|line| line.split(separator).nth(column).unwrap().replace('"', "")),
        )
    };
    [
        cells(&String::from_utf16(&units).unwrap(), '\t', 2),
        cells(&brightspace, ',', 1),
        moodle.iter().map(|row| row["Grade"].clone()).collect(),
    ]
}

#[test]
fn a_term_gives_the_totals_that_are_worked_out_here() {
    let desk = course(
        3,
        "late_days: { days: 3, assignments: [alpha, beta, gamma] }\nweights: { alpha: 5, beta: 3, gamma: 2 }",
    );
    let class = Vec::from_iter((1..=30).map(Student::new));
    let roster = class.iter().map(|it| {
        let team = if it.number > 28 { "Owls" } else { "N/A" };
        format!("\n{},{1},{1}@example.edu,{2},{team}", 1000 + it.number, it.login(), it.name)
    });
    desk.write(
        "roster.xlsx",
        xlsx(&[(
            "Class",
            &format!("Student ID,Username,Email,Name,Team{}", String::from_iter(roster)),
        )]),
    );
    desk.write("in-alpha.zip", blackboard_download(&class));
    write_brightspace_download(&desk, &class);
    write_moodle_download(&desk, &class);
    grade(&desk, &class);

    let term = records(&desk.run("report alpha beta gamma --format term").exits(0).out);
    let gradebooks = gradebooks(&desk, &class);
    assert_eq!(
        [term.len(), gradebooks[0].len(), gradebooks[1].len(), gradebooks[2].len()],
        [30; 4]
    );
    for (place, (student, row)) in class.iter().zip(&term).enumerate() {
        let (marks, total, balance) = student.reckoning();
        for (at, scale) in [0.5, 1.0, 0.1].into_iter().enumerate() {
            assert_near(&row[ASSIGNMENTS[at]], marks[at], student);
            assert_near(&gradebooks[at][place], marks[at].map(|mark| mark * scale), student);
        }
        assert_near(&row["total"], Some(total), student);
        assert_near(&row["late_days_left"], Some(balance.into()), student);
    }
    // By hand: 80 and 17 for style with both of its two days free, 60 with one of two, and 40 with its one day paid.
    let cells = ["alpha", "beta", "gamma", "total"].map(|column| &*term[28][column]);
    assert_eq!(cells, ["97", "50", "30", "61.42"]);
    // Their teammate was excused from the first, and so has days for the others.
    assert_eq!(
        ["beta", "gamma", "excused"].map(|column| &*term[29][column]),
        ["60", "40", "alpha"]
    );
    assert_eq!(term[7]["missing"], "beta");

    desk.run("report alpha beta gamma --format term --out term.html").exits(0);
    assert!(desk.read("term.html").contains("30 of 30 students have a total."));
    desk.run("report gamma --format moodle-feedback --gradebook worksheet.csv --out feedback.zip")
        .exits(0);
    let feedback =
        zip::ZipArchive::new(Cursor::new(std::fs::read(desk.path("feedback.zip")).unwrap()))
            .unwrap();
    assert_eq!(feedback.len(), 30);
    assert!(
        feedback
            .index_for_name("Zoé Fason_870_assignsubmission_file/gamma-feedback.html")
            .is_some()
    );

    // The original is compared, and not the patch; the team is there once.
    let similar = [
        "similar",
        "in-beta",
        "--course",
        "course",
        "--assignment",
        "beta",
        "--roster",
        "roster.xlsx",
        "--out",
        "alike",
    ];
    Ran::of(desk.command(&similar).env("PATH", "")).says("the sources of 26 submissions");
    assert_eq!(desk.read("alike/sources/1006/beta.rs"), BROKEN);
}
