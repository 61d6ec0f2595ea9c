//! Tells why C# does not build: an old template, a gap in the stand-ins, or the student's mistake.
//!
//! Nothing here knows all of Unity, so a misspelt member looks like a missing one. Such doubt goes
//! to the instructor, since it must never cost a right solution its mark.

use pathgrade_harness::Spelling;

use super::diagnostics::Error;

/// Not finding one of these means that a `using` is missing, in Unity too.
const EVERYDAY_TYPES: [&str; 8] =
    ["List", "Dictionary", "HashSet", "Queue", "Stack", "IEnumerable", "Math", "Console"];

const NUMBERS: [&str; 4] = ["int", "long", "float", "double"];

/// Whether the file declares the function, and never with as many parameters as it should have.
pub(super) fn has_other_signature(source: &str, function: &Spelling) -> bool {
    let counts = parameter_counts(source, function.local);
    !counts.is_empty()
        && !parameter_counts(&function.signature, function.local)
            .iter()
            .any(|count| counts.contains(count))
}

fn parameter_counts(source: &str, name: &str) -> Vec<usize> {
    let without_comments: Vec<&str> =
        source.lines().filter_map(|line| line.split("//").next()).collect();
    let code = without_comments.join(" ");
    let count = |(at, _): (usize, &str)| {
        let head = code[..at].strip_suffix(' ')?.rsplit([';', '{', '}', '=']).next()?;
        let rest = code[at + name.len()..]
            .trim_start()
            .strip_prefix('(')
            .filter(|_| head.contains("static "))?;
        let (mut depth, mut count) = (0, 1);
        for symbol in rest.chars() {
            match symbol {
                '(' | '<' | '[' => depth += 1,
                ')' | '=' if depth == 0 => return Some(count - usize::from(symbol == '=')),
                ')' | '>' | ']' => depth -= 1,
                ',' if depth == 0 => count += 1,
                _ => {}
            }
        }
        None
    };
    code.match_indices(name).take(100).filter_map(count).collect()
}

/// The line of a `using` that names what does not exist.
pub(super) fn idle_using(error: &Error, source: &str) -> Option<usize> {
    let code = error.line_in(source)?.split("//").next()?.trim();
    let is_directive =
        code.starts_with("using ") && code.find(';') == Some(code.len() - 1) && !code.contains('(');
    (is_directive && ["CS0234", "CS0246", "CS0426"].contains(&&*error.code)).then_some(error.line)
}

/// The texts of the stand-ins.
pub(super) struct StandIns<'a>(pub Vec<&'a str>);

impl StandIns<'_> {
    /// What the error asks of Unity or the course that is not here, if that may be its cause.
    pub(super) fn lack(&self, error: &Error, source: &str) -> Option<String> {
        let names: Vec<&str> = error.names().collect();
        let first = *names.first()?;
        let bare = first.trim_end_matches(['<', ',', '>']);
        let is_unknown = bare.starts_with(char::is_uppercase)
            && !self.have_type(bare)
            && !EVERYDAY_TYPES.contains(&bare)
            && !declares(source, bare);
        let involves_a_stand_in = || {
            let mut words =
                names.iter().flat_map(|name| name.split(|c: char| !c.is_alphanumeric()));
            words.any(|word| self.have_type(word) && !declares(source, word))
        };
        let is_ours = self.have_type(first.split('<').next()?.rsplit('.').next()?);
        match &*error.code {
            // A member of a type.
            "CS0117" | "CS1061" if is_ours => Some(format!("{first}.{}", names.get(1)?)),
            // A type in a namespace or a type, and then one on its own.
            "CS0234" | "CS0426" => Some(format!("{}.{first}", names.get(1)?)),
            "CS0246" if is_unknown => Some(bare.to_owned()),
            // A name that is used as a class.
            "CS0103" if is_unknown && error.line_in(source)?.contains(&format!("{bare}.")) => {
                Some(bare.to_owned())
            }
            // A form of a method or a constructor, and an operator.
            "CS1501" if self.have_method(first) && !source.contains(&format!(" {first}(")) => {
                Some(format!("{first}(...)"))
            }
            // A number of the wrong type is the usual mistake, and Unity has no form for it either.
            "CS1503" if !NUMBERS.contains(&first) => {
                let callee = constructed(error.line_in(source)?, error.column)?;
                (self.have_type(callee) && !declares(source, callee))
                    .then(|| format!("new {callee}({first})"))
            }
            "CS1729" if is_ours => Some(format!("new {first}(...)")),
            "CS0019" | "CS0023" if involves_a_stand_in() => Some(format!("operator {first}")),
            _ => None,
        }
    }

    /// The name here that is spelt most like the end of `lack`, if one is close.
    pub(super) fn likely_meant(&self, lack: &str) -> Option<&str> {
        let (owner, name) = lack.rsplit_once('.').unwrap_or(("", lack));
        let owner = owner.split('<').next()?;
        let texts = self.0.iter().filter(|text| owner.is_empty() || declares(text, owner));
        let public = texts.flat_map(|text| text.lines()).filter(|line| line.contains("public "));
        let heads = public.filter_map(|line| line.split(['(', '{', '=']).next());
        let words = heads.flat_map(|head| head.split(|c: char| !c.is_alphanumeric()));
        let distance =
            |word: &&str| strsim::osa_distance(&word.to_lowercase(), &name.to_lowercase());
        words
            .filter(|word| word.len() > 3 && *word != name && distance(word) < 2)
            .min_by_key(distance)
    }

    fn have_type(&self, name: &str) -> bool {
        !name.is_empty() && self.0.iter().any(|text| declares(text, name))
    }

    fn have_method(&self, name: &str) -> bool {
        self.0.iter().any(|text| text.contains(&format!(" {name}(")))
    }
}

/// The type whose constructor is given the argument at `column`.
fn constructed(line: &str, column: usize) -> Option<&str> {
    let end = line.char_indices().nth(column.checked_sub(1)?)?.0;
    let mut depth = 0;
    let (opening, _) = line[..end].char_indices().rev().find(|&(_, symbol)| {
        depth += i32::from(symbol == ')') - i32::from(symbol == '(');
        depth < 0
    })?;
    let written = line[..opening].rsplit_once("new ").filter(|(_, it)| !it.contains(')'))?.1;
    let name = written.split('<').next()?.trim();
    name.rsplit('.').next().filter(|name| name.chars().all(char::is_alphanumeric))
}

fn declares(source: &str, name: &str) -> bool {
    ["class", "struct", "enum"].iter().any(|keyword| {
        let opening = format!("{keyword} {name}");
        source.split(&opening).skip(1).any(|rest| !rest.starts_with(char::is_alphanumeric))
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::super::diagnostics::Diagnostics;
    use super::{StandIns, parameter_counts};

    #[rstest]
    #[case(
        "CS0117: 'Mathf' does not contain a definition for 'PerlinNoise'",
        Some("Mathf.PerlinNoise")
    )]
    #[case("CS1061: 'List<int>' does not contain a definition for 'Lenght'", None)]
    #[case("CS1061: 'List<Mathf>' does not contain a definition for 'Lenght'", None)]
    #[case("CS0103: The name 'Physics2D' does not exist in the current context", Some("Physics2D"))]
    #[case("CS0103: The name 'cell' does not exist in the current context", None)]
    #[case("CS0103: The name 'Helper' does not exist in the current context", None)]
    #[case("CS0103: The name 'Mathf' does not exist in the current context", None)]
    #[case("CS0246: The type or namespace name 'Ray2D' could not be found", Some("Ray2D"))]
    #[case("CS0246: The type or namespace name 'List<>' could not be found", None)]
    #[case("CS1501: No overload for method 'Sqrt' takes 2 arguments", Some("Sqrt(...)"))]
    #[case("CS0019: Operator '+' cannot be applied to operands of type 'bool' and 'int'", None)]
    #[case("CS1002: ; expected", None)]
    fn only_what_unity_might_have_is_put_down_to_the_stand_ins(
        #[case] error: &str,
        #[case] lack: Option<&str>,
    ) {
        let errors = Diagnostics::parse(format!("A (1).cs(1,1): error {error}"));
        let stand_ins = StandIns(vec!["public struct Mathf { float Sqrt(float f); }"]);
        let found = stand_ins
            .lack(&errors.errors[0], "Physics2D.Raycast(cell.x, Helper(), Mathf.Sqrt(1, 2));");
        assert_eq!(found.as_deref(), lack);
    }

    #[rstest]
    #[case("Comparer", "new Queue<int, float>(Of(1), x)", Some("new Queue(Comparer)"))]
    #[case("double", "new Queue<int, float>(Of(1), x)", None)]
    #[case("Comparer", "new Queue<int>(1).Add(Of(1), x)", None)]
    #[case("Comparer", "new Other<int, float>(Of(1), x)", None)]
    fn a_constructor_may_have_other_forms_in_unity(
        #[case] given: &str,
        #[case] line: &str,
        #[case] lack: Option<&str>,
    ) {
        let error = format!("A.cs(1,30): error CS1503: Argument 2: cannot convert from '{given}'");
        let found =
            StandIns(vec!["class Queue<T>"]).lack(&Diagnostics::parse(error).errors[0], line);
        assert_eq!(found.as_deref(), lack);
    }

    #[test]
    fn a_misspelling_is_told_the_name() {
        let stand_ins = StandIns(vec!["public struct Vector2Int {\npublic float magnitude => 1;"]);
        let lacks = ["Vector2Int.Magnitude", "Vector2int", "Vector2Int.Length", "Rect.Magnitude"];
        let meant = [Some("magnitude"), Some("Vector2Int"), None, None];
        assert_eq!(lacks.map(|lack| stand_ins.likely_meant(lack)), meant);
    }

    #[test]
    fn parameters_are_counted_in_declarations_alone() {
        let source = "// static void Create(int a)\n static void Create(Dictionary<int, int> a,\n\
                      out bool[,] b, bool log = false) { Create(1); X.Create(2); }";
        assert_eq!(parameter_counts(source, "Create"), [2]);
    }
}
