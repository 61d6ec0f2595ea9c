//! Draws a [`Figure`] as SVG. `web/figure.css` gives each role its look.

use std::ops::Range;

use maud::{Markup, PreEscaped, html};
use pathgrade_harness::live::LiveFigure;
use pathgrade_harness::{CaseFault, Figure, Form, Layer, Motion, Role};

use crate::text::text;
use crate::words::key;

const STYLE: &str = include_str!("../web/figure.css");
/// The fills that tell roles apart without colour, each on a tile of 28 page units.
const HATCHES: [(Role, &str); 5] = [
    (Role::Noted, "M7 7h0M21 21h0"),
    (Role::Best, "M0 14h28"),
    (Role::Theirs, "M14 0v28"),
    (Role::Extra, "M0 0l28 28M28 0l-28 28"),
    (Role::Missing, "M-7 7l14-14M0 28l28-28M21 35l14-14"),
];
const LARGEST_DOT: i32 = 18;
/// The playground shows a figure at about twice the size.
const LARGEST_LIVE_DOT: i32 = 10;

/// The style and the fills that figures need. A page includes them once, in its body.
pub fn assets() -> String {
    let assets = html! {
        style { (PreEscaped(STYLE)) }
        svg.hatches aria-hidden="true" {
            @for (role, path) in HATCHES {
                pattern #{ "hatch-" (key(role)) } .(key(role))
                    width="28" height="28" patternUnits="userSpaceOnUse" {
                    rect width="28" height="28" {}
                    path d=(path) {}
                }
            }
        }
    };
    assets.into_string()
}

/// A `<figure>` with its title and key, for a page that has the [`assets`].
pub fn html(figure: &Figure) -> String {
    svg_with_key(figure, &[], LARGEST_DOT).into_string()
}

/// The same for the playground, whose page shows each `.timed` group during its moments.
pub fn live_html(figure: &LiveFigure) -> String {
    svg_with_key(&figure.still, &figure.timed, LARGEST_LIVE_DOT).into_string()
}

/// A report does without a figure that cannot be drawn.
pub(crate) fn markup(figure: &Figure) -> Markup {
    CaseFault::catch("a picture", || svg_with_key(figure, &[], LARGEST_DOT)).unwrap_or_default()
}

fn svg_with_key(figure: &Figure, timed: &[(Range<usize>, Figure)], largest_dot: i32) -> Markup {
    let [width, height] = figure.size().map(|side| side.max(1));
    let radius = dot_radius(figure).min(largest_dot);
    let mut in_key: Vec<&Layer> = Vec::new();
    for layer in figure.all_layers().chain(timed.iter().flat_map(|(_, part)| &part.layers)) {
        if !layer.legend.is_empty() && !in_key.iter().any(|it| it.means_the_same_as(layer)) {
            in_key.push(layer);
        }
    }
    html! {
        figure.drawing {
            figcaption { (text(&figure.title)) }
            svg viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(text(&figure.title)) {
                (layers(figure, radius))
                @for motion in &figure.motions { (moving(motion)) }
                @for (moments, part) in timed {
                    g.timed data-from=(moments.start) data-until=(moments.end) {
                        (layers(part, radius)) (labels(part, radius))
                    }
                }
                (labels(figure, radius))
            }
            ul { @for layer in in_key { li { (swatch(layer)) (text(&layer.legend)) } } }
        }
    }
}

fn layers(figure: &Figure, radius: i32) -> Markup {
    html! { @for layer in &figure.layers { (shapes(layer, &layer.path, radius)) } }
}

fn labels(figure: &Figure, radius: i32) -> Markup {
    html! {
        @for label in &figure.labels {
            text x=(label.x) y=(label.y) dx=(radius) dy=(-radius) { (text(&label.text)) }
        }
    }
}

/// The style sheet shows the still in its place to those who ask for less motion.
fn moving(Motion { still, frames, seconds }: &Motion) -> Markup {
    let glyph = glyph(still.role, LARGEST_DOT);
    let drawn = |frame: &String| match frame.as_str() {
        "" => "M0 0".to_owned(),
        path => path.replace("h0", &glyph),
    };
    let values = frames.iter().map(drawn).collect::<Vec<_>>().join(";");
    // As in `shapes`, this line is told from the others by being hollow.
    let core = (still.form == Form::Line && still.role == Role::Extra).then(|| "core".to_owned());
    html! {
        g.still { (shapes(still, &still.path, LARGEST_DOT)) }
        @for look in [key(still.role)].into_iter().chain(core) {
            path.moving.(key(still.form)).(look) {
                animate attributeName="d" values=(values) dur={ (seconds) "s" }
                    calcMode="discrete" repeatCount="indefinite" {}
            }
        }
    }
}

fn swatch(layer: &Layer) -> Markup {
    let sample = match layer.form {
        Form::Area => "M4 4h76v48h-76z",
        Form::Line => "M6 28h72",
        Form::Dots => "M42 28h0",
    };
    html! { svg viewBox="0 0 84 56" aria-hidden="true" { (shapes(layer, sample, LARGEST_DOT)) } }
}

fn shapes(&Layer { role, form, .. }: &Layer, path: &str, radius: i32) -> Markup {
    html! {
        @match (form, role) {
            // In one path, two that overlap and wind opposite ways would leave a hole.
            (Form::Area, Role::Obstacle) => {
                @for outline in path.split_inclusive('z') { path.area.obstacle d=(outline) {} }
            }
            (Form::Area, _) => path.area.(key(role)) d=(path) {},
            (Form::Line, Role::Extra) => { path.line.extra d=(path) {} path.line.core d=(path) {} }
            (Form::Line, _) => path.line.(key(role)) d=(path) {},
            (Form::Dots, _) => path.dots.(key(role)) d=(path.replace("h0", &glyph(role, radius))) {},
        }
    }
}

/// Smaller where there are many, so that they do not run together.
fn dot_radius(figure: &Figure) -> i32 {
    let dots = figure.layers.iter().filter(|layer| layer.form == Form::Dots);
    let most = dots.map(|layer| layer.path.matches('M').count()).max().unwrap_or(0);
    (160 / most.max(1).isqrt() as i32).clamp(4, LARGEST_DOT)
}

/// A shape for each role, drawn round the current point.
fn glyph(role: Role, r: i32) -> String {
    let d = 2 * r;
    let circle = |r: i32| format!("m-{r} 0a{r} {r} 0 1 0 {0} 0a{r} {r} 0 1 0-{0} 0", 2 * r);
    match role {
        Role::Guide => circle(r / 2),
        Role::Solid | Role::Noted => circle(r),
        Role::Wall => format!("m-{r} 0h{d}m-{r}-{r}v{d}"),
        Role::Obstacle => format!("m0-{r}l{r} {d}h-{d}z"),
        Role::Best => format!("m0-{r}l{r} {r}l-{r} {r}l-{r}-{r}z"),
        Role::Theirs => format!("m-{r}-{r}h{d}v{d}h-{d}z"),
        Role::Extra => format!("m-{r}-{r}l{d} {d}m0-{d}l-{d} {d}"),
        Role::Missing => format!("m0 {r}l{r}-{d}h-{d}z"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moving(look: (Role, Form), frames: &[Vec<[f32; 2]>]) -> String {
        let view = [[0.0; 2], [1000.0; 2]];
        let mut figure = Figure { view, ..Figure::new("", view[0], view[1]) };
        figure.motion(look, "the mover", frames, 2.5);
        html(&figure)
    }

    #[test]
    fn a_motion_has_its_frames_a_still_and_a_place_in_the_key() {
        let page = moving((Role::Theirs, Form::Dots), &[vec![], vec![[5.0, 1000.0]]]);
        let square = "M5 0m-18-18h36v36h-36z";
        assert!(page.contains(&format!(r#"values="M0 0;{square}" dur="2.5s""#)), "{page}");
        assert!(page.contains(&format!(r#""still"><path class="dots theirs" d="{square}""#)));
        assert!(page.contains("the mover</li>"));
    }

    #[test]
    fn a_wrong_line_stays_hollow_as_it_moves() {
        let page = moving((Role::Extra, Form::Line), &[vec![[0.0; 2], [9.0; 2]]]);
        assert!(page.contains("moving line extra") && page.contains("moving line core"), "{page}");
    }
}
