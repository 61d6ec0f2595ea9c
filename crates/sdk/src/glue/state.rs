use std::any::Any;

/// A value of the student's own type that all of a library's functions share between calls.
#[derive(Default)]
pub struct State(Option<Box<dyn Any>>);

impl State {
    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn set<T: 'static>(&mut self, value: T) {
        self.0 = Some(Box::new(value));
    }

    /// The constructor is never called: it only settles the type.
    pub fn made_by<T: 'static>(&mut self, _constructor: fn() -> T) -> &mut T {
        let kept = self.0.as_mut().and_then(|kept| kept.downcast_mut());
        kept.expect("every case calls the constructor first")
    }

    pub fn or_default<T: Default + 'static>(&mut self) -> &mut T {
        if self.0.is_none() {
            self.set(T::default());
        }
        self.made_by(T::default)
    }
}

/// An argument for a constructor that is never called.
pub fn unused<T>() -> T {
    unreachable!()
}
