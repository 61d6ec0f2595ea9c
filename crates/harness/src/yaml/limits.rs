//! Measures a text before it is loaded: serde_yaml holds all of it in memory, at about a hundred
//! bytes for each word, before any limit of its own applies.

use std::collections::HashMap;
use std::hint::black_box;

use super::events::{self, Anchor, Event};

/// Counted after aliases are expanded.
pub(super) const MAX_VALUES: usize = 2_000_000;
/// So much text counts as one more value.
pub(super) const TEXT_BYTES_A_VALUE: usize = 16;
const MAX_OPEN_BRACKETS: usize = 500;
/// serde_yaml's own.
const MAX_DEPTH: usize = 128;
pub(super) const TOO_DEEP: &str = "it is nested over 128 deep, or an alias holds itself";

/// Roughly what loading takes: serde_yaml's list of events, and the parts of a tree.
const EVENT_BYTES: usize = 96;
const VALUE_BYTES: usize = 80;
const MAPPING_BYTES: usize = 400;

/// The line and the cause.
pub(super) type Refusal = (Option<usize>, String);

pub(super) fn check(text: &str) -> Result<(), Refusal> {
    check_brackets(text)?;
    // Without an alias, a short text cannot be large.
    if text.len() < 1 << 16 && !text.contains('*') {
        return Ok(());
    }
    let mut tally = Tally::default();
    events::each(text, |event, line| tally.count(event).map_err(|cause| (Some(line), cause)))?;
    // Running out of memory later would abort the program without a word about the file.
    let needed = tally.memory_bytes() + text.len();
    black_box(&mut Vec::<u8>::new()).try_reserve_exact(needed).map_err(|_| {
        let mib = needed >> 20;
        (None, format!("reading it takes about {mib} MiB of memory, which is not free; split it"))
    })
}

/// The line on which a list under a key at the top has more than `most` items, without loading any.
pub(crate) fn line_past_items(text: &str, most: usize) -> Option<usize> {
    if text.len() <= most || check_brackets(text).is_err() {
        return None;
    }
    let mut tally = Tally::default();
    let counted = events::each(text, |event, line| {
        // Loading reports any other fault.
        tally.count(event).map_err(|_| None)?;
        match &tally.open[..] {
            [_, list, ..] if !list.is_mapping && list.children > most => Err(Some(line)),
            _ => Ok(()),
        }
    });
    counted.err()?
}

pub(super) fn too_many_values() -> String {
    format!("the file expands to over {MAX_VALUES} values")
}

/// The parser's time grows with the square of the nesting, before its own limit applies.
fn check_brackets(text: &str) -> Result<(), Refusal> {
    let mut open = 0_usize;
    for (line, number) in text.lines().zip(1..) {
        for byte in line.bytes() {
            match byte {
                b'[' | b'{' => open += 1,
                b']' | b'}' => open = open.saturating_sub(1),
                _ => {}
            }
            if open > MAX_OPEN_BRACKETS {
                return Err((Some(number), format!("over {MAX_OPEN_BRACKETS} brackets are open")));
            }
        }
    }
    Ok(())
}

#[derive(Default)]
struct Tally {
    events: usize,
    total: Size,
    open: Vec<Collection>,
    /// `None` while what the anchor names is still open.
    anchors: HashMap<Anchor, Option<Size>>,
}

/// With aliases expanded.
#[derive(Clone, Copy, Default)]
struct Size {
    values: usize,
    tree_bytes: usize,
}

struct Collection {
    is_mapping: bool,
    children: usize,
    anchor: Option<Anchor>,
    total_before: Size,
}

impl Tally {
    fn count(&mut self, event: Event) -> Result<(), String> {
        self.events += 1;
        match event {
            Event::Scalar { bytes, anchor } => {
                let size = Size {
                    values: 1 + bytes / TEXT_BYTES_A_VALUE,
                    tree_bytes: VALUE_BYTES + bytes,
                };
                self.anchors.extend(anchor.map(|name| (name, Some(size))));
                self.add_child(size);
            }
            Event::Alias(name) => {
                let named = name.and_then(|name| self.anchors.get(&name).copied());
                // serde_yaml stops at an unknown anchor, and says so.
                self.add_child(named.unwrap_or(Some(Size::default())).ok_or(TOO_DEEP)?);
            }
            Event::Start { .. } if self.open.len() == MAX_DEPTH => return Err(TOO_DEEP.into()),
            Event::Start { is_mapping, anchor } => {
                self.anchors.extend(anchor.clone().map(|name| (name, None)));
                let total_before = self.total;
                let tree_bytes = if is_mapping { MAPPING_BYTES } else { VALUE_BYTES };
                self.add_child(Size { values: 1, tree_bytes });
                self.open.push(Collection { is_mapping, children: 0, anchor, total_before });
            }
            Event::End => {
                if let Some(Collection { anchor: Some(name), total_before, .. }) = self.open.pop() {
                    let values = self.total.values - total_before.values;
                    let tree_bytes = self.total.tree_bytes - total_before.tree_bytes;
                    self.anchors.insert(name, Some(Size { values, tree_bytes }));
                }
            }
        }
        if self.total.values > MAX_VALUES { Err(too_many_values()) } else { Ok(()) }
    }

    /// A key is no value, though its text counts.
    fn add_child(&mut self, size: Size) {
        let is_key = self.open.last_mut().is_some_and(|parent| {
            parent.children += 1;
            parent.is_mapping && parent.children % 2 == 1
        });
        self.total.values += size.values.saturating_sub(is_key.into());
        self.total.tree_bytes += size.tree_bytes;
    }

    /// The most is held while a fault's line is looked for: the events, the tree and a copy of it.
    fn memory_bytes(&self) -> usize {
        let event_text_bytes = self.events * 32;
        self.events.next_power_of_two() * EVENT_BYTES + event_text_bytes + 2 * self.total.tree_bytes
    }
}

#[cfg(test)]
mod tests {
    use super::check;

    #[test]
    fn the_limit_on_values_is_exact_and_counts_no_key() {
        // The mapping, a list of 999, and a list of 1,998 copies of that and `more` numbers.
        let text = |more| {
            let (row, copies) = ("0,".repeat(999), "*row,".repeat(1998));
            format!("a: &row [{row}]\nb: [{copies}{}]", "0,".repeat(more))
        };
        assert_eq!(check(&text(998)), Ok(()));
        assert_eq!(
            check(&text(999)),
            Err((Some(2), "the file expands to over 2000000 values".into()))
        );
    }
}
