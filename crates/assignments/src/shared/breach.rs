//! A broken rule, before its pictures are drawn.

use std::borrow::Cow;

use pathgrade_harness::{Mistake, Panel};

pub(crate) struct Breach<Place> {
    pub rule: Cow<'static, str>,
    pub message: String,
    /// What the pictures point at.
    pub place: Box<Place>,
}

impl<Place: Default> Breach<Place> {
    /// With nothing to point at.
    pub(crate) fn new(rule: &'static str, message: String) -> Self {
        Self::at(Place::default(), rule, message)
    }

    pub(crate) fn at(
        place: impl Into<Place>,
        rule: impl Into<Cow<'static, str>>,
        message: String,
    ) -> Self {
        Self { rule: rule.into(), message, place: Box::new(place.into()) }
    }

    pub(crate) fn with_panels(self, panels: Vec<Panel>) -> Mistake {
        Mistake::new(self.rule, self.message).with_panels(panels)
    }
}
