//! Komi and scores, which are exact multiples of half a point.

use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize, Serializer};

/// A number of points. Arithmetic saturates, so no value read from outside can overflow it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "f64"))]
#[serde(try_from = "f64")]
pub struct Halves(i32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("points must be a multiple of 0.5, and at most about a billion")]
pub struct NotHalves;

impl Halves {
    pub const fn new(halves: i32) -> Self {
        Self(halves)
    }

    pub const fn whole(points: i32) -> Self {
        Self(points.saturating_mul(2))
    }

    pub const fn halves(self) -> i32 {
        self.0
    }

    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

impl TryFrom<f64> for Halves {
    type Error = NotHalves;

    fn try_from(points: f64) -> Result<Self, NotHalves> {
        // The cast truncates, saturates and turns NaN into 0; none of those survives the way back.
        let nearby = Self((points * 2.0) as i32);
        if nearby.as_f64() == points { Ok(nearby) } else { Err(NotHalves) }
    }
}

impl Add for Halves {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Halves {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Halves {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.as_f64().fmt(formatter)
    }
}

/// A whole number of points is written without a fraction: `15`, not `15.0`.
impl Serialize for Halves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 2 {
            0 => serializer.serialize_i32(self.0 / 2),
            _ => serializer.serialize_f64(self.as_f64()),
        }
    }
}
