//! `enemy.score`: the points for some pops.

use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Kind, Library, Mistake, Random, Role, Size, Solution,
};
use pathgrade_reference::enemy::pop_score;
use pathgrade_sdk::Species;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::action::SpeciesName;
use crate::lists::shorter;
use crate::navtree::{triple, within};
use crate::terrain::Point;

const RULE: &str = "A pop scores 200 above y = 11.4, 300 above 0.4, 400 above -10.5, and else 500. \
                    A Fygar scores double if the player's height differs by under 0.75 m.";
const FLOORS: [f32; 3] = [11.4, 0.4, -10.5];
const LEVEL: f32 = 0.75;

pub(super) struct Score;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Pops {
    /// The pops to score.
    pub pops: Vec<Pop>,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Pop {
    /// Of the enemy that pops.
    #[serde(with = "SpeciesName")]
    pub species: Species,
    /// Where the enemy is.
    pub enemy: Point,
    /// Where the player is.
    pub player: Point,
}

impl Pop {
    fn check(&self) -> Result<(), String> {
        let mut coordinates = self.enemy.iter().chain(&self.player);
        coordinates.try_for_each(|&at| within("a coordinate", at, -100.0..=100.0))?;
        let (y, other) = (self.enemy[1], self.player[1]);
        let is_exact = |number: f32| (number * 64.0).fract() == 0.0;
        let is_close = |number: f32, limit: f32| (number - limit).abs() < 0.001;
        let by_floor = FLOORS.iter().any(|&floor| is_close(y, floor)) && !is_exact(y);
        let by_level = is_close((y - other).abs(), LEVEL) && !(is_exact(y) && is_exact(other));
        match by_floor || by_level {
            true => Err("a height is so near a limit that rounding could decide".to_owned()),
            false => Ok(()),
        }
    }

    fn words(&self) -> String {
        let (enemy, player) = (triple(self.enemy), triple(self.player));
        format!("pop_score({:?}, {enemy}, {player})", self.species)
    }
}

impl Kind for Score {
    type Input = Pops;
    type Facts = Vec<i64>;
    type Answer = Vec<i64>;

    fn id(&self) -> &'static str {
        "enemy.score"
    }

    fn normalise(&self, input: Pops, _: &Folder) -> Result<Pops, Flaw> {
        within("the number of `pops`", input.pops.len(), 1..=1000)
            .map_err(|cause| Flaw::new(cause).within("pops"))?;
        for (index, pop) in input.pops.iter().enumerate() {
            pop.check().map_err(|cause| Flaw::new(cause).within(index).within("pops"))?;
        }
        Ok(input)
    }

    fn functions(&self, _: &Pops) -> Vec<&'static str> {
        vec!["pop_score"]
    }

    fn facts(&self, input: &Pops) -> Vec<i64> {
        let score = |pop: &Pop| pop_score(pop.species, pop.enemy.into(), pop.player.into()).into();
        input.pops.iter().map(score).collect()
    }

    fn solution(&self, input: &Pops) -> Solution {
        let scores = self.facts(input);
        let line = |(pop, score): (&Pop, &i64)| format!("{}: {score}\n", pop.words());
        let text = input.pops.iter().zip(&scores).map(line).collect();
        Solution { text, fields: json!({ "scores": scores }) }
    }

    fn ask(&self, input: &Pops, library: &mut dyn Library) -> Result<Vec<i64>, CallFailure> {
        let ask = |pop: &Pop| {
            let arguments = (format!("{:?}", pop.species).to_lowercase(), pop.enemy, pop.player);
            library.call("pop_score", arguments).map_err(|failure| failure.during(pop.words()))
        };
        input.pops.iter().map(ask).collect()
    }

    fn judge(&self, input: &Pops, facts: &Vec<i64>, answer: Vec<i64>) -> Result<(), Mistake> {
        let message = match first_wrong(input, facts, &answer) {
            Some((pop, right, given)) => format!("`{}` gave {given}, not {right}.", pop.words()),
            None if answer == *facts => return Ok(()),
            None => format!("There are {} scores for {} pops.", answer.len(), facts.len()),
        };
        Err(Mistake::new(RULE, message))
    }

    fn draw(&self, input: &Pops, facts: &Vec<i64>, answer: Option<Vec<i64>>) -> Vec<Figure> {
        let wrong = answer.and_then(|answer| first_wrong(input, facts, &answer));
        wrong.map(|(pop, ..)| layers(pop)).into_iter().collect()
    }

    fn generate(&self, random: &mut Random) -> Pops {
        let mut pop = || {
            let y = random.pick(&[1140, 40, -1050]) + random.pick(&[-400, -5, 5, 400]);
            let other = y + random.pick(&[-300, -80, -70, 0, 70, 80, 300]);
            let species = random.pick(&[Species::Pooka, Species::Fygar, Species::Fygar]);
            let [enemy, player] = [y, other].map(|centimetres| {
                let [x, z] = [(); 2].map(|()| random.within(-15..=15) as f32);
                [x, centimetres as f32 / 100.0, z]
            });
            Pop { species, enemy, player }
        };
        Pops { pops: (0..6).map(|_| pop()).collect() }
    }

    fn simpler<'a>(&'a self, input: &'a Pops) -> impl Iterator<Item = Pops> + 'a {
        shorter(&input.pops).map(|pops| Pops { pops })
    }

    fn size(&self, input: &Pops) -> Size {
        Size::of(input.pops.len(), "pop", 1)
    }

    fn junk(&self, input: &Pops) -> Vec<Vec<i64>> {
        let right = self.facts(input);
        vec![Vec::new(), vec![i64::MIN; right.len()], [&right[..], &[200]].concat()]
    }
}

fn first_wrong<'a>(input: &'a Pops, facts: &[i64], answer: &[i64]) -> Option<(&'a Pop, i64, i64)> {
    let all = input.pops.iter().zip(facts).zip(answer);
    all.map(|((pop, &right), &given)| (pop, right, given)).find(|(_, right, given)| right != given)
}

fn layers(pop: &Pop) -> Figure {
    let (y, other) = (pop.enemy[1], pop.player[1]);
    let (low, high) = (y.min(other).min(-14.0), y.max(other).max(14.0));
    let mut figure = Figure::new("The heights of the pop", [0.0, low], [40.0, high]);
    for floor in FLOORS {
        figure.line(Role::Wall, "a layer's floor", [[0.0, floor], [40.0, floor]]);
        figure.label([0.0, floor], format!("y = {floor}"));
    }
    figure.rectangle(Role::Guide, "level with the enemy", [16.0, y - LEVEL], [36.0, y + LEVEL]);
    figure.dot(Role::Theirs, "the enemy", [20.0, y]);
    figure.dot(Role::Obstacle, "the player", [32.0, other]);
    figure
}
