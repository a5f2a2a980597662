//! Drawn charts, laid out in an SVG file or one by one in a page.

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use super::legend::Legend;
use super::readings::Readings;
use super::text::{FONT_SIZE, WrappedText, legible};
use super::units::{COLUMN, MARGIN, WIDTH, snap};

/// A chart, drawn.
pub(crate) struct Panel {
    /// What sets it apart from the others of its figure.
    pub(super) title: String,
    /// The axes and what is on them, and their height.
    pub(super) plot: Markup,
    pub(super) height: f64,
    pub(super) legend: Legend,
    pub readings: Vec<Readings>,
}

/// The panels of one figure.
pub(crate) struct Sheet {
    pub title: String,
    /// What all its rows have in common.
    pub subject: String,
    pub panels: Vec<Panel>,
    /// What the legends of all panels have, which is drawn once.
    shared: Legend,
}

impl Sheet {
    pub fn new(title: String, subject: String, panels: Vec<Panel>) -> Self {
        let shared = Legend::shared(&panels.iter().map(|panel| &panel.legend).collect::<Vec<_>>());
        Self { title, subject, panels, shared }
    }

    /// An SVG file, with the panels in two columns.
    pub fn file(&self, is_bare: bool) -> String {
        self.laid_out(is_bare, |panel| &panel.plot)
    }

    /// The same with a comment in place of each plot, for a page that has those already.
    pub fn frame(&self) -> String {
        let slot = PreEscaped(String::from("<!--plot-->"));
        self.laid_out(false, |_| &slot)
    }

    /// A bare SVG file for each panel, with its letter, if there are several.
    pub fn bare_panels(&self) -> impl Iterator<Item = (char, String)> {
        ('a'..).zip(&self.panels).filter(|_| self.panels.len() > 1).map(|(letter, panel)| {
            let (legend, height) = panel.legend.draw(panel.height, 1, true);
            let image =
                image(&self.description(panel), &self.subject, 1, height, true, html! { (panel.plot) (legend) });
            (letter, image.into_string() + "\n")
        })
    }

    /// What a bare figure leaves to its caption.
    pub fn notes(&self) -> Vec<&str> {
        self.panels.iter().flat_map(|panel| &panel.legend.notes).map(String::as_str).unique().collect()
    }

    /// Each panel as an image of its own, so that a page can flow them to its width.
    pub fn images(&self) -> impl Iterator<Item = Markup> {
        let headroom = self.panels.iter().map(|panel| heading(&panel.title).height()).fold(0.0, f64::max);
        self.panels.iter().map(move |panel| {
            let (body, height) = self.placed(panel, &panel.plot, &panel.title, [0.0, headroom], false);
            image(&self.description(panel), "", 1, height, false, body)
        })
    }

    /// The legend that those images share, if any.
    pub fn shared_legend(&self) -> Option<Markup> {
        let (legend, height) = self.shared.draw(0.0, 1, false);
        (height > MARGIN).then(|| image("Legend", "", 1, height, false, legend))
    }

    fn description(&self, panel: &Panel) -> String {
        if panel.title.is_empty() { self.title.clone() } else { format!("{}: {}", self.title, panel.title) }
    }

    /// A panel whose plot has its top left corner there, and the y at which it ends.
    fn placed(&self, panel: &Panel, plot: &Markup, title: &str, [x, y]: [f64; 2], is_bare: bool) -> (Markup, f64) {
        let (heading, (legend, height)) =
            (heading(title), panel.legend.without(&self.shared).draw(panel.height, 1, is_bare));
        let body = html! {
            (heading.at(x + MARGIN, y - heading.height()))
            g transform={ "translate(" (x) " " (y) ")" } { g.plot { (plot) } (legend) }
        };
        (body, y + height)
    }

    fn laid_out<'a>(&'a self, is_bare: bool, plot: impl Fn(&'a Panel) -> &'a Markup) -> String {
        let (columns, mut parts, mut y) = (self.panels.len().min(2), Vec::new(), MARGIN / 2.0);
        for (words, size) in
            [(&self.title, FONT_SIZE + 2.0), (&self.subject, FONT_SIZE - 1.0)].into_iter().filter(|_| !is_bare)
        {
            let wrapped = WrappedText::new(words, size, WIDTH * columns as f64 - 2.0 * MARGIN);
            parts.push(wrapped.at(MARGIN, y));
            y += wrapped.height();
        }
        let title = |(letter, panel): (char, &'a Panel)| match is_bare && columns > 1 {
            true => (panel, format!("({letter}) {}", panel.title)),
            false => (panel, panel.title.clone()),
        };
        for row in ('a'..).zip(&self.panels).map(title).collect::<Vec<_>>().chunks(2) {
            let headroom = row.iter().map(|(_, title)| heading(title).height()).fold(0.0, f64::max);
            let top = y + headroom + if headroom > 0.0 { MARGIN / 2.0 } else { 0.0 };
            for ((panel, title), x) in row.iter().zip([0.0, WIDTH]) {
                let (body, bottom) = self.placed(panel, plot(panel), title, [x, top], is_bare);
                parts.push(body);
                y = y.max(bottom);
            }
        }
        let (legend, height) = self.shared.draw(y, columns, is_bare);
        let body = html! { @for part in parts { (part) } (legend) };
        image(&self.title, &self.subject, columns, height, is_bare, body).into_string() + "\n"
    }
}

fn heading(title: &str) -> WrappedText {
    WrappedText::new(title, FONT_SIZE, WIDTH - 2.0 * MARGIN)
}

fn image(title: &str, description: &str, columns: usize, height: f64, is_bare: bool, body: Markup) -> Markup {
    let (width, height) = (WIDTH * columns as f64, height.ceil());
    let length =
        |length: f64| if is_bare { format!("{}mm", snap(length * COLUMN / WIDTH)) } else { length.to_string() };
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(length(width)) height=(length(height))
            viewBox={ "0 0 " (width) " " (height) } role="img" font-family="'DejaVu Sans', Verdana, sans-serif"
            font-size=(FONT_SIZE) stroke-linejoin="round" aria-label=(legible(title))
        {
            // In a page, a title would pop up over the values.
            @if !description.is_empty() { title { (legible(title)) } desc { (legible(description)) } }
            rect width=(width) height=(height) fill="#fff" {}
            (body)
        }
    }
}
