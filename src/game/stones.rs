/// A number of stones. The limits of a row keep every sum far inside this type.
pub type Stones = i64;
