//! The SDK's structs, enums and traits that an assignment gives its students, in C++.
//!
//! They are added to `pathgrade.h` only for an assignment that uses them, so that they take no name
//! from any other.

use pathgrade_harness::interface::{Function, Home, Interface, Object, Role, Shape};

use super::names::Style;
use super::toolchain::{HEADER, SUPPORT_FILES};
use super::types::converter;
use crate::language::{TextFile, comment};

/// What such an assignment's handout, hints and rules quote of Rust, each with its form here.
pub(super) const PHRASES: [(&str, &str); 11] = [
    ("None", "std::nullopt"),
    ("f32", "float"),
    ("f64", "double"),
    ("f32::INFINITY", "INFINITY"),
    ("TAU", "2 * std::numbers::pi"),
    ("SQRT_2", "std::numbers::sqrt2"),
    ("std::f32::consts::SQRT_2", "std::numbers::sqrt2"),
    ("y.atan2(x)", "atan2(y, x)"),
    ("%", "fmod"),
    ("rem_euclid", "a - b * floor(a / b)"),
    (
        "search.find_path(start, goal, &moves, &estimate)",
        "search.find_path(start, goal, moves, estimate)",
    ),
];

impl Style {
    /// Whether the header declares the interface's types, and not the student's file.
    pub(super) fn provides_types(self, interface: &Interface) -> bool {
        let shapes = interface.functions.iter().flat_map(Function::shapes);
        let mut parts = shapes.filter(|it| converter(it).is_none()).flat_map(Shape::parts);
        parts.any(|part| self.is_provided(part))
    }

    /// Whether it is one of the SDK's structs or enums that are declared for each assignment.
    pub(super) fn is_provided(self, shape: &Shape) -> bool {
        self == Self::Cpp
            && converter(shape).is_none()
            && matches!(shape, Shape::Record(_) | Shape::Choice(_))
            && shape.declared().is_some_and(|(_, home)| home == Home::Sdk)
    }

    /// The class and the glue of an object that cannot be written from its declaration.
    pub(super) fn by_hand(self, object: &Object) -> Option<[&'static str; 2]> {
        let text = |ending: &str| {
            let path = format!("by_hand/{}{ending}", object.name);
            SUPPORT_FILES.iter().find(|(name, _)| *name == path).map(|(_, text)| &**text)
        };
        let is_possible = self == Self::Cpp && object.home == Home::Sdk;
        Some([text(".h").filter(|_| is_possible)?, text("_glue.h")?])
    }

    /// [`Self::by_hand`] for each such object of the interface, once.
    pub(super) fn all_by_hand(self, interface: &Interface) -> Vec<[&'static str; 2]> {
        let parameters = interface.functions.iter().flat_map(|it| &it.parameters);
        let mut all = Vec::from_iter(parameters.filter_map(|it| match &it.role {
            Role::Object(object) => self.by_hand(object),
            _ => None,
        }));
        all.sort_unstable();
        all.dedup();
        all
    }

    /// `pathgrade.h`, as this assignment has it.
    pub(super) fn header(self, interface: &Interface) -> TextFile {
        let found = SUPPORT_FILES.iter().find(|(name, _)| name == HEADER);
        let (name, mut text) = found.cloned().expect("the header is embedded");
        if self.provides_types(interface) {
            let mut added = format!(
                "/* ---- This assignment's types. HANDOUT.md says what they mean. ---- */\n\n\
                 #include <compare>\n{}\n",
                self.includes(interface)
            );
            for declared in self.declarations(interface).unwrap_or_default() {
                let advice = comment(&declared.advice, ["/* ", " * ", " */"]);
                added += &format!("{advice}{}\n", declared.text);
            }
            added.extend(self.all_by_hand(interface).iter().map(|[class, _]| format!("{class}\n")));
            text.insert_str(text.rfind("#endif").expect("the header has a guard"), &added);
        }
        (name, text)
    }
}
