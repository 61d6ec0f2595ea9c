//! A script in the playground: one layer of chunks to dig in, and the whole map in three dimensions.

mod camera;
mod history;
mod tools;

use pathgrade_harness::CaseFault;
use pathgrade_harness::live::{LiveView, Replay, Slider, ViewSettings};

use self::camera::Camera;
use self::history::History;
use super::ask::Reply;
use super::facts::Fact;
use super::script::Script;
use super::space::tidy;

const TURN: &str = "Turn";
const DEGREES_A_TURN: usize = 5;
const USUAL_TURNS: usize = 6;
const SECONDS_AN_ACTION: f32 = 0.25;
const MOST_SECONDS: f32 = 6.0;

pub(super) fn view(
    script: &Script,
    facts: &[Fact],
    replies: Option<&[Reply]>,
    settings: &ViewSettings,
) -> Result<LiveView, CaseFault> {
    let (map, history) = (&script.map, History::of(script, facts, replies)?);
    let (top, most_turns) = (map.chunks[1] - 1, 360 / DEGREES_A_TURN);
    let layer =
        settings.slider(Slider::LAYER, history.focus().map_or(0, |at| map.chunk_of(at)[1]), top);
    let turns = settings.slider(TURN, USUAL_TURNS, most_turns);
    let heights = [layer, layer + 1].map(|wall| map.wall(1, wall) as f32);
    let [floor, ceiling] = heights.map(|y| tidy(y.into()));

    let cameras = [Camera::above(map, layer), Camera::beside(map, layer, turns * DEGREES_A_TURN)];
    let mut editor = tools::editor(heights);
    editor.sliders = vec![
        Slider {
            name: Slider::LAYER,
            most: top,
            value: layer,
            caption: format!("y {floor} to {ceiling} m"),
        },
        Slider {
            name: TURN,
            most: most_turns,
            value: turns,
            caption: format!("{}°", turns * DEGREES_A_TURN),
        },
    ];
    let figures = cameras.iter().map(|camera| history.draw(camera)).collect();
    let History { moments, mistake, .. } = history;
    let seconds = MOST_SECONDS.min(moments.len() as f32 * SECONDS_AN_ACTION);
    let replay = Some(Replay { moments, seconds, is_loop: false, mistake });
    Ok(LiveView { figures, editor, replay, panels: Vec::new() })
}
