/// A number of stones. The limits of a row keep every sum far inside this type.
pub type Stones = i64;

/// The total before each of `amounts`, and then that of them all.
pub fn running_totals(amounts: impl Iterator<Item = Stones>) -> impl Iterator<Item = Stones> {
    [0].into_iter().chain(amounts).scan(0, |total, amount| {
        *total += amount;
        Some(*total)
    })
}
