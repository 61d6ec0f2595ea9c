//! Blackboard's and Brightspace's files, and feedback for Moodle, where they differ from the usual.

use super::{LATE, course, worth};

#[test]
fn blackboards_times_need_the_courses_zone() {
    let desk = course(1, "");
    desk.write("in/HW_1_s_ann_attempt_2027-02-02-00-00-01_alpha.rs", worth(100))
        .write("in/HW_1_s_bo_attempt_2027-02-01-23-59-59_alpha.rs", worth(100))
        .write("roster.csv", "username\ns_ann\ns_bo\n");
    desk.rule("alpha", LATE)
        .mark("alpha", "in --roster roster.csv")
        .exits(0)
        .says("a Blackboard download");
    assert_eq!(desk.marks("alpha"), ["s_ann graded 90", "s_bo graded 100"]);
    desk.edit("course/course.yaml", "time_zone: America/New_York\n", "");
    desk.rule("alpha", &LATE.replace("23:59", "23:59 -05:00"))
        .mark("alpha", "in")
        .exits(2)
        .says("set `time_zone`");
}

#[test]
fn namesakes_in_brightspace_are_not_taken_for_one_student() {
    let desk = course(1, "");
    desk.write("in/11-5 - Twin Name - Feb 1, 2027 905 AM - alpha.rs", worth(100))
        .write("in/12-5 - Twin Name - Feb 1, 2027 1005 AM - alpha.rs", worth(20))
        .write("in/13-5 - 900003 - Twin Name - Feb 1, 2027 1005 AM - alpha.rs", worth(60))
        .write("in/index.html", "<html>");
    desk.rule("alpha", "attempts: last")
        .mark("alpha", "in")
        .exits(0)
        .says("a Brightspace download");
    assert_eq!(desk.marks("alpha"), ["11 graded 100", "12 graded 20", "900003 graded 60"]);
    desk.write(
        "roster.csv",
        "OrgDefinedId,Last Name,First Name\n#900001,Name,Twin\n#900003,Name,Twin\n",
    );
    desk.mark("alpha", "in --roster roster.csv").exits(0);
    assert_eq!(desk.marks("alpha")[2..], ["900001 ambiguous", "900003 graded 60"]);
}

#[test]
fn a_column_that_would_misread_points_is_refused() {
    let desk = course(1, "");
    desk.write("in/ann.rs", worth(80)).mark("alpha", "in").exits(0);
    let fill = |lms: &str, headings: &str| {
        desk.write("book.csv", format!("Username,{headings}\nann,,\n"));
        desk.run(&format!("report alpha --format {lms} --gradebook book.csv"))
    };
    fill("blackboard", "Alpha [Total Pts: 50 Percentage] |7,Notes")
        .exits(2)
        .says("set its primary display to Score");
    fill("blackboard", "Alpha,Notes").exits(2).says("not Blackboard's export of a gradebook");
    fill("blackboard", "Alpha total [Total Pts: up to 50 Score] |6,Alpha [Total Pts: 50 Score] |7")
        .exits(0)
        .says("ann,,40\n");
    fill("brightspace", "Quiz Points Grade,Alpha Points Grade").exits(0).says("ann,,80\n");
    fill("brightspace", "One Points Grade,Two Points Grade").exits(2).says("give --column");
    desk.run("report alpha --format moodle-feedback --out back.zip")
        .exits(2)
        .says("no student has a participant's number");
}

#[test]
fn a_comment_that_a_grader_wrote_in_moodle_stays() {
    let desk = course(1, "");
    let head = "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n";
    desk.write("in/Ann Abel_1_assignsubmission_file/alpha.rs", worth(80))
        .write("in/Bo Bell_2_assignsubmission_file/alpha.rs", worth(80))
        .write(
            "sheet.csv",
            format!("{head}Participant 1,Ann Abel,,100,Well done\nParticipant 2,Bo Bell,,100\n"),
        )
        .rule(
            "alpha",
            "adjustments: [{ student: Bo Bell, points: 1, reason: 'Said \"a < b\", rightly' }]",
        );
    desk.mark("alpha", "in").exits(0);
    let filled = desk
        .run("report alpha --format moodle --gradebook sheet.csv --comments")
        .exits(0)
        .says("the comment that is there stays");
    let comment =
        "<p>Your mark: 81 / 100.</p><p>Adjusted by +1: Said &quot;a &lt; b&quot;, rightly.</p>";
    assert_eq!(
        filled.out,
        format!(
            "{head}Participant 1,Ann Abel,80,100,Well done\nParticipant 2,Bo Bell,81,100,\"{comment}\"\n"
        )
    );
}
