//! A timer that may fire on any tick of a short span.

use super::leeway::UseLeeway;

/// The share of a tick by which a sum of many ticks may be off in `f32`.
const ROUNDING: f32 = 0.05;

/// In ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Timer {
    pub elapsed: u32,
    pub due: u32,
    earliest: u32,
    latest: u32,
}

impl Timer {
    pub(super) fn of(seconds: f32, dt: f32) -> Self {
        let ticks = |nudge: f32| (seconds / dt + nudge).ceil() as u32;
        let (earliest, latest) = (ticks(-ROUNDING) - 1, ticks(ROUNDING) + 1);
        Self { elapsed: 0, due: ticks(-1e-4), earliest, latest }
    }

    /// The ticks on which a pause begins and ends may be counted or not.
    pub(super) fn suspend(&mut self) {
        self.earliest = self.earliest.saturating_sub(1);
        self.latest += 1;
    }

    pub(super) fn runs_out(&mut self, use_leeway: UseLeeway<'_>) -> bool {
        self.elapsed += 1;
        let has_choice = (self.earliest..self.latest).contains(&self.elapsed);
        (self.elapsed >= self.due) != (has_choice && use_leeway())
    }
}
