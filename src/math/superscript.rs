//! Exponents as text.

/// An integer in superscript digits.
pub(crate) fn raised(power: impl ToString) -> String {
    let raised =
        |sign: char| sign.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize)).unwrap_or('⁻');
    power.to_string().chars().map(raised).collect()
}
