//! Writes the statements that take a plain value from the grader, or give it one.

use pathgrade_harness::interface::{Choice, Layout, Record, Shape};

use super::names::{self, Style};
use super::types::{AXES, converter, declare};

impl Style {
    /// Declares the variable `name`, and fills it.
    pub(super) fn take_new(self, shape: &Shape, name: &str) -> String {
        let declared = declare(&self.type_of(shape), name);
        let zeroed = match self {
            Self::C => format!("{declared}; __builtin_memset(&{name}, 0, sizeof {name}); "),
            Self::Cpp => format!("{declared}{{}}; "),
        };
        zeroed + &self.take(shape, name)
    }

    /// Fills `place`, which is all zeros.
    fn take(self, shape: &Shape, place: &str) -> String {
        let (of, at) = (self.type_of(shape), &counter(place));
        if let Some(converter) = converter(shape) {
            // C has no cast to a struct.
            let cast = if of == converter { String::new() } else { format!("({of})") };
            return format!("{place} = {cast}pathgrade_take_{converter}(); ");
        }
        match (shape, self) {
            (Shape::Optional(inner), Self::C) => format!(
                "if (!pathgrade_take_nil()) {{ {place}.has_value = true; {}}} ",
                self.take(inner, &format!("{place}.value"))
            ),
            (Shape::Optional(inner), Self::Cpp) => format!(
                "if (!pathgrade_take_nil()) {{ {place}.emplace(); {}}} ",
                self.take(inner, &format!("(*{place})"))
            ),
            (Shape::List { item, length: None, .. }, Self::C) => {
                let [items, count] = ["items", "count"].map(|member| format!("{place}.{member}"));
                format!(
                    "{count} = pathgrade_take_count(); {}",
                    self.take_items(item, &items, &count)
                )
            }
            (Shape::List { item, length, .. }, _) => {
                let (count, one) = self.list(place, *length, at);
                let begin = match length {
                    Some(_) => "pathgrade_take_count()".to_owned(),
                    None => format!("{place}.resize(pathgrade_take_count())"),
                };
                format!("{begin}; {}", each(at, &count, &self.take(item, &one)))
            }
            (Shape::Record(record @ Record { layout: Layout::Map(keys), .. }), _) => {
                let fields = keys.iter().zip(self.parts(shape, place)).map(|(key, (of, part))| {
                    format!(
                        "if (pathgrade_take_key({key:?})) {{ {}continue; }} ",
                        self.take(of, &part)
                    )
                });
                let count = record.fields.len().to_string();
                format!("pathgrade_take_count(); {}", each(at, &count, &String::from_iter(fields)))
            }
            (Shape::Tuple { .. } | Shape::Record(_), _) => {
                let begin = if is_bare(shape) { "" } else { "pathgrade_take_count(); " };
                let parts = self.parts(shape, place).into_iter();
                begin.to_owned() + &String::from_iter(parts.map(|(of, part)| self.take(of, &part)))
            }
            (Shape::Choice(choice), _) => {
                let variants = choice.variants.iter().map(|it| {
                    let VariantCode { choose, fields, .. } =
                        self.variant_code(choice, &it.name, place);
                    let fields = it.payload.as_ref().map(|of| self.take(of, &fields));
                    let fields = fields.unwrap_or_default();
                    format!("if (pathgrade_take_key({:?})) {{ {choose}; {fields}}} else ", it.key)
                });
                String::from_iter(variants) + "{} "
            }
            (_, Self::C) => format!("{place} = pathgrade_take_text(); "),
            (_, Self::Cpp) => format!(
                "{{ size_t {at}; const char *pathgrade_start = pathgrade_take_chars(&{at}); \
                 {place}.assign(pathgrade_start, {at}); }} "
            ),
        }
    }

    /// Points `items` at so many values, which last until the next call.
    pub(super) fn take_items(self, item: &Shape, items: &str, count: &str) -> String {
        let (of, at) = (self.type_of(item), &counter(items));
        let fill = each(at, count, &self.take(item, &format!("{items}[{at}]")));
        format!("{items} = ({of} *)pathgrade_borrow({count} * sizeof({of})); {fill}")
    }

    /// `value` is the student's, and may be anything.
    pub(super) fn give(self, shape: &Shape, value: &str) -> String {
        self.cut(shape, value) + &self.give_all(shape, value)
    }

    /// Shortens the lists of a record that are longer than any right answer's.
    fn cut(self, shape: &Shape, value: &str) -> String {
        let Shape::Record(Record { longest_list: Some(longest), .. }) = shape else {
            return String::new();
        };
        let is_vector =
            |of: &Shape| self == Self::Cpp && matches!(of, Shape::List { length: None, .. });
        let lists = self.parts(shape, value).into_iter().filter(|(of, _)| is_vector(of));
        lists
            .map(|(_, it)| format!("if ({it}.size() > {longest}) {it}.resize({longest}); "))
            .collect()
    }

    fn give_all(self, shape: &Shape, value: &str) -> String {
        let at = &counter(value);
        if let Some(converter) = converter(shape) {
            return format!("pathgrade_give_{converter}({value}); ");
        }
        match (shape, self) {
            (Shape::Optional(inner), _) => {
                let call = if self == Self::Cpp { "()" } else { "" };
                let given = self.give(inner, &format!("{value}.value{call}"));
                format!("if ({value}.has_value{call}) {{ {given}}} else pathgrade_give_nil(); ")
            }
            (Shape::List { item, length, .. }, _) => {
                let (count, one) = self.list(value, *length, at);
                let begin = match (self, length) {
                    (Self::C, None) => format!("pathgrade_give_list({count}, {value}.items)"),
                    _ => format!("pathgrade_give_array({count})"),
                };
                format!("{begin}; {}", each(at, &count, &self.give(item, &one)))
            }
            (Shape::Record(Record { layout: Layout::Map(keys), .. }), _) => {
                let fields = keys.iter().zip(self.parts(shape, value)).map(|(key, (of, part))| {
                    format!("pathgrade_give_text({key:?}); {}", self.give(of, &part))
                });
                format!("pathgrade_give_map({}); {}", keys.len(), String::from_iter(fields))
            }
            (Shape::Tuple { .. } | Shape::Record(_), _) => {
                let parts = self.parts(shape, value);
                let begin =
                    (!is_bare(shape)).then(|| format!("pathgrade_give_array({}); ", parts.len()));
                begin
                    .into_iter()
                    .chain(parts.iter().map(|(of, part)| self.give(of, part)))
                    .collect()
            }
            (Shape::Choice(choice), _) => {
                let variants = choice.variants.iter().map(|it| {
                    let VariantCode { is_it, fields, .. } =
                        self.variant_code(choice, &it.name, value);
                    let key = format!("pathgrade_give_text({:?}); ", it.key);
                    let given = it.payload.as_ref().map(|of| self.give(of, &fields));
                    let given = given.map(|given| format!("pathgrade_give_map(1); {key}{given}"));
                    format!("if ({is_it}) {{ {}}} else ", given.unwrap_or(key))
                });
                let why = format!("it gave a value that is no `{}`", self.type_of(shape));
                format!("{}pathgrade_refuse({why:?}); ", String::from_iter(variants))
            }
            (_, Self::C) => format!("pathgrade_give_students_text({value}); "),
            (_, Self::Cpp) => format!("pathgrade_give_chars({value}.data(), {value}.size()); "),
        }
    }

    /// How many items a list has, and the one at `at`.
    fn list(self, list: &str, length: Option<usize>, at: &str) -> (String, String) {
        match self {
            Self::C => (
                length.map_or(format!("{list}.count"), |it| it.to_string()),
                format!("{list}.items[{at}]"),
            ),
            Self::Cpp => (format!("(int){list}.size()"), format!("{list}[{at}]")),
        }
    }

    /// Those of a tuple or a record, each with its place.
    fn parts<'a>(self, shape: &'a Shape, whole: &str) -> Vec<(&'a Shape, String)> {
        let place = |at: usize| match (shape, self) {
            (Shape::Record(record), _) => format!("{whole}.{}", names::field(record, at)),
            (Shape::Tuple { vector: Some(_), .. }, _) => format!("{whole}.{}", AXES[at]),
            (_, Self::C) => format!("{whole}.{}", names::ordinal(at)),
            (_, Self::Cpp) => format!("std::get<{at}>({whole})"),
        };
        let shapes = match shape {
            Shape::Record(record) => record.fields.iter().map(|(_, of)| of).collect(),
            Shape::Tuple { items, .. } => items.iter().collect(),
            _ => Vec::new(),
        };
        shapes.into_iter().enumerate().map(|(at, of)| (of, place(at))).collect()
    }

    fn variant_code(self, choice: &Choice, variant: &str, place: &str) -> VariantCode {
        let name = self.variant(choice, variant);
        if self == Self::Cpp && choice.has_fields() {
            return VariantCode {
                is_it: format!("std::holds_alternative<{name}>({place})"),
                choose: format!("{place} = {name}{{}}"),
                fields: format!("std::get<{name}>({place})"),
            };
        }
        let tag = format!("{place}{}", if choice.has_fields() { ".kind" } else { "" });
        VariantCode {
            is_it: format!("{tag} == {name}"),
            choose: format!("{tag} = {name}"),
            fields: format!("{place}.{}", names::payload(variant)),
        }
    }
}

/// The expressions for one variant of an enum's value.
struct VariantCode {
    is_it: String,
    choose: String,
    fields: String,
}

fn is_bare(shape: &Shape) -> bool {
    matches!(shape, Shape::Record(Record { layout: Layout::Bare, .. }))
}

/// A variable that no loop around `place` has, since a place within another is longer.
fn counter(place: &str) -> String {
    format!("pathgrade_at{}", place.len())
}

fn each(at: &str, count: &str, body: &str) -> String {
    format!("for (int {at} = 0; {at} < {count}; {at}++) {{ {body}}} ")
}
