//! A countdown that runs only when it is asked to.

/// In seconds. It keeps rounding from adding a tick to a whole number of them.
const NOISE: f64 = 1e-5;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Timer {
    left: f64,
}

impl Timer {
    pub(super) fn of(seconds: f32) -> Self {
        Self { left: seconds.into() }
    }

    pub(super) fn runs_out(&mut self, dt: f32) -> bool {
        self.left -= f64::from(dt);
        self.left <= NOISE
    }
}
