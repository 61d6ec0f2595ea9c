//! Writes the code that joins a student's functions to the ABI.
//!
//! It is appended to the student's file, so its line numbers stand and its static functions are in
//! reach. Each function is called and its address is not taken, so any signature that the call
//! converts to will do.

use pathgrade_harness::interface::{Answer, Callback, Function, Interface, Passing, Role, Shape};

use super::diagnostics::GLUE_FILE;
use super::names::{self, Style};
use super::signature::is_text;
use super::types::{TEXT, declare};
use crate::language::LocalFunction;

/// The function at index `i` is on line `i + 1`.
pub(super) fn text(functions: &[&LocalFunction], interface: &Interface, style: Style) -> String {
    let (mut adapters, mut entries) = (String::new(), String::new());
    for (at, LocalFunction { name, .. }) in functions.iter().enumerate() {
        let adapt = format!("pathgrade_adapt_{at}");
        let (callbacks, body) = match interface.function(name) {
            Some(function) => adapter(&adapt, function, interface, style),
            None => {
                (String::new(), format!("pathgrade_answer(); pathgrade_give_text(&({name})[0]);"))
            }
        };
        adapters += &format!("{callbacks}static void {adapt}(void) {{ {body} }}\n");
        entries += &format!("{{\"{name}\", {adapt}}}, ");
    }
    format!(
        "\n#line 1000 \"{GLUE_FILE}\"\n{}#include \"pathgrade_glue.h\"\n{}#line 1\n{adapters}\
         const PathgradeFunction pathgrade_table[] = {{{entries}{{0, 0}}}};\n",
        style.includes(interface),
        String::from_iter(style.all_by_hand(interface).iter().map(|&[_, glue]| glue)),
    )
}

/// The callbacks that it lends the function, and its own statements.
fn adapter(
    own: &str,
    function: &Function,
    interface: &Interface,
    style: Style,
) -> (String, String) {
    let (mut callbacks, mut body) = (String::new(), String::new());
    let mut arguments: Vec<String> = Vec::new();
    let of = names::state(interface);
    let state = format!("{}({of} *)pathgrade_state", if style == Style::Cpp { "*" } else { "" });
    for (at, parameter) in function.parameters.iter().enumerate() {
        let value = format!("pathgrade_{at}");
        let (statements, argument) = match &parameter.role {
            Role::Data(shape, _) if style == Style::Cpp => (style.take_new(shape, &value), value),
            Role::Data(shape, passing) => data_in_c(&value, shape, *passing),
            Role::State if interface.constructor().is_some() => (String::new(), state.clone()),
            Role::State => {
                (format!("if (pathgrade_take_bool()) {{ PATHGRADE_RENEW({of}); }} "), state.clone())
            }
            Role::Callback(callback) => {
                let name = format!("{own}_{at}");
                callbacks += &served(&name, callback, style);
                (String::new(), name)
            }
            Role::Object(object) if style.by_hand(object).is_some() => {
                let (of, earlier) = (&object.name, arguments.join(", "));
                (format!("{of} {value} = pathgrade_lend_{of}({earlier}); "), value)
            }
            Role::Object(object) => {
                (format!("{0} *{value} = pathgrade_take_{0}(); ", object.name), value)
            }
        };
        body += &statements;
        arguments.push(argument);
    }
    let name = style.function(function, interface);
    let callee = match (style, function.is_constructor()) {
        (Style::C, true) => {
            arguments.insert(0, state);
            format!("PATHGRADE_RENEW({of}); {name}")
        }
        (Style::C, false) => name,
        // The last case's state goes first, so that it does not count against this one's memory.
        (Style::Cpp, true) => {
            format!(
                "delete ({of} *)pathgrade_state; pathgrade_state = 0; pathgrade_state = new {of}"
            )
        }
        (Style::Cpp, false) if function.is_method => format!("({}).{name}", arguments.remove(0)),
        // Or a function of the same name in `std` might be chosen.
        (Style::Cpp, false) => format!("::{name}"),
    };
    let call = format!("{callee}({})", arguments.join(", "));
    body += &match &function.answer {
        Answer::Data(shape) => format!(
            "{} = {call}; pathgrade_answer(); {}",
            declare(&style.type_of(shape), "pathgrade_result"),
            style.give(shape, "pathgrade_result"),
        ),
        _ => format!("{call}; pathgrade_answer(); pathgrade_give_nil();"),
    };
    (callbacks, body)
}

/// The statements that read `value`, and how it is passed.
fn data_in_c(value: &str, shape: &Shape, passing: Passing) -> (String, String) {
    let (item, count) = match shape {
        _ if is_text(shape) => {
            let taken =
                format!("{TEXT}{value} = pathgrade_take_nil() ? 0 : pathgrade_take_text(); ");
            return (taken, value.to_owned());
        }
        Shape::List { item, .. } => (&**item, "pathgrade_take_count()"),
        Shape::Optional(item) => (&**item, "!pathgrade_take_nil()"),
        _ if passing == Passing::Owned => {
            return (Style::C.take_new(shape, value), value.to_owned());
        }
        _ => (shape, "1"),
    };
    let statements = format!(
        "int {value}_count = {count}; {} *{value}; {}",
        Style::C.type_of(item),
        Style::C.take_items(item, value, &format!("{value}_count")),
    );
    match shape {
        Shape::List { .. } => (statements, format!("{value}, {value}_count")),
        _ => (statements, format!("{value}_count ? {value} : 0")),
    }
}

fn served(name: &str, callback: &Callback, style: Style) -> String {
    let give = |(at, shape)| style.give(shape, &format!("_{at}"));
    format!(
        "static {} {{ pathgrade_question({}); {}pathgrade_ask(\"{}\", 0, 0); {}return pathgrade_reply; }} ",
        style.callback(callback, name),
        callback.parameters.len(),
        callback.parameters.iter().enumerate().map(give).collect::<String>(),
        callback.name,
        style.take_new(&callback.answer, "pathgrade_reply"),
    )
}
