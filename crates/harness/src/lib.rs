//! What every assignment shares: the [`Kind`] trait, suites, snapshots, scoring and results.
//!
//! This crate knows no geometry and starts no process. It is internal to pathgrade, and its
//! interface may change in any release.

mod assignment;
mod call;
mod case;
mod case_file;
mod course_code;
pub mod data;
mod dialect;
mod error;
mod fault;
mod fault_records;
mod figure;
pub mod files;
mod generated;
pub mod interface;
mod kind;
mod library;
mod limits;
pub mod live;
mod own_tests;
mod plain_call;
mod points;
mod question;
mod random;
mod result;
pub mod schema;
mod sign;
mod size;
pub mod snapshot;
mod suite;
pub mod text;
mod unmade;
mod writing;
pub mod yaml;

pub use assignment::{Assignment, Optimisation, Reference, Registry};
pub use call::Call;
pub use case::{Case, CaseInfo, Origin, Visibility, WrittenCase};
pub use case_file::{
    COMMON_KEYS, case_file_schema, read_case_file, read_case_file_at, read_usable_cases,
    read_usable_text,
};
pub use course_code::{Callable, CodeFailure, CourseCode};
pub use dialect::{Dialect, DialectFunction};
pub use error::{Flaw, InputError, Step, check_version, did_you_mean, nearest_word};
pub use fault::{CaseFault, Objection};
pub use fault_records::{FaultRecord, FaultRecords, Probe};
pub use figure::{Figure, Form, Layer, Motion, Role};
pub use files::Folder;
pub use kind::{Found, Generate, Generator, Kind, Mistake, Panel, Solution};
pub use library::{CallFailure, FailureCause, Host, Library};
pub use limits::{LanguageSettings, Limits};
pub use own_tests::{KnownFault, OwnCasesSettings, OwnTests, PinnedFaults};
pub use plain_call::{PLAIN_CALLS, PlainCall, Replies, Table};
pub use points::Points;
pub use question::{AnswerKey, AnyKind, Question, case_file_of, case_file_with};
pub use random::{Random, random_from};
pub use result::audience::{Audience, NoPseudonyms};
pub use result::change::Change;
pub use result::checkup::{Checkup, Facility, Presence};
pub use result::class::{ClassTable, Row};
pub use result::decisions::{Adjustment, Attempt, LateDays, ManualPart, Override, Patch};
pub use result::exploration::{Counterexample, Exploration};
pub use result::lesson::Lesson;
pub use result::likely_fault::LikelyFault;
pub use result::marking::{Identity, Kept, Marking, Submitted};
pub use result::mutation::{Fate, Mutation, Slip};
pub use result::outcome::{Cause, Failure, Outcome, Shrunk, Verdict};
pub use result::patterns::{FailureGroup, PassRate, Patterns, Problem, Symptom};
pub use result::provenance::{Protection, Provenance};
pub use result::submission::{CaseResult, Status, SubmissionResult, TopicScore};
pub use result::term::{Term, TermAssignment, TermMark, TermStudent};
pub use result::verification::{Finding, Standing, Verification};
pub use sign::{Likeness, Sign};
pub use size::Size;
pub use suite::{CompileCheck, Suite, Topic};
