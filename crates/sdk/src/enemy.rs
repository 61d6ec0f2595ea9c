//! What an enemy is told, and what it answers. The enemy itself is the student's own type.

use crate::Vec3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Species {
    Pooka,
    /// Slower, and breathes fire.
    Fygar,
}

/// What an enemy knows from the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EnemySpawn {
    pub species: Species,
    /// The node that it stands on.
    pub node: usize,
    /// The node of the central cave, at the foot of the shaft.
    pub cave: usize,
    pub shaft_top: Vec3,
    /// Where the run along the surface ends.
    pub border: Vec3,
}

/// What an enemy senses at the start of a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Senses {
    /// The length of the tick, in seconds.
    pub dt: f32,
    /// Where the enemy is. Trust this, and not where it last asked to go.
    pub position: Vec3,
    /// Whether its body overlaps soil.
    pub in_soil: bool,
    pub player: Vec3,
    /// True for one tick at each stroke of the player's pump.
    pub pumped: bool,
    /// True for the one tick in which a rock lands on it.
    pub hit_by_rock: bool,
    /// Whether every other enemy is gone. Once true, it stays true.
    pub is_last: bool,
}

/// What an enemy does in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EnemyAction {
    /// Its state, after this tick's change if there was one.
    pub state: EnemyState,
    /// Where it moves to. To stand still, give [`Senses::position`].
    pub position: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EnemyState {
    /// Walks along random links.
    Wander,
    /// A ghost that has not met soil yet.
    GhostEntering,
    /// A ghost that is looking for a node to come out at.
    GhostExiting,
    /// About to look for a path to the player.
    Planning,
    /// Follows that path.
    Pursuing,
    /// The last enemy, on a path to the central cave.
    EscapeWalking,
    /// The last enemy, which found no path, on a straight line to the central cave.
    EscapeGhosting,
    /// Goes up the shaft.
    Climbing,
    /// Goes from the top of the shaft to the border.
    Running,
    Escaped,
    /// A Fygar's warning of fire.
    Flashing,
    Breathing,
    Inflated,
    Popped,
    Squashed,
}

/// What a random number is for. Each purpose has a sequence of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// Which link to wander along.
    Link,
    /// How long to wander.
    Wander,
    /// How long to follow a path.
    Pursuit,
    /// How long until a Fygar's next fire.
    Fire,
}

/// The NavTree, its search and the dice. The tree has at least one node, and may gain nodes and
/// links between ticks. A method that is given a node panics if there is no such node.
pub trait EnemyWorld {
    #[track_caller]
    fn position(&self, node: usize) -> Vec3;

    /// The nodes that are linked to `node`, lowest first.
    #[track_caller]
    fn links(&self, node: usize) -> Vec<usize>;

    /// The node nearest to `point`, whatever soil is between them.
    fn nearest(&self, point: Vec3) -> usize;

    /// A shortest path, with both of its ends.
    #[track_caller]
    fn find_path(&self, from: usize, to: usize) -> Option<Vec<usize>>;

    /// The next number of this purpose: at least 0, and under 1.
    fn random(&self, purpose: Draw) -> f32;
}
