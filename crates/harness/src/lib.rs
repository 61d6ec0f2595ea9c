//! What every assignment shares: the [`Kind`] trait, suites, snapshots, scoring and results.
//!
//! This crate knows no geometry and starts no process. It is internal to pathgrade, and its
//! interface may change in any release.

mod assignment;
mod case;
mod case_file;
pub mod data;
mod error;
mod figure;
pub mod files;
mod generated;
mod kind;
mod language;
mod library;
mod limits;
mod points;
mod question;
mod random;
mod result;
pub mod schema;
mod size;
pub mod snapshot;
mod suite;
pub mod yaml;

pub use assignment::{Assignment, Function, Optimisation, Reference, Registry};
pub use case::{Case, CaseInfo, Origin, Visibility, WrittenCase};
pub use case_file::{COMMON_KEYS, case_file_schema, read_case_file, read_case_file_at};
pub use error::{Flaw, InputError, Step, check_version, did_you_mean};
pub use figure::{Figure, Form, Layer, Motion, Role};
pub use files::Folder;
pub use kind::{Kind, Mistake, Panel, Solution};
pub use language::{Binding, Language, Spelling};
pub use library::{CallFailure, FailureCause, Host, Library, PlainCall};
pub use limits::Limits;
pub use points::Points;
pub use question::{AnswerKey, AnyKind, Question};
pub use random::Random;
pub use result::{Adjustment, Change, Identity, Kept, Marking, Submitted};
pub use result::{Audience, NoPseudonyms, Protection, Provenance};
pub use result::{
    CaseResult, Cause, ClassTable, Failure, FailureGroup, Finding, Lesson, Outcome, PassRate,
    Patterns, Row, Shrunk, Status, SubmissionResult, TopicScore, Verdict, Verification,
};
pub use result::{Checkup, Facility, Presence};
pub use size::Size;
pub use suite::{CompileCheck, Suite, Topic};
