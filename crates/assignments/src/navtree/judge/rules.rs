//! The rules, in the handout's words.

use crate::navtree::picture::Marks;

/// With what to draw of it.
pub(crate) type Breach = crate::shared::Breach<Box<Marks>>;

pub(crate) const ANSWERED: &str = "Every call gets one answer, of the type in its signature.";
pub(crate) const BOUNDS: &str = "A point outside the bounds is refused. Their lower faces are inside, and their upper faces \
     are outside.";
pub(crate) const SPACING: &str =
    "A point nearer than the spacing to any node, in whatever chunk, is refused.";
pub(crate) const ACCEPTED: &str =
    "A point is accepted if it is inside the bounds and no node is nearer than the spacing.";
pub(crate) const LOCAL: &str = "An addition sweeps only between nodes: one in the chunk that was joined, the other in that \
     chunk or a neighbour. A refusal sweeps nothing.";
pub(crate) const NEW_LINKS: &str = "A new node is linked to each node of its chunk and the 26 neighbours to which the sweep is \
     clear.";
pub(crate) const OLD_LINKS: &str = "The older nodes of the chunk that was joined are linked again too, since soil may have \
     gone.";
pub(crate) const NO_FAR_LINKS: &str = "Nodes further apart than neighbouring chunks never link, and chunks do not wrap round the \
     map.";
pub(crate) const NO_BLOCKED_LINKS: &str = "A pair is linked only if its sweep is clear.";
pub(crate) const SYMMETRIC: &str = "A link is listed at both of its ends.";
pub(crate) const LISTED_ONCE: &str =
    "A node lists each of its links once, and each leads to another node.";
pub(crate) const LINK_LENGTH: &str = "A link's length is the distance between its ends.";
pub(crate) const NEAREST: &str = "`nearest` gives the nearest node anywhere in the tree, and `None` only if the tree is \
     empty.";
pub(crate) const PATH_ENDS: &str = "A path runs from the node nearest the start to the node nearest the goal, and includes \
     both.";
pub(crate) const PATH_ON_LINKS: &str =
    "Each node of a path is linked to the next, and none comes twice.";
pub(crate) const SHORTEST: &str = "A path is a shortest one, by the sum of its links' lengths.";
pub(crate) const NO_PATH: &str = "`find_path` gives `None` exactly when the tree is empty or no links lead from the one node \
     to the other.";
