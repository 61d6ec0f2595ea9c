//! Writes the Rust that joins a student's function to the ABI.
//!
//! An adapter takes a pointer to a function of the declared types, so it can be compiled once, with
//! the SDK. Only one that needs a type of the starter's is compiled with each submission.

use heck::ToSnakeCase;
use pathgrade_harness::interface::{
    Answer, Callback, Function, Home, Interface, Object, Passing, Role, Shape,
};

use super::convert::{list, path, read, read_next, type_name, with, write, write_list};

/// The SDK's module of adapters.
const MODULE: &str = "__adapters";
const IMPORTS: &str = "use ::pathgrade_sdk::glue::*;";

/// Appended to the SDK's root.
pub(super) fn shared(interface: &Interface) -> String {
    let functions = interface.functions.iter().filter(|function| !needs_the_starter(function));
    let adapters: String = functions.map(|it| adapter(it, interface) + "\n").collect();
    format!("\nextern crate self as pathgrade_sdk;\npub mod {MODULE} {{\n{IMPORTS}\n{adapters}}}\n")
}

/// One line, which makes a `glue::Function` of the student's. Their items are under `student`.
pub(super) fn line(function: &Function, interface: &Interface) -> String {
    let closure = closure(function, interface);
    let call = format!("adapt_{}({closure})", plain_name(function));
    match needs_the_starter(function) {
        true => format!("{{ {IMPORTS} {} {call} }}", adapter(function, interface)),
        false => format!("::pathgrade_sdk::{MODULE}::{call}"),
    }
}

/// It calls the student's function, so any signature that the call converts to will do.
fn closure(function: &Function, interface: &Interface) -> String {
    let state = match interface.constructor() {
        Some(constructor) => {
            let unused = given(constructor).map(|(_, of)| format!("glue::unused::<{of}>()"));
            format!("state.made_by(|| {}({}))", path_of(constructor, interface), list(unused))
        }
        None => "state.or_default()".to_owned(),
    };
    let arguments = function.parameters.iter().enumerate().map(|(at, it)| match it.role {
        Role::State => state.clone(),
        _ => format!("p{at}"),
    });
    let call = format!("{}({})", path_of(function, interface), list(arguments));
    let body = match &function.answer {
        Answer::State => format!("state.set({call})"),
        Answer::Nothing => format!("{{ {call}; }}"),
        // The student may lend a list that the state holds.
        Answer::Data(Shape::List { length: None, .. })
            if function.takes_state() && !needs_the_starter(function) =>
        {
            format!("{call}.to_vec()")
        }
        Answer::Data(_) => call,
    };
    format!("|state, {}| {body}", list(given(function).map(|(at, _)| format!("p{at}"))))
}

fn path_of(function: &Function, interface: &Interface) -> String {
    match interface.state.as_ref().filter(|_| function.is_method) {
        Some(state) => format!("student::{}::{}", state.name, function.name),
        None => format!("student::{}", function.name),
    }
}

fn adapter(function: &Function, interface: &Interface) -> String {
    let (mut opening, mut steps) = (String::new(), String::new());
    let mut arguments = Vec::new();
    for (at, parameter) in function.parameters.iter().enumerate() {
        let (value, lent) = match &parameter.role {
            Role::State if interface.constructor().is_some() => continue,
            Role::State => {
                steps += &format!("if ({}) {{ state.clear(); }} ", read_next(&Shape::Bool));
                continue;
            }
            Role::Data(shape, Passing::Owned) => (read_next(shape), format!("p{at}")),
            Role::Data(shape, Passing::Borrowed) => (read_next(shape), format!("&p{at}")),
            Role::Data(shape, _) => (read_next(shape), format!("p{at}.as_ref()")),
            Role::Callback(callback) => {
                (format!("|{}| {}", parameters(callback), ask(callback, "host")), format!("&p{at}"))
            }
            Role::Object(Object { name, methods: None, .. }) => {
                opening +=
                    &format!("let made{at} = by_hand::{}(&given, host); ", name.to_snake_case());
                (format!("made{at}"), format!("&p{at}"))
            }
            Role::Object(object) => (served(object), format!("&p{at}")),
        };
        steps += &format!("let p{at} = {value}; ");
        arguments.push(lent);
    }
    let call = format!("student(state, {})", list(arguments.into_iter()));
    let (returned, answer) = match &function.answer {
        Answer::Data(shape) => (type_name(shape), with(&format!("&{call}"), write(shape))),
        // The last case's state goes first, so that it does not count against this one's memory.
        Answer::State => ("()".to_owned(), format!("state.clear(); {call}; Value::Nil")),
        Answer::Nothing => ("()".to_owned(), format!("{call}; Value::Nil")),
    };
    format!(
        "pub fn adapt_{}(student: fn(&mut State, {}) -> {returned}) -> Function {{ \
         Box::new(move |given, state, host| {{ {opening}let mut rest = given.into_iter(); {steps}{answer} }}) }}",
        plain_name(function),
        list(given(function).map(|(_, of)| of)),
    )
}

/// The place and the type of each parameter but the state. A list is lent as a `&Vec`, which the
/// student's function can take as that or as a slice.
fn given(function: &Function) -> impl Iterator<Item = (usize, String)> {
    function.parameters.iter().enumerate().filter_map(|(at, parameter)| {
        let of = match &parameter.role {
            Role::State => return None,
            Role::Data(Shape::Optional(inner), Passing::BorrowedIfPresent) => {
                format!("Option<&{}>", type_name(inner))
            }
            Role::Data(shape, Passing::Owned) => type_name(shape),
            Role::Data(shape, _) => format!("&{}", type_name(shape)),
            Role::Callback(Callback { parameters, answer, .. }) => {
                format!(
                    "&dyn Fn({}) -> {}",
                    list(parameters.iter().map(type_name)),
                    type_name(answer)
                )
            }
            Role::Object(object) => format!("&dyn {}", path(&object.name, object.home)),
        };
        Some((at, of))
    })
}

/// A value whose methods ask the grader.
fn served(Object { name, home, methods }: &Object) -> String {
    let (mut constants, mut bodies) = (Vec::new(), String::new());
    for method in methods.iter().flatten() {
        let body = if method.parameters.is_empty() {
            constants.push(&method.answer);
            format!("self.{}.clone()", constants.len())
        } else {
            ask(method, "self.0")
        };
        let (name, answer) = (&method.name, type_name(&method.answer));
        bodies += &format!("fn {name}(&self, {}) -> {answer} {{ {body} }} ", parameters(method));
    }
    format!(
        "{{ struct Served<'a>(Host<'a>, {}); impl {} for Served<'_> {{ {bodies}}} Served(host, {}) }}",
        list(constants.iter().copied().map(type_name)),
        path(name, *home),
        list(constants.iter().copied().map(read_next)),
    )
}

fn parameters(callback: &Callback) -> String {
    let parameters = callback.parameters.iter().enumerate();
    list(parameters.map(|(at, shape)| format!("a{at}: {}", type_name(shape))))
}

fn ask(Callback { name, parameters, answer, .. }: &Callback, host: &str) -> String {
    let question =
        write_list(parameters.iter().enumerate().map(|(at, it)| (format!("&a{at}"), it)));
    with(&format!("{host}.ask({name:?}, {question})"), read(answer))
}

fn needs_the_starter(function: &Function) -> bool {
    let parts = function.shapes().into_iter().flat_map(Shape::parts);
    let objects = function.parameters.iter().filter_map(|parameter| match &parameter.role {
        Role::Object(object) => Some(object.home),
        _ => None,
    });
    parts.filter_map(|part| Some(part.declared()?.1)).chain(objects).any(|it| it == Home::Starter)
}

fn plain_name(function: &Function) -> &str {
    function.name.trim_start_matches("r#")
}
