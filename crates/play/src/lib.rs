//! The playground: a page that shows a student's code at work, and the server behind it.
//!
//! The page holds a scene or a case's keys, and sends them whole with each change. The server puts them to the
//! student's library as ordinary cases, and answers with the reports' pictures.
//!
//! This crate is internal to pathgrade, and its interface may change in any release.

mod admission;
mod api;
mod assets;
mod board;
mod edited;
mod open_assignment;
mod playground;
mod reply;
mod save;
mod server;
mod views;
mod worker_thread;

pub use playground::Playground;
pub use server::Server;
