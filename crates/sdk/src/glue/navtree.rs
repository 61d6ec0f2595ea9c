//! Adapters for the `navtree` assignment.
//!
//! Each takes the student's constructor, which settles the type of the tree. Each passes the tree
//! as `&mut`, so that a query may keep buffers in it.

use super::{Function, State};
use crate::data::{FromValue, IntoValue, Value};
use crate::{NavLayout, NavLink, Vec3};

type New<T> = fn(NavLayout) -> T;
type Add<T> = fn(&mut T, Vec3, &dyn Fn(Vec3, Vec3) -> bool) -> bool;

pub fn new_nav_tree<T: 'static>(student: New<T>) -> Function {
    Function::new(move |(layout,), call| {
        // The last case's tree goes first, so that it does not count against this one's memory.
        call.state.set(());
        call.state.set(student(layout));
        Value::Nil
    })
}

pub fn add_node<T: 'static>(_: New<T>, student: Add<T>) -> Function {
    Function::new(move |(point,), call| {
        let host = call.host;
        student(tree(call.state), point, &|from, to| host.ask("can_sweep", (from, to)))
    })
}

pub fn links<T: 'static>(_: New<T>, student: fn(&mut T, usize) -> Vec<NavLink>) -> Function {
    Function::new(move |(node,), call| student(tree(call.state), node))
}

pub fn nearest<T: 'static>(_: New<T>, student: fn(&mut T, Vec3) -> Option<usize>) -> Function {
    Function::new(move |(point,), call| student(tree(call.state), point))
}

pub fn find_path<T: 'static>(
    _: New<T>,
    student: fn(&mut T, Vec3, Vec3) -> Option<Vec<usize>>,
) -> Function {
    Function::new(move |(start, goal), call| student(tree(call.state), start, goal))
}

fn tree<T: 'static>(state: &mut State) -> &mut T {
    state.get().expect("every case calls `new_nav_tree` first")
}

impl FromValue for NavLayout {
    fn from_value(mut value: Value) -> Option<Self> {
        Some(Self {
            min: value.take("min")?,
            max: value.take("max")?,
            chunks: value.take::<(_, _, _)>("chunks")?.into(),
            spacing: value.take("spacing")?,
        })
    }
}

impl IntoValue for NavLink {
    fn into_value(self) -> Value {
        (self.to, self.length).into_value()
    }
}
