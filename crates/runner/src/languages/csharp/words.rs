//! How handouts, hints and rules speak in C# of what the SDK gives an assignment.

use pathgrade_harness::interface::Interface;

use super::names;
use super::provided::Provided;

/// What they quote of Rust, which no declaration says.
const PHRASES: [(&str, &str); 21] = [
    ("None", "null"),
    ("f32", "float"),
    ("f64", "double"),
    ("f32::INFINITY", "Mathf.Infinity"),
    ("TAU", "2 * Mathf.PI"),
    ("SQRT_2", "Mathf.Sqrt(2)"),
    ("std::f32::consts::SQRT_2", "Mathf.Sqrt(2)"),
    ("sin", "Mathf.Sin"),
    ("cos", "Mathf.Cos"),
    ("asin", "Mathf.Asin"),
    ("acos", "Mathf.Acos"),
    ("atan", "Mathf.Atan"),
    ("atan2", "Mathf.Atan2"),
    ("y.atan2(x)", "Mathf.Atan2(y, x)"),
    ("rem_euclid", "Mathf.Repeat"),
    ("knee_limits.min", "kneeLimits.Value.min"),
    ("knee_limits.max", "kneeLimits.Value.max"),
    ("world.random", "world.Random"),
    ("senses.position.distance(point)", "Vector3.Distance(senses.position, point)"),
    (
        "senses.position.towards(target, speed * senses.dt)",
        "Vector3.MoveTowards(senses.position, target, speed * senses.dt)",
    ),
    (
        "search.find_path(start, goal, &moves, &estimate)",
        "search.FindPath(start, goal, moves, estimate)",
    ),
];

/// Each declared name or phrase, with its form here. Of two for one name, the later holds.
pub(super) fn of(interface: &Interface, provided: &Provided<'_>) -> Vec<(String, String)> {
    if provided.is_empty() {
        return Vec::new();
    }
    let mut words = Vec::from(PHRASES.map(|(from, to)| (from.to_owned(), to.to_owned())));
    let methods = provided.objects.iter().flat_map(|it| it.methods.iter().flatten());
    words.extend(methods.map(|it| (it.name.clone(), names::method(it))));
    let fields = provided.records.iter().flat_map(|it| &it.fields).map(|(name, _)| name);
    let parameters = interface.functions.iter().flat_map(|it| &it.parameters).map(|it| &it.name);
    words.extend(fields.chain(parameters).map(|name| (name.clone(), names::parameter(name))));
    for choice in provided.choices.iter().filter(|it| !it.has_fields()) {
        for name in choice.variants.iter().map(|it| &it.name) {
            // Two enums may share a variant's name, so a bare one stays bare.
            words.push((name.clone(), name.clone()));
            words.push((format!("{}::{name}", choice.name), format!("{}.{name}", choice.name)));
        }
    }
    let made = |name: &String| (name.clone(), format!("new {}", names::state(interface)));
    words.extend(interface.constructor().map(|it| made(&it.name)));
    words
}
