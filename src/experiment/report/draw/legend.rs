//! What the marks and the symbols of a chart mean.

use maud::{Markup, html};

use super::marks::{GREY, Pen, stroke, through};
use super::plot::strip;
use super::text::{FONT_SIZE, WrappedText, width};
use super::units::{MARGIN, WIDTH};

/// The width of a sample.
const SAMPLE: f64 = 22.0;

/// The picture beside an entry.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sample {
    Curve(Pen),
    Marker(Pen),
    /// With these dashes.
    Guide(&'static str),
    Bar,
    Band(Pen),
    /// A band that is only its edge.
    ThinLine,
}

impl Sample {
    /// With the middle of its left end there.
    fn at(self, x: f64, y: f64) -> Markup {
        let (level, middle) = (|y: f64| vec![(x, y), (x + SAMPLE, y)], x + SAMPLE / 2.0);
        match self {
            Self::Curve(pen) => {
                html! { (stroke(&through(level(y)), pen.colour, 1.4, None)) (Self::Marker(pen).at(x, y)) }
            }
            Self::Marker(pen) => pen.markers([(middle, y)].into_iter()),
            Self::Guide(dashes) => stroke(&through(level(y)), "#000", 1.0, Some(dashes)),
            Self::Bar => stroke(&format!("M{middle} {}v10m-2.5 0h5m0-10h-5", y - 5.0), "#000", 0.9, None),
            Self::Band(pen) => {
                html! { @for filled in [true, false] { (strip(level(y + 4.0), level(y - 4.0), pen, filled)) } }
            }
            Self::ThinLine => stroke(&through(level(y)), GREY.colour, 0.5, None),
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Legend {
    pub curves: Vec<(Sample, String)>,
    /// Guides, bars and bands.
    pub marks: Vec<(Sample, String)>,
    /// Such as "n: vertices".
    pub symbols: Vec<String>,
    /// Sentences, which a bare figure leaves to its caption.
    pub notes: Vec<String>,
}

impl Legend {
    /// What all of several legends have. Curves count only if all have the same.
    pub fn shared(all: &[&Self]) -> Self {
        let [first, others @ ..] = all else { return Self::default() };
        let mut shared = if others.is_empty() { Self::default() } else { (*first).clone() };
        for other in others {
            shared.curves.retain(|_| other.curves == first.curves);
            shared.marks.retain(|mark| other.marks.contains(mark));
            shared.symbols.retain(|symbol| other.symbols.contains(symbol));
            shared.notes.retain(|note| other.notes.contains(note));
        }
        shared
    }

    pub fn without(&self, shared: &Self) -> Self {
        let mut own = self.clone();
        own.curves.retain(|curve| !shared.curves.contains(curve));
        own.marks.retain(|mark| !shared.marks.contains(mark));
        own.symbols.retain(|symbol| !shared.symbols.contains(symbol));
        own.notes.retain(|note| !shared.notes.contains(note));
        own
    }

    /// Draws it below `top`, as wide as so many `panels`. Also returns the y at which it ends.
    pub fn draw(&self, top: f64, panels: usize, is_bare: bool) -> (Markup, f64) {
        let (left, size) = (2.0 * MARGIN, if is_bare { FONT_SIZE } else { FONT_SIZE - 1.0 });
        let (room, mut y, mut parts) = (WIDTH * panels as f64 - MARGIN - left, top, Vec::new());
        for entries in [&self.curves, &self.marks] {
            let widest = entries.iter().map(|entry| width(&entry.1, size) + SAMPLE + 10.0).fold(0.0, f64::max);
            let columns = ((room / widest) as usize).clamp(1, 2 * panels);
            for row in entries.chunks(columns) {
                let mut height = 0.0;
                for (column, (sample, label)) in row.iter().enumerate() {
                    let x = (left + room * column as f64 / columns as f64).round();
                    let words = WrappedText::new(label, size, room - SAMPLE - 6.0);
                    parts.extend([sample.at(x, y + size - 3.5), words.at(x + SAMPLE + 6.0, y)]);
                    height = words.height() + 1.0;
                }
                y += height;
            }
        }
        for text in [self.symbols.join("; "), if is_bare { String::new() } else { self.notes.join(" ") }] {
            let words = WrappedText::new(&text, size, room);
            parts.push(html! { @if !text.is_empty() { g fill="#444" { (words.at(left, y)) } } });
            y += words.height();
        }
        (html! { @for part in parts { (part) } }, y + MARGIN / 2.0)
    }
}
