//! What the leg's kinds share in the playground: frames for their handles, and the whole leg.

use pathgrade_harness::live::{Frame, Handle, LiveView, Replay};
use pathgrade_harness::{Figure, Role};

use super::given::GivenLeg;
use super::kinematics::{Angles, along};
use super::numbers::shown;
use super::sketch::Sketch;
use super::window::Window;

const POINTS_OF_AN_ARC: u8 = 8;
/// The radius of an angle's arc, as a share of the shorter link.
const ARC_RADIUS: f64 = 0.16;

/// For `[x, y]` in pixels.
pub(super) fn in_pixels() -> Frame {
    let mut frame = Frame::plain(1.0);
    frame.axes[1].scale = -1.0;
    frame
}

pub(super) fn in_cells(window: Window) -> Frame {
    let [first, pitch] = [0.5, 1.0].map(|cells| window.point(cells, cells));
    let [first, pitch] = [first, pitch].map(|[x, y]| [x as f32, -y as f32]);
    Frame::of_cells(first, pitch)
}

/// With a handle on the hip, and with `angles` in words if there are any.
pub(super) fn view_of(figures: Vec<Figure>, angles: Option<Angles>) -> LiveView {
    let mut view = LiveView::of(figures);
    view.editor.handles.push(Handle::point("leg/hip", in_pixels()));
    view.replay = angles.map(|angles| Replay::still(in_words(angles)));
    view
}

pub(super) fn in_words([q1, q2]: Angles) -> String {
    let both =
        |angle: f64| format!("{} rad ({}°)", shown(angle), shown(angle.to_degrees().round()));
    format!("q1 = {}, q2 = {}", both(q1), both(q2))
}

impl Sketch {
    /// The links in a `look`, with their servos, cranks and rods, and an arc for each angle.
    pub(super) fn whole_leg(
        &mut self,
        (role, legend): (Role, &str),
        leg: &GivenLeg,
        angles: Angles,
    ) {
        if !angles.iter().all(|angle| angle.abs() < 1e3) {
            return;
        }
        for drive @ [servo, tip, _] in leg.drives(angles) {
            self.line(Role::Solid, "crank and rod", drive);
            self.dot(Role::Solid, "servo", servo);
            self.dot(Role::Guide, "", tip);
        }
        let (joints, [q1, q2]) = (leg.joints(angles), angles);
        self.pose(role, legend, joints);
        let radius = ARC_RADIUS * leg.links()[0].min(leg.links()[1]);
        for (centre, from, turn) in [(joints[0], 0.0, q1), (joints[1], q1, q2)] {
            let at = |step| from + turn * f64::from(step) / f64::from(POINTS_OF_AN_ARC);
            let arc = (0..=POINTS_OF_AN_ARC).map(|step| along(centre, radius, at(step)));
            self.line(Role::Noted, "angle", [centre].into_iter().chain(arc));
        }
        let degrees = |angle: f64| shown(angle.to_degrees().round());
        // The second servo is to the right of the hip.
        self.label(along(joints[0], -3.5 * radius, 0.0), format!("q1 {}°", degrees(q1)));
        self.label(along(joints[1], radius, q1), format!("q2 {}°", degrees(q2)));
    }
}
