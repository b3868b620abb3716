//! What a formula computes with.

use std::cmp::Ordering;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::text::signed;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    #[default]
    Number,
    Truth,
    Infinite,
    Letter,
    /// A whole list or word, by its place among those of the inputs.
    List,
}

/// Two plain words, and not an enum with fields, so that it stays in registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Value {
    pub kind: Kind,
    pub(super) bits: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Plus,
    Minus,
    Times,
    Over,
    FloorOver,
    Mod,
}

/// Why two values have no sum, product or order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undefined {
    TooLarge,
    ByZero,
    NotWhole,
    Infinite,
    NotNumbers,
}

impl Sign {
    /// How it is printed.
    pub fn symbol(self) -> &'static str {
        ["or", "and", "=", "≠", "<", "≤", ">", "≥", "+", "−", "·", "/", "//", "mod"][self as usize]
    }

    pub fn compares(self) -> bool {
        (Self::Equal as u8..=Self::AtLeast as u8).contains(&(self as u8))
    }

    fn allows(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            _ => order.is_ge(),
        }
    }
}

/// As an index, a letter or an infinity takes one of the lowest numbers, which are kept free.
const LOWEST_NUMBER_INDEX: i64 = i64::MIN + char::MAX as i64 + 2;

impl Value {
    pub const INFINITY: Self = Self { kind: Kind::Infinite, bits: 1 };
    pub const MINUS_INFINITY: Self = Self { kind: Kind::Infinite, bits: -1 };

    /// True and false count as 1 and 0.
    #[inline]
    pub fn number(self) -> Option<i64> {
        matches!(self.kind, Kind::Number | Kind::Truth).then_some(self.bits)
    }

    /// True and false do not count.
    pub fn strict_number(self) -> Option<i64> {
        (self.kind == Kind::Number).then_some(self.bits)
    }

    pub fn letter(self) -> Option<char> {
        char::from_u32(self.bits as u32).filter(|_| self.kind == Kind::Letter)
    }

    #[inline]
    pub fn is_true(self) -> bool {
        self.bits != 0 || self.number().is_none()
    }

    /// Whether, as an answer, it says that there is no way.
    pub fn is_impossible(self) -> bool {
        self.kind == Kind::Infinite || self == false.into()
    }

    /// As it is typed: `-3`, `inf`.
    pub fn typed(self) -> String {
        match self.letter() {
            Some(letter) => letter.into(),
            None => self.to_string().replace('−', "-").replace('∞', "inf"),
        }
    }

    #[inline]
    pub fn to_index(self) -> Option<i64> {
        match self.kind {
            Kind::Number | Kind::Truth => {
                Some(self.bits).filter(|n| (LOWEST_NUMBER_INDEX..i64::MAX).contains(n))
            }
            Kind::Infinite => Some(if self.bits > 0 { i64::MAX } else { i64::MIN }),
            Kind::Letter => Some(i64::MIN + 1 + self.bits),
            Kind::List => None,
        }
    }

    /// What an index of a cell stands for, which is nearly always that number.
    #[inline]
    pub fn of_index(index: i64) -> Self {
        match index {
            LOWEST_NUMBER_INDEX..i64::MAX => index.into(),
            i64::MAX => Self::INFINITY,
            i64::MIN => Self::MINUS_INFINITY,
            _ => Self { kind: Kind::Letter, bits: index - (i64::MIN + 1) },
        }
    }

    /// For any sign but `and` and `or`, which may not need their right side.
    #[inline(always)]
    pub(super) fn apply(self, sign: Sign, other: Self) -> Result<Self, Undefined> {
        let (Some(a), Some(b)) = (self.number(), other.number()) else {
            return self.apply_beyond_numbers(sign, other);
        };
        let result = match sign {
            Sign::Plus => a.checked_add(b),
            Sign::Minus => a.checked_sub(b),
            Sign::Times => a.checked_mul(b),
            Sign::Over | Sign::FloorOver | Sign::Mod => return divide(a, sign, b).map(Self::from),
            _ => return Ok(sign.allows(a.cmp(&b)).into()),
        };
        result.map(Self::from).ok_or(Undefined::TooLarge)
    }

    fn apply_beyond_numbers(self, sign: Sign, other: Self) -> Result<Self, Undefined> {
        let is = |kind| self.kind == kind || other.kind == kind;
        let infinity = |value: Self| if value.kind == Kind::Infinite { value.bits } else { 0 };
        let direction = match sign {
            _ if is(Kind::List) => return Err(Undefined::NotNumbers),
            Sign::Equal | Sign::Unequal => return Ok(((self == other) == (sign == Sign::Equal)).into()),
            _ if sign.compares() && is(Kind::Infinite) => {
                return Ok(sign.allows(infinity(self).cmp(&infinity(other))).into());
            }
            _ if sign.compares() && self.kind == other.kind => {
                return Ok(sign.allows(self.bits.cmp(&other.bits)).into());
            }
            _ if is(Kind::Letter) => return Err(Undefined::NotNumbers),
            Sign::Plus => infinity(self) + infinity(other),
            Sign::Minus => infinity(self) - infinity(other),
            Sign::Times => self.bits.signum() * other.bits.signum(),
            _ => 0,
        };
        if direction == 0 {
            return Err(Undefined::Infinite);
        }
        Ok(Self { kind: Kind::Infinite, bits: direction.signum() })
    }
}

/// Rounds down, so that a remainder has the sign of the divisor.
fn divide(a: i64, sign: Sign, b: i64) -> Result<i64, Undefined> {
    if b == 0 {
        return Err(Undefined::ByZero);
    }
    let rest = a.wrapping_rem(b);
    let was_rounded_up = rest != 0 && (rest < 0) != (b < 0);
    match sign {
        Sign::Mod => Ok(if was_rounded_up { rest + b } else { rest }),
        Sign::Over if rest != 0 => Err(Undefined::NotWhole),
        _ => Ok(a.checked_div(b).ok_or(Undefined::TooLarge)? - i64::from(was_rounded_up)),
    }
}

impl From<i64> for Value {
    #[inline]
    fn from(bits: i64) -> Self {
        Self { kind: Kind::Number, bits }
    }
}

impl From<bool> for Value {
    #[inline]
    fn from(truth: bool) -> Self {
        Self { kind: Kind::Truth, bits: truth.into() }
    }
}

impl From<char> for Value {
    fn from(letter: char) -> Self {
        Self { kind: Kind::Letter, bits: letter as i64 }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Kind::Number => formatter.write_str(&signed(self.bits)),
            Kind::Truth => self.is_true().fmt(formatter),
            Kind::Infinite => formatter.write_str(if self.bits > 0 { "∞" } else { "−∞" }),
            Kind::Letter | Kind::List => self.letter().unwrap_or('…').fmt(formatter),
        }
    }
}

/// A number, `true`, `false`, `"inf"` or `"-inf"`.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.kind {
            Kind::Number => serializer.serialize_i64(self.bits),
            Kind::Truth => serializer.serialize_bool(self.is_true()),
            _ => serializer.serialize_str(&self.typed()),
        }
    }
}
