//! How version 1 of the ABI carries each declared type. Ready-built libraries rely on all of it.

use heck::ToSnakeCase;
use pathgrade_harness::interface::{Home, Layout, Tag};

/// `fields` are the names of a struct's or a variant's fields.
pub(super) fn layout(home: Home, name: &str, fields: &[&str]) -> Layout {
    match (home, name, fields) {
        (_, _, ["0"]) => Layout::Bare,
        (_, _, ["0", ..]) => Layout::List,
        (Home::Sdk, "NavLink" | "JointLimits" | "JointAngles", _) => Layout::List,
        (Home::Sdk, "LegCell" | "LegPose" | "Foothold", _) => Layout::List,
        (Home::Sdk, "SearchRequest", _) => Layout::Arguments,
        (Home::Sdk, "SearchPath", [_nodes, rest @ ..]) => keys(&[&["path"], rest].concat()),
        _ => keys(fields),
    }
}

fn keys(names: &[&str]) -> Layout {
    Layout::Map(names.iter().map(|&name| name.to_owned()).collect())
}

pub(super) fn tag(home: Home, name: &str) -> Tag {
    match (home, name) {
        (Home::Sdk, "Direction") => Tag::Index,
        (Home::Sdk, "SearchResult") => Tag::Field("status"),
        _ => Tag::Key,
    }
}

pub(super) fn variant_key(home: Home, name: &str) -> String {
    match home {
        Home::Sdk => name.to_snake_case(),
        Home::Starter => name.to_owned(),
    }
}

/// One more than any case allows, which is enough to show what is wrong with an enormous answer.
pub(super) fn longest_list(home: Home, name: &str) -> Option<usize> {
    match (home, name) {
        (Home::Sdk, "SearchPath") => Some((1 << 20) + 1),
        (Home::Sdk, "StepResult::Planned") => Some((1 << 16) + 1),
        _ => None,
    }
}
