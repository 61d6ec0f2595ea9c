//! Drives the real program in throwaway folders, with a file for each feature.

#[cfg(unix)]
mod browser;
mod case_files;
#[cfg(unix)]
mod ci;
mod class;
#[cfg(target_os = "linux")]
mod containment;
mod courses;
mod custom;
mod enemy_suite;
mod failures;
#[cfg(target_os = "linux")]
mod gradescope;
mod grid_suite;
mod guides;
mod handouts;
mod hidden;
mod intake;
mod languages;
mod leg_suite;
mod libraries;
mod limits;
mod lms;
#[cfg(unix)]
mod machine;
mod navtree_suite;
mod outside_data;
mod oversize;
mod patterns;
mod plain_text;
mod play;
mod reruns;
mod right_solutions;
mod scenarios;
mod schemas;
mod search_suite;
mod shards;
mod shrinking;
mod stored;
mod student;
mod support;
mod watching;
