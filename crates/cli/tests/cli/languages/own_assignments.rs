//! A course's own assignments in the other languages. Each solution is the starter, filled in.

use pathgrade_harness::{Points, Verdict};
use rstest::rstest;

use super::Language::{self, C, CSharp, Cpp, Python};
use super::{Work, assert_has};
use crate::support::{Desk, Ran, edit, failed, repository_text};

/// The starter, with `fields` in its state and each of `bodies` in the next function.
fn filled(desk: &Desk, id: &str, language: Language, fields: &str, bodies: &[&str]) -> Work {
    let folder = format!("{id}-in-{}", language.key());
    let said = desk.run(&format!("new {id} {folder} --lang {} --course course", language.key()));
    let said = said.exits(0).out;
    let name = said.split(" in ").nth(1).unwrap().split(',').next().unwrap().to_owned();
    let (unwritten, hint) = match language {
        CSharp => ("  throw new NotImplementedException();", "// Add the fields that you need."),
        Python => ("raise NotImplementedError\n", "# Add the fields that you need."),
        _ => ("  TODO();", "/* Add the fields that you need. */"),
    };
    let starter = desk.read(&format!("{folder}/{name}")).replace(hint, fields);
    assert_eq!(starter.matches(unwritten).count(), bodies.len(), "{starter}");
    let text = bodies.iter().fold(starter, |text, body| text.replacen(unwritten, body, 1));
    Work { name, text }
}

fn examples() -> Desk {
    let desk = Desk::new();
    desk.copy("docs/examples", "course").write("course/secret.txt", "0123456789abcdef");
    desk
}

fn hand_in(desk: &Desk, student: &str, Work { name, text }: &Work) {
    desk.write(&format!("class/{student}/{name}"), text);
}

/// Bellman and Ford's method, in words that the three languages share.
const RELAX: &str = "for (int at = 0; at < 99; at++) far[at] = 1 << 30;
    far[to] = 0;
    for (int round = 0; round < 99; round++) for (int at = 0; at < 2 * COUNT; at++) {
        ROAD
        int here = (int)(at % 2 == 0 ? a : b), there = (int)(at % 2 == 0 ? b : a);
        if (far[here] + length < far[there]) { far[there] = (int)(far[here] + length); next[there] = here; }
    }";

fn route(desk: &Desk, language: Language) -> Work {
    let [arrays, count, road, answer] = match language {
        C => [
            "int far[99], next[99];",
            "road_count",
            "size_t a = roads[at / 2].first, b = roads[at / 2].second, length = roads[at / 2].third;",
            "if (far[from] == 1 << 30) return (SizeListOption){false};
            SizeList route = {1, malloc(99 * sizeof(size_t))};
            for (route.items[0] = from; from != to;) route.items[route.count++] = from = next[from];
            return (SizeListOption){true, route};",
        ],
        Cpp => [
            "int far[99], next[99];",
            "(int)roads.size()",
            "auto [a, b, length] = roads[at / 2];",
            "if (far[from] == 1 << 30) return std::nullopt;
            std::vector<size_t> route{from};
            while (from != to) route.push_back(from = next[from]);
            return route;",
        ],
        _ => [
            "int[] far = new int[99], next = new int[99];",
            "roads.Count",
            "var (a, b, length) = roads[at / 2];",
            "if (far[from] == 1 << 30) return null;
            List<int> route = [from];
            while (from != to) route.Add(from = next[from]);
            return route;",
        ],
    };
    let relax = RELAX.replace("COUNT", count).replace("ROAD", road);
    filled(desk, "route", language, "", &[&format!("{arrays} {relax} {answer}")])
}

#[test]
#[ignore = "group toolchains"]
fn a_class_may_mix_languages() {
    let desk = &examples();
    desk.write("class/rust/route.rs", repository_text("docs/examples/route/reference.rs"));
    for language in [C, Cpp, CSharp] {
        let right = route(desk, language);
        hand_in(desk, &language.key(), &right);
        hand_in(
            desk,
            &format!("wrong-{}", language.key()),
            &right.edit("here] + length);", "here] + 1);"),
        );
    }
    desk.run("grade class --course course --assignment route --out out").exits(0);
    for language in [Language::Rust, C, Cpp, CSharp] {
        let result = desk.result(&language.key());
        assert_eq!(result.mark(), Some(Points::from(100)), "{result:#?}");
    }
    for language in [C, Cpp, CSharp] {
        let result = desk.result(&format!("wrong-{}", language.key()));
        assert!(failed(&result).iter().any(|case| case.outcome.verdict == Verdict::Wrong));
    }
}

#[rstest]
#[case(C, "int count, priorities[99]; uint32_t items[99];", [
    "priority_queue->items[priority_queue->count] = item;
    priority_queue->priorities[priority_queue->count++] = priority;",
    "PriorityQueue *it = priority_queue;
    if (it->count == 0) return (Uint32Option){false};
    int least = 0;
    for (int at = 0; at < it->count; at++) if (it->priorities[at] < it->priorities[least]) least = at;
    uint32_t item = it->items[least];
    it->items[least] = it->items[--it->count], it->priorities[least] = it->priorities[it->count];
    return (Uint32Option){true, item};",
    "return priority_queue->count;",
])]
#[case(Cpp, "std::vector<std::pair<int, uint32_t>> all;", [
    "all.insert(std::find_if(all.begin(), all.end(), [&](auto it) { return it.first < priority; }), {priority, item});",
    "if (all.empty()) return std::nullopt; auto last = all.back(); all.pop_back(); return last.second;",
    "return all.size();",
])]
#[case(CSharp, "PriorityQueue<uint, int> heap = new();", [
    "heap.Enqueue(item, priority);",
    "return heap.Count == 0 ? null : heap.Dequeue();",
    "return heap.Count;",
])]
#[ignore = "group toolchains"]
fn a_type_with_methods_is_found_and_graded(
    #[case] language: Language,
    #[case] fields: &str,
    #[case] bodies: [&str; 3],
) {
    let desk = &examples();
    let work = filled(desk, "queue", language, fields, &bodies);
    let work = if language == Cpp { work.with_headers(&["algorithm", "vector"]) } else { work };
    // Under another name, only its text tells which assignment it is for.
    let name = format!("mine.{}", work.name.rsplit('.').next().unwrap());
    let result = desk.write(&name, &work.text).check(&format!("{name} --course course"));
    assert!(result.score > Points::ZERO && failed(&result).is_empty(), "{result:#?}");
}

#[rstest]
#[case(C, "number_count", "(SizeSizePairOption){true, {a, b}}", "(SizeSizePairOption){false}")]
#[case(Cpp, "(int)numbers.size()", "std::pair{a, b}", "std::nullopt")]
#[case(CSharp, "numbers.Count", "(a, b)", "null")]
#[ignore = "group toolchains"]
fn the_assignment_that_course_add_writes_can_be_solved(
    #[case] language: Language,
    #[case] count: &str,
    #[case] pair: &str,
    #[case] none: &str,
) {
    let desk = &Desk::new();
    desk.run("course init course --empty").exits(0);
    desk.run("course add two-sum --course course").exits(0);
    let body = format!(
        "for (int a = 0; a < {count}; a++) for (int b = 0; b < a; b++)
            if (numbers[a] + numbers[b] == total) return {pair};
        return {none};"
    );
    let Work { name, text } = filled(desk, "two-sum", language, "", &[&body]);
    desk.write(&name, text).run(&format!("check {name} --course course")).exits(0);
}

#[test]
#[ignore = "group toolchains"]
fn verify_grades_solutions_in_any_language() {
    let out = examples().run("verify --course course").exits(0).out;
    for name in ["solutions/FromTheEnd.cs", "solutions/largest_first.cpp"] {
        assert_has(out.lines().find(|line| line.contains(name)).unwrap(), "of the time limit");
    }
}

#[test]
fn verify_warns_of_a_solution_whose_toolchain_is_missing() {
    let desk = examples();
    let mut verify = desk.command(&["verify", "--course", "course", "--assignment", "queue"]);
    let ran = Ran::of(verify.env("CXX", desk.path("absent"))).exits(0);
    ran.says("solutions/largest_first.cpp").says("not graded: C++ needs a compiler");
}

const STARTER: &str = "use pathgrade_sdk::prelude::*;
#[derive(Clone, Copy)] pub enum Direction { Left, Right }
#[derive(Clone)] pub struct Id(u8);
#[derive(Clone)] pub enum Figure { Dot, Circle { radius: f64 }, Line(i32, i32), Named(String) }
#[derive(Clone)] pub struct All {
    default: Direction, at: (Vec2, IVec2, Vec3), ends: [u64; 2], notes: Vec<Option<String>>,
    rows: Vec<Vec<bool>>, one: (f32,), id: Option<Id>, figures: Vec<Figure>,
}
pub struct Sets {
    // Add the fields that you need.
}
impl Sets {
    pub fn new(count: usize) -> Self { todo!() }
    pub fn union(&mut self, more: usize) { todo!() }
    pub fn size(&self) -> usize { todo!() }
}
pub fn echo(all: &All, new: &str, r#in: &[String], from: Option<Vec<i16>>) -> (All, String, String, bool) { todo!() }
pub fn find(wanted: usize, at: &dyn Fn(usize) -> i32, price: &dyn Fn(String, bool) -> Vec<i32>) -> i32 { todo!() }
pub fn bad(how: i32) -> (Vec<i32>, String) { todo!() }
";
const IN_RUST: [&str; 6] = [
    "Self { count }",
    "self.count += more",
    "self.count",
    "(all.clone(), new.into(), r#in[1].clone(), from.is_some())",
    "at(wanted) + price(\"tea\".into(), true)[1]",
    "(vec![], String::new())",
];
const IN_C: [&str; 6] = [
    "sets->count = count;",
    "sets->count += more;",
    "return sets->count;",
    "return (AllTextTextBoolTuple4){*all, new_, in[in_count - 1], from && from->items[0] == -1};",
    "return at(wanted) + price(\"tea\", true).items[1];",
    "return (IntListTextPair){{how == 0 ? -1 : 0, NULL}, how == 1 ? NULL : \"\"};",
];
const CASES: &str = "kind: odd-toy.bad
cases:
  - { name: no-list, how: 0 }
  - { name: no-text, how: 1 }
  - { name: fine, how: 2 }
  - { name: sets, kind: odd-toy.Sets, count: 4, operations: [size, union: 2, size] }
  - { name: other-sets, kind: odd-toy.Sets, count: 1, operations: [size] }
  - { name: find, kind: odd-toy.find, wanted: 1, at: [5, 7], price: [[tea, true, [1, 20]]], expected: 27 }
  - name: echo
    kind: odd-toy.echo
    all:
      figures: [Dot, Circle: { radius: 0.1 }, Line: [1, -2], Named: é]
      default: Right
      at: [[0.1, 2], [3, -4], [5, 6, 7]]
      ends: [0, 18446744073709551615]
      notes: [null, '', two words]
      rows: [[true, false], []]
      one: [-inf]
      id: 255
    new: naïve
    r#in: [a, b]
    from: [-1]
";

fn toy(starter: &str, functions: &str) -> Desk {
    let desk = Desk::new();
    desk.write("course/course.yaml", "version: 1\ntitle: Toys")
        .write("course/odd-toy/assignment.yaml", format!("version: 1\nfunctions: {functions}"))
        .write("course/odd-toy/suite.yaml", "version: 1\ntopics: [{ name: all, points: 7 }]")
        .write("course/odd-toy/starter/odd-toy.rs", starter);
    desk
}

#[rstest]
#[case(C, "size_t count;", IN_C)]
#[case::with_the_handout_for_c(Cpp, "size_t count;", IN_C)]
#[case(Cpp, "size_t count;", [
    "this->count = count;",
    "count += more;",
    "return count;",
    "return {all, new_, in.back(), from == std::vector<int16_t>{-1}};",
    "return at(wanted) + price(\"tea\", true)[1];",
    "return {std::vector<int>(how == 0), how == 1 ? \"\\xff\" : \"\"};",
])]
#[case(CSharp, "int count;", [
    "this.count = count;",
    "count += more;",
    "return count;",
    "return (all, @new, @in[^1], from is [-1]);",
    "return at(wanted) + price(\"tea\", true)[1];",
    "return (how == 0 ? null : new List<int>(), how == 1 ? null : \"\");",
])]
#[case(Python, "", [
    "self.count = count\n",
    "self.count += more\n",
    "return self.count\n",
    "return all, new, in_[-1], from_ == [-1]\n",
    "return at(wanted) + price('tea', True)[1]\n",
    "return None if how == 0 else (), None if how == 1 else ''\n",
])]
#[ignore = "group toolchains"]
fn every_type_is_carried_and_a_bad_answer_costs_only_its_case(
    #[case] language: Language,
    #[case] fields: &str,
    #[case] bodies: [&str; 6],
) {
    let desk = &toy(STARTER, "{ Sets: {}, echo: {}, find: {}, bad: {} }");
    let reference = edit(STARTER, "// Add the fields that you need.", "count: usize");
    let reference = IN_RUST.iter().fold(reference, |text, body| text.replacen("todo!()", body, 1));
    desk.write("course/odd-toy/reference.rs", reference).write("course/odd-toy/all.yaml", CASES);
    desk.run("snapshot --course course").exits(0);
    if bodies == IN_C {
        desk.write("course/odd-toy/starter/handout-c.md", "");
    }
    let Work { name, text } = filled(desk, "odd-toy", language, fields, &bodies);
    let result = desk.write(&name, &text).check(&format!("{name} --course course"));
    let lost = Vec::from_iter(failed(&result).iter().map(|case| &*case.info.id));
    assert_eq!(lost, ["all/no-list", "all/no-text"], "{text}\n{result:#?}");
    assert_eq!(result.score, Points::from(5));
}

#[test]
fn a_language_that_cannot_carry_a_type_is_left_out_or_refused() {
    let function = "pub fn wide(of: (u8, u8, u8, u8, u8, u8, u8, u8)) -> u8";
    let desk = toy(&format!("{function} {{ todo!() }}"), "{ wide: {} }");
    desk.write("course/odd-toy/reference.rs", format!("{function} {{ of.0 }}")).write(
        "course/odd-toy/all.yaml",
        "kind: odd-toy.wide\ncases: [{ name: a, of: [1, 2, 3, 4, 5, 6, 7, 8] }]",
    );
    let why = "`odd-toy` cannot be written in C#: in `wide`, a tuple may have at most 7 parts";
    for command in ["snapshot", "verify", "course handout --out handout"] {
        desk.run(&format!("{command} --course course")).exits(0).says(why);
    }
    desk.run("new odd-toy a --course course --lang csharp").exits(2).says(why);
    desk.run("new odd-toy a --course course --lang cpp").exits(0);
    assert_has(&desk.read("a/odd-toy.cpp"), "const std::tuple<");

    let file = "course/odd-toy/assignment.yaml";
    desk.write(file, desk.read(file) + "\nlanguages: [cpp, csharp]");
    desk.run("snapshot --course course").exits(2).says("assignment.yaml:3").says(why);
    desk.edit(file, ", csharp", "");
    desk.run("new odd-toy b --course course --lang c").exits(2).says("is written in C++, and not");
    desk.run("new odd-toy b --course course --lang rust").exits(2).says("takes C++, and not Rust");
    desk.write("course/odd-toy/starter/handout-c.md", "");
    desk.run("new odd-toy b --course course").exits(0);
    assert_has(&desk.read("b/odd-toy.cpp"), "typedef struct");
}
