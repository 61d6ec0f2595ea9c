//! The C or C++ form of a declared function.

use heck::ToSnakeCase;
use pathgrade_harness::interface::{
    Answer, Callback, Function, Interface, Parameter, Passing, Role, Shape,
};

use super::names::{self, Style};
use super::types::{TEXT, converter, declare, is_lent};

impl Style {
    pub(super) fn signature(
        self,
        function: &Function,
        interface: &Interface,
    ) -> Result<String, String> {
        let (state, mut parameters) = (names::state(interface), Vec::new());
        let declared =
            Vec::from_iter(function.parameters.iter().map(|it| names::identifier(&it.name)));
        // A name that the declaration does not give must differ from all that it does.
        let added = |mut name: String| {
            while declared.contains(&name) {
                name.push('_');
            }
            names::identifier(&name)
        };
        if function.is_constructor() && self == Self::C {
            parameters.push(format!("{state} *{}", added(state.to_snake_case())));
        }
        for (at, Parameter { role, .. }) in function.parameters.iter().enumerate() {
            let is_shared =
                matches!(role, Role::State) && declared[at + 1..].contains(&declared[at]);
            let name = &if is_shared { added(declared[at].clone()) } else { declared[at].clone() };
            parameters.push(match (role, self) {
                (Role::State, Self::Cpp) if function.is_method && at == 0 => continue,
                (Role::State, Self::Cpp) => format!("{state} &{name}"),
                (Role::State, Self::C) => format!("{state} *{name}"),
                (Role::Data(shape, _), Self::Cpp) => declare(&self.passed(shape), name),
                (Role::Data(Shape::List { item, .. }, _), _) => {
                    let count = added(format!("{}_count", name.strip_suffix('s').unwrap_or(name)));
                    format!("{}{name}, int {count}", pointer_to(item))
                }
                (Role::Data(shape, _), _) if is_text(shape) => declare(TEXT, name),
                (Role::Data(Shape::Optional(inner), _), _) => pointer_to(inner) + name,
                (Role::Data(shape, Passing::Owned), _) => declare(&self.type_of(shape), name),
                (Role::Data(shape, _), _) => pointer_to(shape) + name,
                (Role::Callback(callback), Self::Cpp) => {
                    let given =
                        Vec::from_iter(callback.parameters.iter().map(|it| self.type_of(it)));
                    let answer = self.type_of(&callback.answer);
                    format!("const std::function<{answer}({})> &{name}", given.join(", "))
                }
                (Role::Callback(Callback { alias: Some(alias), .. }), _) => {
                    format!("{alias} {name}")
                }
                (Role::Callback(callback), _) => self.callback(callback, &format!("(*{name})")),
                (Role::Object(it), _) if is_lent(&it.name, it.home) => {
                    format!("const {} *{name}", it.name)
                }
                (Role::Object(it), _) if self.by_hand(it).is_some() => {
                    format!("const {} &{name}", it.name)
                }
                (Role::Object(object), _) => return Err(format!("it has no `{}`", object.name)),
            });
        }
        let parameters = match parameters.join(", ") {
            none if none.is_empty() && self == Self::C => "void".to_owned(),
            some => some,
        };
        let head = format!("{}({parameters})", self.function(function, interface));
        Ok(match &function.answer {
            Answer::Data(shape) => declare(&self.type_of(shape), &head),
            Answer::State if self == Self::Cpp => head,
            _ => format!("void {head}"),
        })
    }

    /// Its parameters are `_0`, `_1` and so on.
    pub(super) fn callback(self, callback: &Callback, name: &str) -> String {
        let parameter = |(at, shape)| declare(&self.type_of(shape), &format!("_{at}"));
        let parameters = Vec::from_iter(callback.parameters.iter().enumerate().map(parameter));
        declare(&self.type_of(&callback.answer), &format!("{name}({})", parameters.join(", ")))
    }

    /// In C++, all but the smallest values go by reference.
    fn passed(self, shape: &Shape) -> String {
        let is_small = converter(shape).is_some_and(|it| it != "Polygon")
            || matches!(shape, Shape::Choice(choice) if !choice.has_fields());
        if is_small { self.type_of(shape) } else { format!("const {} &", self.type_of(shape)) }
    }
}

/// Whether it is text, or optional text. In C, both are a pointer to the characters.
pub(super) fn is_text(shape: &Shape) -> bool {
    *shape == Shape::Text || matches!(shape, Shape::Optional(inner) if **inner == Shape::Text)
}

fn pointer_to(shape: &Shape) -> String {
    match shape {
        Shape::Text => format!("{TEXT}const *"),
        _ => format!("const {} *", Style::C.type_of(shape)),
    }
}
