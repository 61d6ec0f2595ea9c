//! Who is in a team, and which team handed in what.

use super::{course, right, wrong_at};

#[test]
fn a_placeholder_is_no_team_and_a_team_across_sections_is_listed() {
    let desk = course();
    let roster = "id,section,team
a,A,N/A\nb,A,N/A\nc,A,Équipe 1\nd,B,e\u{301}quipe_1\ne,A,0\nf,A,0\ng,A,none\nh,A,None\n";
    desk.write("roster.csv", roster);
    for student in ["a", "c", "e", "g"] {
        desk.write(&format!("class/{student}.rs"), right());
    }
    desk.grade("class --roster roster.csv --out out")
        .exits(0)
        .says("has members in the sections A, B")
        .says("`0` may be a team");
    assert_eq!(
        desk.cells("out", &["score"]),
        ["a 100", "b", "c 100", "d 100", "e 100", "f", "g 100", "h"]
    );
}

#[test]
fn what_may_be_no_team_or_no_participant_is_listed() {
    let desk = course();
    let undecided: String = (1..=5).map(|id| format!("{id},ask Kim\n")).collect();
    desk.write("roster.csv", format!("id,team\n{undecided}6,Red\n7,Red\n"))
        .write("class/1.txt", "");
    desk.grade("class --roster roster.csv --out out").exits(0).says("`ask Kim` is far larger");

    desk.write("roster.csv", "id,team\n1,works alone\n2,Works alone\n3,Nonet\n4,Nonet\n");
    let ran = desk.grade("class --roster roster.csv --out notes").exits(0);
    assert!(!ran.says("`works alone` reads like a note").out.contains("Nonet"));

    desk.write("sheet.csv", "Identifier,Full name\nParticipant 12,Klara Zwei\n")
        .write("moodle/Team A_12_assignsubmission_file/notes.txt", "");
    desk.grade("moodle --roster sheet.csv --out groups").exits(0).says("and another name");
}

#[test]
fn a_number_in_a_groups_name_is_no_user_of_canvas() {
    let desk = course();
    desk.write("class/team_7_101_5001_grid.rs", right())
        .write("roster.csv", "canvas id,name\n7,Student Seven\n101,Student One\n");
    desk.grade("class --roster roster.csv --out out").exits(0);
    assert_eq!(desk.marks("out"), ["101 graded 100", "7 missing"]);
    desk.run("replay class --course course --run out --student 101 --case widths/1").exits(0);
    desk.grade("class --out alone").exits(0).says("could be of user 101 or 7");
    assert_eq!(desk.marks("alone"), ["101 graded 100"]);
}

#[test]
fn a_group_of_moodle_is_no_participant_in_any_language() {
    let desk = course();
    desk.write("class/Team A_12_assignsubmission_file/grid.rs", right())
        .write("class/Team B_11_assignsubmission_file/grid.rs", wrong_at(&[2]))
        .set_marking("due: 2027-01-31\nlate: { percent: 10 }");
    for group in ["Gruppe", "Ryhmä"] {
        let sheet = format!(
            "ID,Vollständiger Name,Status,{group},Bewertung,Bestwertung,Änderbar,\
Geändert (Abgabe),Geändert (Bewertung)
Teilnehmer/in11,Anna Eins,Abgegeben,Team A,,100,Ja,\"Sonntag, 31. Januar 2027, 10:00\",-
Teilnehmer/in12,Klara Zwei,Abgegeben,Team B,,100,Ja,\"Dienstag, 2. Februar 2027, 10:00\",-\n"
        );
        desk.write("sheet.csv", sheet);
        desk.grade("class --roster sheet.csv --times sheet.csv --out out").exits(0);
        assert_eq!(desk.marks("out"), ["11 graded 100", "12 graded 70"]);

        // A mark in the worksheet changes neither the roster nor the times. A group does.
        desk.edit("sheet.csv", "Team A,,", "Team A,100,");
        desk.run("report out --format csv").exits(0);
        desk.edit("sheet.csv", "Team B", "Team C");
        desk.run("report out --format csv").exits(2).says("the roster");
        desk.edit("sheet.csv", "Team C", "Team B");

        // Without a roster the rows are the groups, under the groups' numbers.
        desk.grade("class --times sheet.csv --out groups").exits(0);
        assert_eq!(desk.cells("groups", &["name", "score"]), ["11 Team B 70", "12 Team A 100"]);
        desk.run("report groups --format moodle --gradebook sheet.csv")
            .exits(2)
            .says("grade with a --roster");
    }
}
