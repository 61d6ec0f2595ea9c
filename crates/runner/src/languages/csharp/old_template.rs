//! Knows a file that was written for other signatures than today's.

use super::code::Code;
use super::outline::{Form, Parameter, outline};
use crate::language::{Binding, LocalFunction, Source};

/// What the 2021 grid needs in order to build, so that its `Create` is graded.
pub(super) const CONNECTIVITY: &str = "public enum GridConnectivity { FourWay, EightWay }";

/// For a file from an older template, what its author and the staff are told.
pub(super) fn notice(source: &Source, binding: &Binding) -> Option<String> {
    let text = source.files.get(&source.main)?;
    let (templates, functions): (Vec<&str>, Vec<_>) = outdated(text, binding).unzip();
    let all = |part: fn(&LocalFunction) -> &str| {
        Vec::from_iter(functions.iter().map(|it| part(it))).join("` and `")
    };
    Some(format!(
        "The file is from the course's {} template, so `{}` cannot be called and earns no points. \
         The current signature is `{}`.",
        templates.first()?,
        all(|it| &it.local),
        all(|it| &it.signature)
    ))
}

/// The functions that the file has in an older form and in none that is taken, with their templates.
pub(super) fn outdated<'a>(
    text: &str,
    binding: &'a Binding,
) -> impl Iterator<Item = (&'a str, &'a LocalFunction)> {
    binding.functions.iter().filter_map(move |function| {
        let older = &binding.in_dialect(function)?.older;
        let template_of = |form: &Vec<Parameter>| {
            let own = types(form);
            let is_in_it = |run: Vec<&str>| (0..own.len()).any(|at| own[at..].starts_with(&run));
            let found = older
                .iter()
                .find(|it| is_in_it(types(&parameters_of(&format!("void F({})", it.parameters)))));
            found.map(|it| &*it.template)
        };
        let alike = forms(text, |name| name.eq_ignore_ascii_case(&function.local));
        let mut named = forms(text, |name| name == function.local).into_iter();
        let has_current =
            named.any(|it| template_of(&it).is_none() && has_as_many(&it, binding, function));
        Some((alike.iter().find_map(template_of).filter(|_| !has_current)?, function))
    })
}

/// Whether the file declares the function, and never with as many parameters as it may have.
pub(super) fn has_other_signature(text: &str, binding: &Binding, function: &LocalFunction) -> bool {
    let named = forms(text, |name| name == function.local);
    !named.is_empty() && !named.iter().any(|form| has_as_many(form, binding, function))
}

fn has_as_many(form: &[Parameter], binding: &Binding, function: &LocalFunction) -> bool {
    let others = binding.in_dialect(function).into_iter().flat_map(|it| &it.also_taken);
    others.chain([&function.signature]).any(|signature| {
        let extra = form.get(parameters_of(signature).len()..);
        extra.is_some_and(|extra| extra.iter().all(|it| it.is_optional))
    })
}

/// Of those that a call must give.
fn types(form: &[Parameter]) -> Vec<&str> {
    form.iter().filter(|it| !it.is_optional).map(|it| &*it.of_type).collect()
}

fn parameters_of(signature: &str) -> Vec<Parameter> {
    forms(&format!("{signature};"), |_| true).pop().unwrap_or_default()
}

fn forms(text: &str, is_named: impl Fn(&str) -> bool) -> Vec<Vec<Parameter>> {
    let named = outline(&Code::new(text)).into_iter().filter(|it| is_named(&it.name));
    let parameters = |form| if let Form::Method(list) = form { Some(list) } else { None };
    named.filter_map(|it| parameters(it.form)).collect()
}
