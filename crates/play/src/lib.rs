//! The playground: a page that shows a student's code at work, and the server behind it.
//!
//! The page holds the scene and sends it whole with each change. The server puts it to the
//! student's library as ordinary cases, and answers with the reports' pictures.
//!
//! This crate is internal to pathgrade, and its interface may change in any release.

mod api;
mod assets;
mod desk;
mod home;
mod http;
mod playground;
mod save;
mod seat;
mod server;
mod views;

pub use playground::Playground;
pub use server::Server;
