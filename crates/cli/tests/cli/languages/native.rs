//! What only C and C++ have.

use pathgrade_harness::Language::{C, Cpp};
use pathgrade_harness::{Points, Status};

use super::{Work, assert_has};
use crate::support::Desk;

#[test]
#[ignore = "needs C, C++ and .NET"]
fn own_headers_are_found_under_any_upload_name_and_a_changed_pathgrade_h_is_not_used() {
    let work = Work::right("grid", C).edit("#include <math.h>", "#include \"mine.h\"");
    let desk = Desk::new();
    desk.write(
        "class/ada/-grid, final.c",
        work.text + "int main(void) { return 0; }\n// no last newline \\",
    )
    .write("class/ada/mine-1.h", "#include \"inner/more.h\"")
    .write("class/ada/inner/more.h", "#include <math.h>")
    .write("class/ada/pathgrade.h", "#error changed");
    desk.run("grade class --out out").exits(0);
    assert_eq!(desk.result("ada").score, Points::from(100), "{:?}", desk.result("ada").message);
}

#[test]
#[ignore = "needs C, C++ and .NET"]
fn a_build_that_never_ends_is_stopped_though_the_compiler_works_in_a_child() {
    let desk = Desk::with_course("limits: { build_seconds: 1 }\n");
    let doubling =
        (1..60).map(|n| format!("#define M{n} M{0} + M{0}\n", n - 1)).collect::<String>();
    desk.write("grid.cpp", format!("{doubling}#if M59\n#endif\n{}", Work::right("grid", Cpp).text));
    let result = desk.check("grid.cpp --course course");
    assert_eq!(result.status, Status::BuildFailed);
    assert_has(&result.message.unwrap(), "limit of 1 s (build_seconds)");
}

#[test]
#[ignore = "needs C, C++ and .NET"]
fn a_function_that_is_called_and_never_defined_is_named_by_the_build() {
    let result = Work::grid_that_first(C, "void nowhere(void); nowhere();").0.check("");
    assert_eq!(result.status, Status::BuildFailed);
    assert_has(&result.message.unwrap(), "nowhere");
}
