//! The choices that the handout leaves to an enemy.

/// Answers whether to depart from the prompt choice.
pub(in crate::enemy) type UseLeeway<'a> = &'a mut dyn FnMut() -> bool;
