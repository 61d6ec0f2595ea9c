//! A file for each command: its arguments, and what it does with them.

mod check;
mod grade;
mod new;
mod report;
mod snapshot;
mod solve;

pub(crate) use check::Check;
pub(crate) use grade::Grade;
pub(crate) use new::New;
pub(crate) use report::Report;
pub(crate) use snapshot::Snapshot;
pub(crate) use solve::Solve;

#[derive(Clone, Copy, clap::ValueEnum)]
enum TableOrJson {
    Table,
    Json,
}
