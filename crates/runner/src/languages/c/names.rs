//! The names that C and C++ give to what an interface declares.

use heck::{ToShoutySnakeCase, ToSnakeCase};
use pathgrade_harness::interface::{Choice, Function, Home, Interface, Record};

pub(super) const C_HANDOUT: &str = "handout-c.md";
pub(super) const CPP_HANDOUT: &str = "handout-cpp.md";

/// Of either language, with the macros that look like plain names.
const KEYWORDS: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch char \
    class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit \
    continue decltype default delete do double dynamic_cast else enum errno explicit export extern \
    false float for friend goto if inline int linux long mutable namespace new noexcept not not_eq \
    nullptr operator or or_eq private protected public register reinterpret_cast requires restrict \
    return short signed sizeof static static_assert static_cast std stderr stdin stdout struct switch \
    template this thread_local throw true try typedef typeid typename typeof union unix unsigned \
    using virtual void volatile while xor xor_eq AUTHOR EOF NULL TODO";
/// What `pathgrade.h` and the commonest standard headers declare outside any type.
const TAKEN: &str = "abort abs calloc convert div exit free index main malloc rand random realloc \
    remove rename select system time graph_neighbours graph_position grid_get grid_new grid_set \
    point_in_polygon search_complete search_in_progress search_initialization_error search_partial \
    segments_intersect EXIT_FAILURE EXIT_SUCCESS SEARCH_COMPLETE SEARCH_IN_PROGRESS \
    SEARCH_INITIALIZATION_ERROR SEARCH_PARTIAL SIZE_MAX";
const HEADERS_TYPES: &str = "CostFn Direction Grid IVec2 NodeList Polygon SearchGraph SearchRequest \
    SearchResult SearchStatus Vec2";
const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

/// How values are passed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// With pointers and plain structs. C++ can be written so too.
    C,
    /// With the standard library's types, and a class.
    Cpp,
}

fn is_among(words: &str, name: &str) -> bool {
    words.split(' ').any(|word| word == name)
}

/// Of a parameter, a field or a method.
pub(super) fn identifier(declared: &str) -> String {
    let name = declared.trim_start_matches("r#");
    format!("{name}{}", if is_among(KEYWORDS, name) { "_" } else { "" })
}

fn global(declared: &str) -> String {
    identifier(declared) + if is_among(TAKEN, declared) { "_" } else { "" }
}

/// Of a type that the student's file declares. A variant's fields are a type too.
pub(super) fn own_type(declared: &str) -> String {
    let name = declared.replace("::", "");
    if is_among(HEADERS_TYPES, &name) { format!("My{name}") } else { identifier(&name) }
}

pub(super) fn state(interface: &Interface) -> String {
    interface.state.as_ref().map_or("void".to_owned(), |state| own_type(&state.name))
}

/// Of a part of a tuple.
pub(super) fn ordinal(at: usize) -> String {
    ORDINALS.get(at).map_or_else(|| format!("part{}", at + 1), |&word| word.to_owned())
}

pub(super) fn field(record: &Record, at: usize) -> String {
    match &*record.fields[at].0 {
        "0" if record.fields.len() == 1 => "value".to_owned(),
        name if name.starts_with(|c: char| c.is_ascii_digit()) => ordinal(at),
        name => identifier(name),
    }
}

/// In C, the member of an enum's struct that holds a variant's fields, beside its `kind`.
pub(super) fn payload(variant: &str) -> String {
    format!("as_{}", variant.to_snake_case())
}

pub(super) fn variant_type(choice: &Choice, variant: &str) -> String {
    own_type(&format!("{}{variant}", choice.name))
}

impl Style {
    /// Students of C++ who are given the handout for C get the signatures that it describes.
    pub(super) fn of(is_cpp: bool, handout_part: Option<&str>) -> Self {
        if is_cpp && handout_part != Some(C_HANDOUT) { Self::Cpp } else { Self::C }
    }

    pub(super) fn function(self, function: &Function, interface: &Interface) -> String {
        let prefixed = |name: &str| {
            let name = name.trim_start_matches("r#");
            global(&format!("{}_{name}", state(interface).to_snake_case()))
        };
        match (self, function.is_constructor(), function.is_method) {
            (Self::C, true, _) => prefixed("init"),
            (Self::C, _, true) => prefixed(&function.name),
            (Self::Cpp, true, _) => state(interface),
            (Self::Cpp, _, true) => identifier(&function.name),
            _ => global(&function.name),
        }
    }

    /// Such as `DIRECTION_UP`, `SEARCH_COMPLETE` and `Turn::Left`.
    pub(super) fn variant(self, choice: &Choice, variant: &str) -> String {
        let of = own_type(&choice.name);
        match (choice.home, self) {
            (Home::Sdk, _) if is_among(HEADERS_TYPES, &choice.name) => {
                format!("{}{variant}", choice.name.trim_end_matches("Result"))
                    .to_shouty_snake_case()
            }
            (_, Self::C) => global(&format!("{of}_{variant}").to_shouty_snake_case()),
            _ if choice.has_fields() => variant_type(choice, variant),
            _ => format!("{of}::{}", identifier(variant)),
        }
    }
}
