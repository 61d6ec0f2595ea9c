//! What only C and C++ have.

use pathgrade_harness::{Points, Status};

use super::{Work, assert_has};
use crate::languages::Language::{C, Cpp};
use crate::support::Desk;

#[test]
#[ignore = "group toolchains"]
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
#[ignore = "group toolchains"]
fn headers_are_found_as_other_systems_spell_them_and_only_in_the_students_own_work() {
    let including = |path| {
        Work::right("grid", C).edit("#include <math.h>", &format!("#include \"{path}\"")).text
    };
    let desk = Desk::new();
    desk.write("class/ada/src/grid.c", including("../include/mine.h"))
        .write(
            "class/ada/include/Mine.h",
            "#include \"inner\\MORE.h\"\n#include \"../pathgrade.h\"",
        )
        .write("class/ada/include/inner/more.h", "#include <math.h>")
        .write("class/ada/include/unused.h", "#error unused")
        .write("class/bo/grid.c", including("../ada/include/inner/more.h"));
    desk.run("grade class --out out").exits(0);
    assert_eq!(desk.result("ada").score, Points::from(100), "{:?}", desk.result("ada").message);
    assert_eq!(desk.result("bo").status, Status::BuildFailed);
    let warnings = desk.check("class/ada --case size/wide").warnings.concat();
    assert_has(&warnings, "these: src/grid.c, include/Mine.h, include/inner/more.h.");
}

#[test]
#[ignore = "group toolchains"]
fn llvms_library_is_told_to_check_indices_too() {
    let mut work = Work::right("grid", Cpp);
    work.text += "#ifndef _LIBCPP_HARDENING_MODE\n#error unchecked\n#endif\n";
    assert_eq!(work.check("--case size/wide").status, Status::Graded);
}

#[test]
#[ignore = "group toolchains"]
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
#[ignore = "group toolchains"]
fn a_function_that_is_called_and_never_defined_is_named_by_the_build() {
    let result = Work::grid_that_first(C, "void nowhere(void); nowhere();").0.check("");
    assert_eq!(result.status, Status::BuildFailed);
    assert_has(&result.message.unwrap(), "nowhere");
}
