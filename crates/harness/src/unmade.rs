//! Takes the place of a case whose generator or reference failed, so that the others still run.

use std::sync::Arc;

use crate::yaml::Tree;
use crate::{AnswerKey, CaseFault, Figure, Flaw, Objection, Question, Size, Solution};

pub(crate) struct Unmade {
    pub kind: String,
    pub fault: CaseFault,
}

impl Question for Unmade {
    fn kind(&self) -> &str {
        &self.kind
    }

    fn encoded(&self) -> &[u8] {
        &[]
    }

    fn fingerprint(&self) -> String {
        self.fault.to_string()
    }

    fn text(&self) -> String {
        String::new()
    }

    fn functions(&self) -> Vec<&str> {
        Vec::new()
    }

    fn solution(&self) -> Option<Solution> {
        None
    }

    fn size(&self) -> Size {
        Size::of(0, "byte", 0)
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Option<Arc<dyn Question>>> + '_> {
        Box::new(std::iter::empty())
    }

    fn junk(&self) -> Vec<Vec<u8>> {
        Vec::new()
    }

    fn key_from_reference(self: Arc<Self>) -> Option<Arc<dyn AnswerKey>> {
        Some(self)
    }

    fn key_from_facts(self: Arc<Self>, _: &Tree) -> Result<Arc<dyn AnswerKey>, Flaw> {
        Ok(self)
    }
}

impl AnswerKey for Unmade {
    fn question(&self) -> &dyn Question {
        self
    }

    fn fingerprint(&self) -> &str {
        &self.fault.0
    }

    fn facts_text(&self) -> String {
        String::new()
    }

    fn fault(&self) -> Option<&CaseFault> {
        Some(&self.fault)
    }

    fn judge(&self, _: &[u8]) -> Result<(), Objection> {
        Err(self.fault.clone().into())
    }

    fn draw(&self, _: Option<&[u8]>) -> Vec<Figure> {
        Vec::new()
    }
}
