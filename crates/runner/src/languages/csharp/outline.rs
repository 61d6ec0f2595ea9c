//! The types and members that a C# file declares. Their bodies are not read.

use std::ops::Range;

use super::code::{Code, is_word};

const TYPE_KEYWORDS: [&str; 5] = ["class", "struct", "interface", "enum", "record"];
#[rustfmt::skip]
const MODIFIERS: [&str; 16] = [
    "public", "private", "protected", "internal", "static", "readonly", "override", "virtual",
    "abstract", "sealed", "new", "unsafe", "async", "partial", "ref", "delegate",
];
#[rustfmt::skip]
const ALIASES: [(&str, &str); 8] = [
    ("Int32", "int"), ("Int64", "long"), ("Single", "float"), ("Double", "double"),
    ("Boolean", "bool"), ("String", "string"), ("out", "ref"), ("in", "ref"),
];
/// These bound the work on a file that no one would write by hand.
const DEEPEST: usize = 32;
const LONGEST_HEAD: usize = 32;

pub(super) struct Declaration<'a> {
    /// The namespaces and types around it, outermost first.
    pub path: Vec<&'a str>,
    /// An operator's is its symbol or its type, and an indexer's is `this`.
    pub name: String,
    pub form: Form,
    /// The tokens before its name.
    pub head: Vec<&'a str>,
    /// In bytes, with the comments before it.
    pub span: Range<usize>,
}

pub(super) enum Form {
    Type {
        type_parameters: usize,
    },
    /// Or a constructor, an operator, an indexer or a delegate.
    Method(Vec<Parameter>),
    Field,
    Property,
}

pub(super) struct Parameter {
    /// Without namespaces or spaces.
    pub of_type: String,
    pub is_optional: bool,
    pub is_this: bool,
}

impl Declaration<'_> {
    pub(super) fn is(&self, keyword: &str) -> bool {
        self.head.contains(&keyword)
    }

    pub(super) fn is_type(&self) -> bool {
        matches!(self.form, Form::Type { .. }) || self.is("delegate")
    }

    /// The innermost type or namespace around it.
    pub(super) fn owner(&self) -> &str {
        self.path.last().unwrap_or(&"")
    }
}

/// A type comes before its members.
pub(super) fn outline<'a>(code: &Code<'a>) -> Vec<Declaration<'a>> {
    let mut reader = Reader { code, found: Vec::new() };
    reader.scope(0..code.tokens.len(), Vec::new());
    reader.found
}

struct Reader<'c, 'a> {
    code: &'c Code<'a>,
    found: Vec<Declaration<'a>>,
}

impl<'a> Reader<'_, 'a> {
    fn scope(&mut self, mut tokens: Range<usize>, mut path: Vec<&'a str>) {
        let code = self.code;
        while !tokens.is_empty() && path.len() < DEEPEST {
            let first = tokens.start;
            while code.at(tokens.start) == "[" {
                tokens.start = code.after_group(tokens.start);
            }
            let (head, end) = self.extent(tokens.clone());
            tokens.start = end.max(first + 1);
            let body = (code.at(head.end) == "{").then(|| head.end + 1..code.after_group(head.end));
            let body = body.map(|body| body.start..body.end - 1);
            let span = self.end_of_token_before(first)..self.end_of_token_before(end);
            let names = self.names(head.clone());
            if code.at(head.start) == "namespace" && is_word(code.at(head.start + 1)) {
                let parts = head.skip(1).map(|index| code.at(index)).filter(|it| is_word(it));
                let inner = path.iter().copied().chain(parts).collect();
                match body {
                    Some(body) => self.scope(body, inner),
                    None => path = inner,
                }
                continue;
            }
            for (at, name, form) in names {
                let before =
                    (head.start..at).take(LONGEST_HEAD).map(|index| code.at(index)).collect();
                let (path, span) = (path.clone(), span.clone());
                let declaration = Declaration { path, name, form, head: before, span };
                let has_members =
                    matches!(declaration.form, Form::Type { .. }) && !declaration.is("enum");
                let inner = [&declaration.path[..], &[code.at(at)]].concat();
                self.found.push(declaration);
                if let Some(body) = body.clone().filter(|_| has_members) {
                    self.scope(body, inner);
                }
            }
        }
    }

    /// What stands before the first declaration's body or value, and the index after its end.
    fn extent(&self, tokens: Range<usize>) -> (Range<usize>, usize) {
        let code = self.code;
        let is_operator =
            |index| (tokens.start..index).take(LONGEST_HEAD).any(|it| code.at(it) == "operator");
        let (mut index, mut head_end) = (tokens.start, None);
        while index < tokens.end {
            let next = code.after_group(index);
            match code.at(index) {
                ";" => return (tokens.start..head_end.unwrap_or(index), next),
                "{" if head_end.is_none() && code.at(next) != "=" => {
                    return (tokens.start..index, next);
                }
                "{" | "=>" => _ = head_end.get_or_insert(index),
                "=" if head_end.is_none() && !is_operator(index) => head_end = Some(index),
                _ => {}
            }
            index = next;
        }
        (tokens.start..tokens.start, tokens.end)
    }

    /// What the head declares, each with the index of its name.
    fn names(&self, head: Range<usize>) -> Vec<(usize, String, Form)> {
        let code = self.code;
        let named = |index, form| (index, code.at(index).to_owned(), form);
        let (mut fields, mut angles, mut index) = (Vec::new(), 0, head.start);
        while index < head.end {
            let (token, next) = (code.at(index), code.at(index + 1));
            let method = (token == "(" && index > head.start && angles == 0)
                .then(|| code.name_ending_at(index - 1))
                .flatten()
                .filter(|&name| !MODIFIERS.contains(&code.at(name)));
            match (token, method) {
                ("using" | "namespace", _) => return Vec::new(),
                _ if TYPE_KEYWORDS.contains(&token) && !TYPE_KEYWORDS.contains(&next) => {
                    let list = (index + 2..head.end).map(|index| code.at(index));
                    let list = list.take_while(|it| code.at(index + 2) == "<" && *it != ">");
                    let type_parameters = list.filter(|it| ["<", ","].contains(it)).count();
                    return vec![named(index + 1, Form::Type { type_parameters })];
                }
                ("operator", _) => {
                    let list = (index..head.end).find(|&it| code.at(it) == "(").unwrap_or(head.end);
                    let name = format!("operator {}", self.type_name(index + 1..list));
                    return vec![(index + 1, name, self.method(list))];
                }
                ("this", _) if next == "[" => return vec![named(index, self.method(index + 1))],
                (_, Some(name)) => return vec![named(name, self.method(index))],
                ("<", _) => angles += 1,
                (">", _) => angles -= 1,
                _ if angles == 0 && is_word(token) && (next == "," || index + 1 == head.end) => {
                    let is_property = ["{", "=>"].contains(&next);
                    fields
                        .push(named(index, if is_property { Form::Property } else { Form::Field }));
                }
                _ => {}
            }
            index = code.after_group(index);
        }
        fields
    }

    fn method(&self, opening: usize) -> Form {
        let code = self.code;
        let closing = code.after_group(opening).saturating_sub(1);
        let (mut parameters, mut index) = (Vec::new(), opening + 1);
        while index < closing {
            while code.at(index) == "[" {
                index = code.after_group(index);
            }
            let (start, mut angles, mut default) = (index, 0, None);
            while index < closing && (code.at(index) != "," || angles > 0) {
                angles += i32::from(code.at(index) == "<") - i32::from(code.at(index) == ">");
                default = default.or((code.at(index) == "=").then_some(index));
                index = code.after_group(index);
            }
            parameters.push(Parameter {
                of_type: self.type_name(start..default.unwrap_or(index) - 1),
                is_optional: default.is_some(),
                is_this: code.at(start) == "this",
            });
            index += 1;
        }
        Form::Method(parameters)
    }

    /// The same for all the ways to write a type that cannot be overloads of each other.
    fn type_name(&self, tokens: Range<usize>) -> String {
        let code = self.code;
        let is_qualifier = |&index: &usize| [".", ":"].contains(&code.at(index + 1));
        let words = tokens.filter(|index| !is_qualifier(index)).map(|index| code.at(index));
        let kept = words.filter(|word| ![".", ":", "this", "params"].contains(word));
        kept.map(|word| ALIASES.iter().find(|it| it.0 == word).map_or(word, |it| it.1)).collect()
    }

    fn end_of_token_before(&self, index: usize) -> usize {
        let token = index.checked_sub(1).and_then(|index| self.code.tokens.get(index));
        token.map_or(0, |token| token.start + token.text.len())
    }
}

#[cfg(test)]
mod tests {
    use super::{Code, outline};

    #[test]
    fn a_file_that_is_cut_off_anywhere_is_read_as_far_as_it_goes() {
        let text = "namespace A.B { class C<T> { char c = '\\é'; [X] (int, T) F([In] T a, int b = 1) \
                    => $\"{a}é\"; T this[int i] { get; } = 1; bool operator ==(C a, C b) { } } }";
        let count = |end: usize| outline(&Code::new(&text[..end])).len();
        assert_eq!(text.char_indices().map(|(end, _)| count(end)).max(), Some(5));
    }
}
