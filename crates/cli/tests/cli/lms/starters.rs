//! A starter that was handed in beside the work.

use super::{course, right, zip};

#[test]
fn an_untouched_starter_is_never_graded_in_place_of_the_work() {
    let desk = course();
    desk.run("course init built-in").exits(0);
    let starter = |file: &str| desk.read(&format!("built-in/grid/starter/{file}"));
    let signed = starter("grid.rs").replace("Your Name", "Student B").replace('\n', "\r\n");
    let renamed = [("grid.rs", signed.clone().into()), ("grid.rs.txt", right())];
    desk.write("class/a/grid.c", starter("grid.c"))
        .write("class/a/CreateGrid.cs", starter("CreateGrid.cs"))
        .write("class/a/grid_final.rs", right())
        .write("class/b/work.zip", zip(&renamed))
        .write("class/c/Cargo.toml", "[lib]\npath = \"grid.rs\"\n")
        .write("class/c/grid.rs", &signed)
        .write("class/c/mine.rs", right())
        .write("class/d/grid.rs", &signed)
        .write("class/d/notes.pdf", "")
        .write("class/e/grid.rs", "")
        .write("class/e/grid_final.rs", right())
        .write("class/f/grid.rs", &signed)
        .write("class/f/grid.md", right());
    desk.grade("class --out out")
        .exits(0)
        .says("Graded mine.rs, since grid.rs holds no work.")
        .says("work.zip/grid.rs.txt")
        .says("is the work in notes.pdf?");
    assert_eq!(
        desk.marks("out"),
        [
            "a graded 100",
            "b ambiguous",
            "c graded 100",
            "d graded 0",
            "e graded 100",
            "f ambiguous"
        ]
    );
    desk.run("replay class --course course --run out --student c --case widths/1").exits(0);

    desk.run("check class/c --course course").exits(0).says("Graded mine.rs, since grid.rs holds");
    desk.write("own/grid.rs", &signed).write("own/grid.rs.txt", right());
    desk.run("check own --course course").exits(1).says("(the untouched starter), grid.rs.txt");

    // A starter that was begun is no longer known as one.
    desk.write("begun/a/grid.rs", format!("{signed}fn _mine() {{}}"))
        .write("begun/a/grid.rs.txt", right());
    desk.grade("begun --out begun-out").exits(0).says("Graded grid.rs, and not grid.rs.txt.");

    desk.set_marking("pins: [{ student: b, file: work.zip/grid.rs.txt }]");
    desk.grade("class --out pinned").exits(0);
    assert_eq!(desk.marks("pinned")[1], "b graded 100");
}
