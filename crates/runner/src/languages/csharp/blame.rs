//! Tells why C# does not build: a gap in the stand-ins, or the student's mistake.
//!
//! Nothing here knows all of Unity, so a misspelt member looks like a missing one. Such doubt goes
//! to the instructor, since it must never cost a right solution its mark.

use std::collections::BTreeSet;

use super::code::{Code, is_word};
use super::diagnostics::Error;
use super::outline::{Declaration, outline};

/// Not finding one of these means that a `using` is missing, in Unity too.
#[rustfmt::skip]
const EVERYDAY_TYPES: [&str; 14] = [
    "List", "Dictionary", "HashSet", "Queue", "Stack", "IEnumerable", "Math", "MathF", "Console",
    "Array", "Enumerable", "Func", "Action", "Exception",
];
/// On a value of unknown type, these are most likely the class library's.
const EVERYDAY_METHODS: [&str; 7] =
    ["Add", "Contains", "Remove", "Enqueue", "Equals", "ToString", "CompareTo"];
#[rustfmt::skip]
const PRIMITIVES: [&str; 11] = [
    "int", "uint", "long", "ulong", "short", "byte", "float", "double", "decimal", "bool", "string",
];
/// The stand-ins have all of Unity's conversions between these.
const VECTORS: [&str; 5] = ["Vector2", "Vector3", "Vector4", "Vector2Int", "Vector3Int"];
const OF_A_BEHAVIOUR: [&str; 4] = ["transform", "gameObject", "enabled", "tag"];
/// A variable's type cannot be inferred, because of another error.
const CONSEQUENCES: [&str; 3] = ["CS8130", "CS8183", "CS8197"];

/// The line of a `using` that names what does not exist.
pub(super) fn idle_using(error: &Error, source: &str) -> Option<usize> {
    let code = error.line_in(source)?.split("//").next()?.trim();
    let is_directive =
        code.starts_with("using ") && code.find(';') == Some(code.len() - 1) && !code.contains('(');
    (is_directive && ["CS0234", "CS0246", "CS0426"].contains(&&*error.code)).then_some(error.line)
}

pub(super) struct Blame<'a> {
    stand_ins: Vec<Declaration<'a>>,
    code: Code<'a>,
    /// What the student declares.
    own: Vec<Declaration<'a>>,
}

impl<'a> Blame<'a> {
    pub(super) fn new(stand_ins: impl Iterator<Item = &'a str>, source: &'a str) -> Self {
        let code = Code::new(source);
        let stand_ins = stand_ins.flat_map(|text| outline(&Code::new(text))).collect();
        Self { stand_ins, own: outline(&code), code }
    }

    /// What the errors ask of Unity or the course. `None` if any is surely the student's mistake.
    pub(super) fn lacks(&self, errors: &[Error]) -> Option<BTreeSet<String>> {
        let causes = errors.iter().filter(|error| !CONSEQUENCES.contains(&&*error.code));
        let lacks: Option<BTreeSet<String>> = causes.map(|error| self.lack(error)).collect();
        lacks.filter(|lacks| !lacks.is_empty())
    }

    /// The name here that is spelt most like the end of `lack`, if one is close.
    pub(super) fn likely_meant(&self, lack: &str) -> Option<&str> {
        let (owner, name) = lack.rsplit_once('.').unwrap_or(("", lack));
        let is_near = |it: &&Declaration| owner.is_empty() || it.owner() == bare(owner);
        let public = self.stand_ins.iter().filter(|it| it.is("public")).filter(is_near);
        let distance =
            |word: &&str| strsim::osa_distance(&word.to_lowercase(), &name.to_lowercase());
        public
            .map(|it| &*it.name)
            .filter(|word| word.len() > 3 && *word != name && distance(word) < 2)
            .min_by_key(distance)
    }

    fn lack(&self, error: &Error) -> Option<String> {
        let names: Vec<&str> = error.names().collect();
        let [first, second] = [0, 1].map(|index| names.get(index).copied().unwrap_or_default());
        let at = self.code.index_at(error.line, error.column)?;
        let call = |(_, name): (&Declaration, String)| format!("{name}(...)");
        let conversion = || format!("{first} as {second}");
        match &*error.code {
            // A member of a type.
            "CS0117" | "CS1061" | "CS1929" if self.is_stand_in(first) => {
                Some(format!("{first}.{second}"))
            }
            // A member that is hidden here, or cannot be set.
            "CS0122" | "CS0200" | "CS0272" => {
                let (owner, _) = first.split('(').next()?.rsplit_once('.')?;
                let is_open = error.code == "CS0122" || !VECTORS.contains(&owner);
                (self.is_stand_in(owner) && is_open).then(|| format!("access to {first}"))
            }
            // A type in a namespace or a type, and then one on its own.
            "CS0234" | "CS0426" => Some(format!("{second}.{first}")),
            "CS0246" if self.may_be_a_type(bare(first)) => Some(bare(first).to_owned()),
            "CS0103" if self.may_be_in_scope(first, at) => Some(first.to_owned()),
            // A form of a method or a constructor: by its name, and then by one of its arguments.
            "CS1729" if self.is_stand_in(first) => Some(format!("new {first}(...)")),
            "CS1501" | "CS7036" | "CS0121" | "CS0411" | "CS0305" | "CS0308" => {
                self.callee(at).map(call)
            }
            "CS1739" | "CS1744" | "CS1615" | "CS1620" | "CS1660" => {
                self.callee_around(at).map(call)
            }
            "CS1503" if first == "method group" => {
                self.method_group(at).or_else(|| self.callee_around(at)).map(call)
            }
            "CS1503" if self.may_convert(first, second) => Some(conversion()),
            "CS1503" => {
                let (callee, name) = self.callee_around(at)?;
                // Unity has no form that takes a number for anything else, or the reverse.
                let [given, wanted] = [first, second].map(|it| PRIMITIVES.contains(&it));
                let is_plain = if is_unitys(callee) { given || wanted } else { given && wanted };
                (!is_plain).then(|| format!("{name}({first})"))
            }
            // A method as a delegate.
            "CS0123" | "CS0407" => self.method_group(at).map(call),
            "CS0029" | "CS0030" | "CS0266" if self.may_convert(first, second) => Some(conversion()),
            // An interface that a generic type or method demands.
            "CS0311" | "CS0315" if self.is_stand_in(first) => {
                Some(format!("{first} as {}", names.last()?))
            }
            "CS0021" if self.is_stand_in(first) => Some(format!("{first}[...]")),
            "CS1579" if self.is_stand_in(first) => Some(format!("{first}.GetEnumerator")),
            "CS0019" | "CS0023" if names.iter().skip(1).any(|name| self.is_stand_in(name)) => {
                Some(format!("operator {first}"))
            }
            _ => None,
        }
    }

    fn stand_in(&self, written: &str) -> Option<&Declaration<'a>> {
        let is_it = |it: &&Declaration| it.is_type() && it.name == bare(written);
        let is_hidden = written.ends_with(']') || self.own.iter().any(|it| is_it(&it));
        self.stand_ins.iter().find(is_it).filter(|_| !is_hidden)
    }

    fn is_stand_in(&self, written: &str) -> bool {
        self.stand_in(written).is_some()
    }

    fn may_be_a_type(&self, name: &str) -> bool {
        let is_known =
            self.stand_ins.iter().chain(&self.own).any(|it| it.is_type() && it.name == name);
        // That package names its types as C# names its keywords: `float2`, `math`.
        let is_of_mathematics = self.code.find(&["Unity", ".", "Mathematics"]).is_some()
            && (["math", "quaternion"].contains(&name)
                || PRIMITIVES.iter().any(|number| {
                    name.strip_prefix(number).is_some_and(|it| it.starts_with(['2', '3', '4']))
                }));
        is_of_mathematics
            || (name.starts_with(char::is_uppercase)
                && !is_known
                && !EVERYDAY_TYPES.contains(&name))
    }

    /// Whether an unknown name may be a class, or a member that is inherited or imported.
    fn may_be_in_scope(&self, name: &str, at: usize) -> bool {
        let is_behaviour = self.code.find(&[":", "MonoBehaviour"]).is_some();
        let is_borrowed = (is_behaviour || self.imported().next().is_some())
            && name.starts_with(char::is_uppercase)
            && ["(", "<"].contains(&self.code.at(at + 1))
            && !self.own.iter().any(|it| it.name.eq_ignore_ascii_case(name));
        is_borrowed
            || (is_behaviour && OF_A_BEHAVIOUR.contains(&name))
            || (self.code.at(at + 1) == "." && self.may_be_a_type(name))
    }

    /// The stand-ins that are named by `using static`.
    fn imported(&self) -> impl Iterator<Item = &str> {
        let code = &self.code;
        let starts = (0..code.tokens.len())
            .filter(|&index| [code.at(index), code.at(index + 1)] == ["using", "static"]);
        let ends =
            starts.filter_map(|start| (start..code.tokens.len()).find(|&it| code.at(it) == ";"));
        ends.map(|end| code.before(end)).filter(|name| self.is_stand_in(name))
    }

    fn may_convert(&self, from: &str, to: &str) -> bool {
        let Some(source) = self.stand_in(from) else { return false };
        let is_interface =
            bare(to).strip_prefix('I').is_some_and(|rest| rest.starts_with(char::is_uppercase));
        let are_vectors = [from, to].iter().all(|it| VECTORS.contains(&bare(it)));
        let are_unitys = is_unitys(source) && self.stand_in(to).is_some_and(is_unitys);
        (is_interface && !VECTORS.contains(&bare(from))) || (are_unitys && !are_vectors)
    }

    /// The stand-in that is given the argument at `at`.
    fn callee_around(&self, at: usize) -> Option<(&Declaration<'a>, String)> {
        let opening = self.code.opening_around(at).filter(|&it| self.code.at(it) == "(")?;
        self.callee(self.code.name_ending_at(opening.checked_sub(1)?)?)
    }

    /// The stand-in that the dotted name at `at` ends in.
    fn method_group(&self, mut at: usize) -> Option<(&Declaration<'a>, String)> {
        while self.code.at(at + 1) == "." {
            at += 2;
        }
        self.callee(at)
    }

    /// The stand-in that the name at `at` calls, with how to speak of it.
    fn callee(&self, at: usize) -> Option<(&Declaration<'a>, String)> {
        let code = &self.code;
        let (name, mut start) = (code.at(at), at);
        while start > 1 && code.before(start) == "." && is_word(code.at(start - 2)) {
            start -= 2;
        }
        if code.before(start) == "new" || name == "new" {
            // `Rect box = new(...)` has its type before the variable.
            let name = if name == "new" {
                code.at(code.name_ending_at(at.checked_sub(3)?)?)
            } else {
                name
            };
            return Some((self.stand_in(name)?, format!("new {name}")));
        }
        let is_own = self.own.iter().any(|it| it.name == name);
        let receiver = (code.before(at) == ".").then(|| code.before(at - 1));
        let is_its_owner = |owner: &str| match receiver {
            None => !is_own && self.imported().any(|it| it == owner),
            Some(receiver) if self.is_stand_in(receiver) => receiver == owner,
            Some(receiver) => match self.declared_type(receiver) {
                Some(declared) => declared == owner,
                None => !is_own && !EVERYDAY_METHODS.contains(&name),
            },
        };
        let is_on_a_value = receiver.is_some_and(|it| !self.is_stand_in(it));
        let mut named = self.stand_ins.iter().filter(|it| it.name == name && !it.is_type());
        let callee = named.find(|it| {
            !(is_on_a_value && it.is("static"))
                && self.is_stand_in(it.owner())
                && is_its_owner(it.owner())
        })?;
        Some((callee, format!("{}.{name}", callee.owner())))
    }

    /// The type that a variable of this name is given, if the file gives just one.
    fn declared_type(&self, variable: &str) -> Option<&str> {
        let code = &self.code;
        let declared = |at: usize| {
            let is_declared = ["=", ";", ",", ")", "in"].contains(&code.at(at + 1));
            let name = code.name_ending_at(at.checked_sub(1).filter(|_| is_declared)?)?;
            match code.at(name) {
                "var" if code.at(at + 2) == "new" && code.at(at + 4) != "." => {
                    Some(code.at(at + 3))
                }
                name => Some(name).filter(|name| name.starts_with(char::is_uppercase)),
            }
        };
        let uses =
            (0..code.tokens.len()).filter(|&at| is_word(variable) && code.at(at) == variable);
        let types: BTreeSet<&str> = uses.filter_map(declared).collect();
        types.first().copied().filter(|_| types.len() == 1)
    }
}

fn is_unitys(declaration: &Declaration) -> bool {
    declaration.path.first() == Some(&"UnityEngine")
}

/// A type's name without its namespace or its type arguments.
fn bare(written: &str) -> &str {
    let name = written.split('<').next().unwrap_or_default();
    name.rsplit('.').next().unwrap_or_default()
}

#[cfg(test)]
mod tests;
