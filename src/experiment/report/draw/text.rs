//! Measuring and wrapping text.

use std::sync::LazyLock;

use maud::{Markup, html};
use ttf_parser::Face;

use super::units::snap;

pub(super) const FONT_SIZE: f64 = 11.0;

static FACE: LazyLock<Face> = LazyLock::new(|| Face::parse(dejavu::sans::regular(), 0).expect("the font is valid"));

/// A letter that the font lacks is taken to be square, as those of Chinese are.
pub(super) fn width(text: &str, size: f64) -> f64 {
    let em = FACE.units_per_em();
    let advance = |letter| FACE.glyph_index(letter).and_then(|glyph| FACE.glyph_hor_advance(glyph)).unwrap_or(em);
    text.chars().map(|letter| f64::from(advance(letter))).sum::<f64>() * size / f64::from(em)
}

/// XML and HTML have no way to write most control characters, escaped or not.
pub(crate) fn writable(text: String) -> String {
    let is_unwritable = |c: char| (c.is_control() && !c.is_whitespace()) || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    if text.contains(is_unwritable) { text.replace(is_unwritable, "\u{FFFD}") } else { text }
}

/// As [`writable`], and on one line.
pub(super) fn legible(text: &str) -> String {
    writable(text.into()).replace(char::is_control, " ")
}

/// One line, centred on `x`, and made smaller if it would be wider than `room`.
pub(super) fn centred(text: &str, x: f64, y: f64, room: f64, upright: bool) -> Markup {
    let size = snap(FONT_SIZE.min(FONT_SIZE * room / width(text, FONT_SIZE)));
    let turn = upright.then(|| format!("rotate(-90 {} {})", snap(x), snap(y)));
    html! { text x=(snap(x)) y=(snap(y)) text-anchor="middle" font-size=(size) transform=[turn] { (legible(text)) } }
}

/// Text broken into lines.
pub(super) struct WrappedText {
    lines: Vec<String>,
    size: f64,
}

impl WrappedText {
    /// Breaks after a comma if it can, else at a space, and inside a word that is longer than a line.
    pub fn new(text: &str, size: f64, room: f64) -> Self {
        let (text, mut lines) = (legible(text), Vec::<String>::new());
        let fits = |piece: &str| width(piece.trim_end(), size) <= room;
        let words = text
            .split_inclusive(", ")
            .flat_map(|phrase| if fits(phrase) { vec![phrase] } else { phrase.split_inclusive(' ').collect() });
        let pieces =
            words.flat_map(|word| if fits(word) { vec![word] } else { word.split_inclusive(|_| true).collect() });
        for piece in pieces {
            match lines.last_mut().filter(|line| fits(&format!("{line}{piece}"))) {
                Some(line) => line.push_str(piece),
                None => lines.push(piece.into()),
            }
        }
        Self { lines, size }
    }

    fn leading(&self) -> f64 {
        (self.size * 1.3).round()
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.leading()
    }

    /// With its top left corner there.
    pub fn at(&self, x: f64, y: f64) -> Markup {
        html! {
            @for (index, line) in self.lines.iter().enumerate() {
                text x=(snap(x)) y=(snap(y + self.size + index as f64 * self.leading())) font-size=(self.size) {
                    (line.trim_end())
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_fit_and_lose_nothing() {
        let text = format!("n = 100, a long phrase that needs more than one line, {}, 阈值", "W".repeat(40));
        let wrapped = WrappedText::new(&text, 10.0, 90.0);
        assert_eq!(wrapped.lines.concat(), text);
        assert!(wrapped.lines.iter().all(|line| width(line.trim_end(), 10.0) <= 90.0));
    }

    #[test]
    fn the_font_has_the_signs_that_figures_use() {
        assert!("ₙ≤×−’“”…⁰¹²³⁴⁵⁶⁷⁸⁹⁻".chars().all(|sign| FACE.glyph_index(sign).is_some()));
    }
}
