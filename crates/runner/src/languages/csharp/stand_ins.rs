//! pathgrade's stand-ins together with a course's own, which replace those of the same name.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use include_dir::include_dir;

use super::code::Code;
use super::diagnostics::Error;
use super::outline::{Declaration, Form, Parameter, outline};
use super::provided::Provided;
use crate::language::{Binding, TextFile, embedded};

/// The stand-ins, and the glue's own code.
pub(super) static SUPPORT_FILES: LazyLock<Vec<TextFile>> = LazyLock::new(|| {
    embedded(&include_dir!("$CARGO_MANIFEST_DIR/src/languages/csharp/support"), &["cs"])
});

/// Texts by their paths, which begin with `stand-ins/`.
pub(super) struct StandIns {
    pub built_in: BTreeMap<String, String>,
    pub of_course: BTreeMap<String, String>,
}

impl StandIns {
    /// Without the assignment's own types. Those are whole, so what they lack is a student's mistake.
    pub(super) fn with(of_course: &BTreeMap<String, String>) -> Self {
        Self::including(&[], of_course)
    }

    pub(super) fn for_binding(binding: &Binding, of_course: &BTreeMap<String, String>) -> Self {
        // There is no binding unless they can be written.
        let provided = Provided::of(&binding.interface, binding.dialect.as_ref()).files();
        Self::including(&provided.unwrap_or_default(), of_course)
    }

    fn including(provided: &[TextFile], of_course: &BTreeMap<String, String>) -> Self {
        let sources = SUPPORT_FILES.iter().filter(|(name, _)| name.starts_with("stand-ins/"));
        Self::merge(sources.chain(provided).map(|(name, text)| (&**name, &**text)), of_course)
    }

    fn merge<'a>(
        built_in: impl Iterator<Item = (&'a str, &'a str)>,
        of_course: &BTreeMap<String, String>,
    ) -> Self {
        let read = |text| outline(&Code::new(text));
        let built_in: Vec<_> = built_in.map(|(name, text)| (name, text, read(text))).collect();
        let theirs: Vec<_> = of_course.values().flat_map(|text| read(text)).collect();
        let is_replaced = |ours: &&Declaration| {
            theirs.iter().any(|it| replaces(it, ours) && !only_adds_to(it, ours, &theirs))
        };
        let trimmed = built_in.iter().map(|(name, text, ours)| {
            let spans = ours.iter().filter(is_replaced).map(|it| it.span.clone());
            ((*name).to_owned(), without(text, spans.collect()))
        });
        let records = built_in.iter().flat_map(|(.., ours)| ours).filter(|it| it.is("record"));
        // Which of Unity's structs are records here is nothing that a course should have to know.
        let as_records = |text: &String| {
            let (code, mut text) = (Code::new(text), text.clone());
            for index in (0..code.tokens.len()).rev() {
                let extends = |record: &Declaration| {
                    [code.before(index), code.at(index), code.at(index + 1)]
                        == ["partial", "struct", &record.name]
                };
                if records.clone().any(extends) {
                    text.insert_str(code.tokens[index].start, "record ");
                }
            }
            text
        };
        Self {
            built_in: trimmed.collect(),
            of_course: of_course.iter().map(|(name, it)| (name.clone(), as_records(it))).collect(),
        }
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.built_in.values().chain(self.of_course.values()).map(String::as_str)
    }

    /// Drops those of ours that need something of a type that the course has replaced. `folder` is
    /// where the compiler saw ours. False if no error was in them.
    pub(super) fn drop_what_fails(&mut self, errors: &[Error], folder: &str) -> bool {
        let mut has_dropped = false;
        for (name, text) in &mut self.built_in {
            let (code, path) = (Code::new(text), format!("{folder}{name}"));
            let declarations = outline(&code);
            let culprit = |error: &Error| {
                let at = code.tokens.get(code.index_at(error.line, error.column)?)?.start;
                Some(declarations.iter().rfind(|it| it.span.contains(&at))?.span.clone())
            };
            let here = errors.iter().filter(|error| error.file.replace('\\', "/") == path);
            let spans: Vec<_> = here.filter_map(culprit).collect();
            has_dropped |= !spans.is_empty();
            *text = without(text, spans);
        }
        has_dropped
    }
}

fn replaces(theirs: &Declaration, ours: &Declaration) -> bool {
    let is_beside = theirs.path == ours.path;
    theirs.name == ours.name
        && match (&theirs.form, &ours.form) {
            // A member would hide an extension method.
            (Form::Method(given), Form::Method(own))
                if given.first().is_some_and(|first| first.is_this) =>
            {
                let receiver = given[0].of_type.trim_start_matches("ref").split('<').next();
                receiver == Some(ours.owner()) && !ours.is("static") && covers(&given[1..], own)
            }
            // An operator may be in the type of either operand.
            (Form::Method(given), Form::Method(own)) if !ours.is("delegate") => {
                (is_beside || ours.is("operator")) && covers(given, own)
            }
            (Form::Type { type_parameters: given }, Form::Type { type_parameters: own }) => {
                is_beside && given == own
            }
            _ => is_beside,
        }
}

/// Whether the first list takes the arguments of the second.
fn covers(given: &[Parameter], own: &[Parameter]) -> bool {
    given.split_at_checked(own.len()).is_some_and(|(shared, extra)| {
        shared.iter().zip(own).all(|(a, b)| a.of_type == b.of_type)
            && extra.iter().all(|parameter| parameter.is_optional)
    })
}

/// A `partial` type does, unless it is of another kind, or is a struct with fields of its own.
fn only_adds_to(theirs: &Declaration, ours: &Declaration, all_theirs: &[Declaration]) -> bool {
    let is_its_field = |it: &Declaration| {
        matches!(it.form, Form::Field)
            && it.owner() == theirs.name
            && !(it.is("static") || it.is("const"))
    };
    theirs.is_type()
        && theirs.is("partial")
        && ours.is("partial")
        && theirs.is("struct") == ours.is("struct")
        && (ours.is("record") || !theirs.is("record"))
        && !(theirs.is("struct") && !ours.is("record") && all_theirs.iter().any(is_its_field))
}

fn without(text: &str, mut spans: Vec<Range<usize>>) -> String {
    spans.sort_by_key(|span| span.start);
    let (mut kept, mut from) = (String::new(), 0);
    for span in spans {
        kept += &text[from..span.start.max(from)];
        from = from.max(span.end);
    }
    kept + &text[from..]
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::{Code, StandIns, outline};

    const OURS: &str = "namespace U; public partial struct V : I<V> {
        public float x, y;
        /// <summary>A { brace.</summary>
        public int P { get; } = 1;
        public V(int a) : this() { }
        public static (int, int) F(int a, List<V> b) => a switch { _ => (1, 2) };
        public static int F(float a) { return 1; }
        public int M<T>(out T a) => 1;
        public static bool operator ==(V a, V b) => true;
        public static implicit operator W(V a) => new();
    } public delegate int D();";
    const ALL: &str = "V,x,y,P,V,F,F,M,operator ==,operator W,D";

    #[rstest]
    #[case::another_form("partial struct V { static int F(int a) => 1; }", "", "")]
    #[case::another_namespace("namespace Inner { struct V { int P; } }", "", "")]
    #[case::same_form("partial struct V { [A] static void F(System.Single z) { } }", "F,F", "F")]
    #[case::wider("partial struct V { void F(int a, G.List<U.V> b, int c = 1) {} }", "F,F", "F")]
    #[case::property_for_methods("partial struct V { static int F => 1; }", "F,F,", "")]
    #[case::method_for_property("partial struct V { int P() => 1; }", "P,", "")]
    #[case::constructor("partial struct V { V(int n) { } }", "P,V", "P")]
    #[case::operator(
        "partial struct V { static bool operator ==(V l, V r) => 1; }",
        "operator ==,",
        ""
    )]
    #[case::conversion("struct W { static explicit operator W(V v) => 1; }", "operator W,", "")]
    #[case::extension("static class E { static int M<T>(this V v, out T a) => 1; }", "M,", "")]
    #[case::delegate("delegate void D(int a);", ",D", "")]
    #[case::whole("struct V { }", ALL, "D")]
    #[case::another_kind("static partial class V { }", ALL, "D")]
    #[case::own_fields("partial struct V { float angle; }", ALL, "D")]
    fn a_courses_stand_in_replaces_ours(
        #[case] theirs: &str,
        #[case] from: &str,
        #[case] to: &str,
    ) {
        let added = [("More.cs".to_owned(), format!("using G; namespace U {{ {theirs} }}"))].into();
        let merged = StandIns::merge([("V.cs", OURS)].into_iter(), &added);
        let left = outline(&Code::new(&merged.built_in["V.cs"]));
        let names: Vec<&str> = left.iter().map(|it| &*it.name).collect();
        assert_eq!(names.join(","), ALL.replacen(from, to, 1));
    }
}
