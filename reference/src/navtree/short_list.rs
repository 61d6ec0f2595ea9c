//! A list that needs no memory of its own while it is short.

use std::ops::Deref;

/// In a large tree, following a `Vec`'s pointer is a second wait for memory. This spares it.
#[derive(Clone, Debug)]
pub(super) enum ShortList<T, const ROOM: usize> {
    Short { length: u8, items: [T; ROOM] },
    Long(Vec<T>),
}

impl<T: Copy + Default, const ROOM: usize> ShortList<T, ROOM> {
    pub(super) fn new() -> Self {
        Self::Short { length: 0, items: [T::default(); ROOM] }
    }

    pub(super) fn push(&mut self, item: T) {
        match self {
            Self::Short { length, items } if usize::from(*length) < ROOM => {
                items[usize::from(*length)] = item;
                *length += 1;
            }
            Self::Short { items, .. } => *self = Self::Long([&items[..], &[item]].concat()),
            Self::Long(items) => items.push(item),
        }
    }
}

impl<T, const ROOM: usize> Deref for ShortList<T, ROOM> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        match self {
            Self::Short { length, items } => &items[..usize::from(*length)],
            Self::Long(items) => items,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_keeps_its_items_as_it_outgrows_its_room() {
        let mut list = super::ShortList::<u32, 3>::new();
        for item in 1..=6 {
            list.push(item);
            assert_eq!(*list, Vec::from_iter(1..=item));
        }
    }
}
