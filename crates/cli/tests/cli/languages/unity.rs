//! Files as the Unity course's students hand them in.

use pathgrade_harness::{Points, Status, Verdict};
use rstest::rstest;

use super::{Work, assert_has};
use crate::languages::Language::CSharp;
use crate::lms::zip;
use crate::support::Desk;

#[test]
#[ignore = "group toolchains"]
fn the_stand_ins_keep_unitys_meanings() {
    let work = Work { name: "CreateGrid.cs".into(), text: include_str!("meanings.cs").into() };
    let failure = work.outcome().1;
    assert!(failure.message.ends_with("all hold"), "{failure:?}");
}

#[rstest]
#[case::idle_usings(
    "grid",
    "using UnityEngine;",
    "using UnityEngine;\nusing Codice.Client; // x\nusing static UnityEditor.Progress;\nusing Unity.VisualScripting;"
)]
#[case::logs_every_edge(
    "grid",
    "Any(side => CG.Intersect(edge.from, edge.to, side.from, side.to))",
    "Any(side => { Debug.Log($\"{edge} and {side}\"); return CG.Intersect(edge.from, edge.to, side.from, side.to); })"
)]
#[case::behaviour("grid", "class CreateGrid", "class CreateGrid_v2 : MonoBehaviour")]
#[case::optional_parameter("grid", "out bool[,] grid)", "out bool[,] grid, bool log = false)")]
#[case::null_h_told_by_name(
    "search",
    "H == HeuristicNull",
    "H.Method.Name == nameof(HeuristicNull)"
)]
#[case::null_h_told_by_value(
    "search",
    "H == HeuristicNull",
    "Enumerable.Range(0, getNodeCount()).All(node => H(getNode(node), target) == 0)"
)]
#[ignore = "group toolchains"]
fn a_harmless_habit_keeps_full_marks(#[case] id: &str, #[case] from: &str, #[case] to: &str) {
    let result = Work::right(id, CSharp).edit(from, to).check("");
    assert_eq!(
        result.score,
        Points::from(100),
        "{:?} {:?}",
        result.message,
        crate::support::failed(&result).first()
    );
}

#[test]
#[ignore = "group toolchains"]
fn a_gap_in_the_stand_ins_is_no_mark_until_the_instructor_fills_it() {
    let desk = Desk::with_course("");
    let work = Work::grid_that_first(CSharp, "Debug.Log(Mathf.PerlinNoise1D(rows));").0;
    desk.write("class/ada.cs", &work.text)
        .write("class/bo.cs", work.edit("inset = 1;", "inset = oops;").text);
    let grade = || desk.run("grade class --course course --out out").exits(0);
    grade().says("stand-ins for Unity lack `Mathf.PerlinNoise1D`").says("add it under stand-ins/");
    assert_eq!(
        (desk.result("ada").status, desk.result("ada").mark()),
        (Status::StandInMissing, None)
    );
    assert_eq!(desk.result("bo").status, Status::BuildFailed);

    let ruling = "version: 1\nadjustments: [{ student: ada, points: 0, reason: No such method }]";
    desk.write("course/grid/marking.yaml", ruling);
    grade();
    assert_eq!(desk.result("ada").mark(), Some(Points::ZERO));

    let addition = "namespace UnityEngine; public partial struct Mathf { public static float PerlinNoise1D(float x) => 1 }";
    desk.write("course/grid/stand-ins/More.cs", addition);
    desk.run("grade class --course course --out out").exits(3).says("stand-ins/More.cs:1:");
    desk.edit("course/grid/stand-ins/More.cs", "=> 1", "=> 1;");
    grade();
    assert_eq!(desk.result("ada").mark(), Some(Points::from(100)));
    desk.run("course handout --course course --out handout").exits(0);
    desk.run("check class/ada.cs --course handout").exits(0);
}

#[test]
#[ignore = "group toolchains"]
fn a_file_with_another_signature_is_told_the_right_one() {
    let grid = Work::right("grid", CSharp)
        .edit("List<Polygon> obstacles, ", "GridConnectivity conn, List<Polygon> obstacles, ");
    let result = grid.check("");
    assert_eq!(result.status, Status::BuildFailed);
    assert_has(
        &result.message.unwrap(),
        "List<Polygon> obstacles, out bool[,] grid)\nA file from the course's 2021 template",
    );

    let search =
        Work::right("search", CSharp).edit("GetNodeCount getNodeCount, ", "List<Vector2> nodes, ");
    let result = search.edit("getNodeCount()", "nodes.Count").check("--case paths");
    assert_eq!(result.cases[0].outcome.verdict, Verdict::NotImplemented);
    assert_has(
        &result.cases[0].outcome.failure.as_ref().unwrap().message,
        "ref List<int> returnPath)\nA file from the course's 2021",
    );
}

#[test]
#[ignore = "group toolchains"]
fn files_of_the_2021_template_are_told_the_signatures_and_listed() {
    let grid = Work::right("grid", CSharp)
        .edit("bool IsTraversable(", "bool Istraversable(")
        .edit("TraverseDirection dir)", "TraverseDirection dir, GridConnectivity conn)");
    let search = "using System.Collections.Generic; using UnityEngine; class AStarPathSearchImpl {
        public static PathSearchResultType FindPathIncremental(List<Vector2> nodes,
            List<List<int>> edges, CostCallback G, CostCallback H) => default; }";
    let desk = Desk::new();
    desk.write("grid/ada.cs", grid.text).write("search/ada.cs", search);
    for (id, signature) in [("grid", "bool IsTraversable(bool[,]"), ("search", "(GetNodeCount ")] {
        desk.run(&format!("grade {id} --assignment {id} --out out")).exits(0).says("attention (1)");
        let result = desk.result("ada");
        assert_eq!(result.status, Status::Graded, "{:?}", result.message);
        for told in [result.warnings.concat(), result.marking.unwrap().attention.concat()] {
            assert_has(&told, "2021 template");
            assert_has(&told, signature);
        }
        std::fs::remove_dir_all(desk.path("out")).unwrap();
    }
}

#[test]
#[ignore = "group toolchains"]
fn a_courses_own_stand_ins_replace_members_and_whole_types() {
    let own = "
        public static class More { public static int GetIntCentroid(this Polygon p) => 1; }
        namespace UnityEngine {
            public partial struct Mathf { public static int NextPowerOfTwo(int value) => 2; }
            public partial struct Rect { public int Extra => 3; }
            public partial struct Quaternion { public int w; public static Quaternion identity => new() { w = 4 }; }
            public struct Ray { public const int Own = 5; }
            public static class Debug { public static int Log(object message) => 6; }
        }";
    let code = "if (rows > 0) throw new System.Exception($\"{new Polygon().GetIntCentroid()}\
        {Mathf.NextPowerOfTwo(9)}{Rect.zero.Extra}{Quaternion.identity.w}{Ray.Own}{Debug.Log(0)}\
        {Mathf.Abs(-7)}\");";
    let desk = Desk::with_course("");
    desk.write("course/grid/stand-ins/More.cs", own)
        .write("CreateGrid.cs", Work::grid_that_first(CSharp, code).0.text);
    let result = desk.check("CreateGrid.cs --course course --case size/wide");
    let failure = result.cases[0].outcome.failure.as_ref();
    assert_has(&failure.unwrap_or_else(|| panic!("{result:?}")).message, "1234567");

    desk.run("new grid --lang csharp --course course").exits(0);
    assert!(!desk.read("grid/.pathgrade/sdk/stand-ins/UnityEngine/Mathf.cs").contains("int NextP"));
}

#[rstest]
#[case::might_be_accepted(
    "CG.Left(canvasOrigin, canvasOrigin, canvasOrigin); CG.Ccw(new List<Vector2>()); CG.Between(default); \
     obstacles[0].SetPoints(new List<Vector2>()); new List<string>().ForEach(Debug.LogFormat); \
     System.IComparable c = obstacles[0]; var (a, b) = CG.FindCG(); CG.Ccw(points: null); \
     System.Action<int> log = Debug.LogFormat; obstacles[0].MinBounds = default;",
    Status::StandInMissing
)]
#[case::plain_mistake("new Vector2Int(cellWidth, 1);", Status::BuildFailed)]
#[ignore = "group toolchains"]
fn a_form_that_the_course_might_have_is_no_zero(#[case] code: &str, #[case] status: Status) {
    let result = Work::grid_that_first(CSharp, code).0.check("");
    assert_eq!(result.status, status, "{:?}", result.message);
}

#[test]
#[ignore = "group toolchains"]
fn a_whole_project_is_graded_as_a_folder_and_as_a_zip() {
    let [grid, search] = ["grid", "search"].map(|id| Work::right(id, CSharp).text);
    let grid = grid.replace("Sample solution", "George P. Burdell, Jr.").replace('\n', "\r\n");
    let files = [
        ("Game/Assets/Scripts/GameAIStudentWork/CreateGrid.cs", format!("\u{feff}{grid}")),
        ("Game/Assets/Scripts/GameAIStudentWork/CreateGrid.cs.meta", "guid: 1".into()),
        ("Game/Assets/Scripts/GameAIStudentWork/AStarPathSearchImpl.cs", search),
        (
            "Game/Assets/Scripts/Tests/GridTest.cs",
            "[Test] void T() { CreateGrid.Create(); }".into(),
        ),
        ("Game/Assets/Plugins/Queue.dll", "MZ".into()),
        ("Game/Library/PackageCache/other/CreateGrid.cs", "class CreateGrid {}".into()),
        ("Game/Library/PackageCache/other/damaged.zip", "no zip".into()),
    ];
    let desk = Desk::new();
    for (path, text) in &files {
        desk.write(&format!("class/ada/{path}"), text);
    }
    desk.write("class/bo.zip", zip(&files.map(|(path, text)| (path, text.into_bytes()))));
    desk.run("grade class --assignment grid --out out").exits(0).says("StudentAuthorName is still");
    assert_eq!(["ada", "bo"].map(|student| desk.result(student).score), [Points::from(100); 2]);
    desk.run("check class/ada/Game --assignment search").exits(0);
}
