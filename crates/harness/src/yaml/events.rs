//! A YAML text as a stream, from the parser that serde_yaml uses, so that both read it alike.

#![allow(unsafe_code)]

use std::ffi::CStr;
use std::mem::MaybeUninit;

use unsafe_libyaml::*;

/// An anchor's name.
pub(super) type Anchor = Vec<u8>;

pub(super) enum Event {
    Scalar { bytes: usize, anchor: Option<Anchor> },
    Start { is_mapping: bool, anchor: Option<Anchor> },
    End,
    Alias(Option<Anchor>),
}

/// Calls `visit` with each event and its line, until it fails or the text stops being YAML.
pub(super) fn each<E>(
    text: &str,
    mut visit: impl FnMut(Event, usize) -> Result<(), E>,
) -> Result<(), E> {
    let (mut parser, mut event) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    let (parser, event) = (parser.as_mut_ptr(), event.as_mut_ptr());
    let mut outcome = Ok(());
    // SAFETY: the parser is initialised first, never moves, and is deleted while `text` still
    // lives. An event is read only after a parse has filled it, and is deleted once.
    unsafe {
        if yaml_parser_initialize(parser).fail {
            return outcome;
        }
        yaml_parser_set_encoding(parser, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(parser, text.as_ptr(), text.len() as u64);
        while outcome.is_ok()
            && yaml_parser_parse(parser, event).ok
            && (*event).type_ != YAML_NO_EVENT
        {
            if let Some(copy) = copy(&*event) {
                outcome = visit(copy, (&*event).start_mark.line as usize + 1);
            }
            yaml_event_delete(event);
        }
        yaml_parser_delete(parser);
    }
    outcome
}

/// # Safety
///
/// `event` must be as the parser filled it.
unsafe fn copy(event: &yaml_event_t) -> Option<Event> {
    // SAFETY: the event's type says which part of its union is set. An anchor is a C string or null.
    unsafe {
        let name =
            |it: *mut u8| (!it.is_null()).then(|| CStr::from_ptr(it.cast()).to_bytes().into());
        let data = &event.data;
        Some(match event.type_ {
            YAML_SCALAR_EVENT => Event::Scalar {
                bytes: data.scalar.length as usize,
                anchor: name(data.scalar.anchor),
            },
            YAML_SEQUENCE_START_EVENT => {
                Event::Start { is_mapping: false, anchor: name(data.sequence_start.anchor) }
            }
            YAML_MAPPING_START_EVENT => {
                Event::Start { is_mapping: true, anchor: name(data.mapping_start.anchor) }
            }
            YAML_SEQUENCE_END_EVENT | YAML_MAPPING_END_EVENT => Event::End,
            YAML_ALIAS_EVENT => Event::Alias(name(data.alias.anchor)),
            _ => return None,
        })
    }
}
