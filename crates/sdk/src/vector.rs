//! Points in the plane and in space. x points right and y points up.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// A point or an offset in world units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

impl Vec2 {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

/// A point or an offset in integer units: thousandths of a world unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct IVec2 {
    pub x: i32,
    pub y: i32,
}

impl IVec2 {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

/// A point or an offset in space, in world units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Vec3 {
    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }

    /// `[x, y, z]`, for work that is the same on each axis.
    #[inline]
    pub const fn to_array(self) -> [f32; 3] {
        [self.x, self.y, self.z]
    }

    /// The length of the straight line to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        let Self { x, y, z } = self - other;
        (x * x + y * y + z * z).sqrt()
    }

    /// The point `step` along the straight line to `target`, or `target` itself if that is nearer.
    #[inline]
    pub fn towards(self, target: Self, step: f32) -> Self {
        let distance = self.distance(target);
        if distance <= step { target } else { self + (target - self) * (step / distance) }
    }
}

impl From<[f32; 3]> for Vec3 {
    #[inline]
    fn from([x, y, z]: [f32; 3]) -> Self {
        Self { x, y, z }
    }
}

/// Gives a vector `+`, `-` and scaling. An overflow is reported at the caller's line.
macro_rules! arithmetic {
    ($vector:ident of $scalar:ty: $($axis:ident),+) => {
        impl Add for $vector {
            type Output = Self;
            #[inline]
            #[track_caller]
            fn add(self, other: Self) -> Self {
                Self { $($axis: self.$axis + other.$axis),+ }
            }
        }

        impl Sub for $vector {
            type Output = Self;
            #[inline]
            #[track_caller]
            fn sub(self, other: Self) -> Self {
                Self { $($axis: self.$axis - other.$axis),+ }
            }
        }

        impl Mul<$scalar> for $vector {
            type Output = Self;
            #[inline]
            #[track_caller]
            fn mul(self, factor: $scalar) -> Self {
                Self { $($axis: self.$axis * factor),+ }
            }
        }

        impl Neg for $vector {
            type Output = Self;
            #[inline]
            #[track_caller]
            fn neg(self) -> Self {
                Self { $($axis: -self.$axis),+ }
            }
        }

        impl AddAssign for $vector {
            #[inline]
            #[track_caller]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl SubAssign for $vector {
            #[inline]
            #[track_caller]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    };
}

arithmetic!(Vec2 of f32: x, y);
arithmetic!(IVec2 of i32: x, y);
arithmetic!(Vec3 of f32: x, y, z);
