//! What the drawings of graphs and of tiles share.

use crate::experiment::replay::Replay;
use crate::experiment::replay::prelude::*;

/// Who got each element, and when.
pub(super) struct Ownership<'a> {
    pub replay: &'a Replay,
    pub taken: HashMap<Element, (Seat, usize)>,
    /// The elements and the vertices that show why the game ended.
    pub witness: HashSet<Element>,
    pub marked: HashSet<Vertex>,
    /// The labels that those elements got.
    pub labels: HashMap<Element, u32>,
}

impl<'a> Ownership<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        let steps_a_move = 1 + usize::from(replay.record.game.rules.has_offers());
        let taken = (1..).zip(&replay.record.moves).flat_map(|(count, one)| {
            one.claims
                .iter()
                .map(move |&(seat, element)| (replay.view.labels[seat].plain(element), (seat, count * steps_a_move)))
        });
        let witness =
            replay.witness.iter().flat_map(|it| &it.elements).map(|&it| replay.view.labels[Seat::Maker].plain(it));
        let marked = replay.witness.iter().flat_map(|it| &it.vertices).copied().collect();
        let labelled = replay.record.claims().filter(|claim| replay.view.labels[claim.0] != Labels::None);
        let labels = labelled.map(|(seat, element)| replay.view.labels[seat].split(element)).collect();
        Self { replay, taken: taken.collect(), witness: witness.collect(), marked, labels }
    }

    /// The classes of an element, and the step at which it was taken.
    pub fn state(&self, element: Element) -> (String, Option<usize>) {
        let (owner, step) = self.taken.get(&element).map(|&(seat, step)| (seat.name(), step)).unzip();
        let witness = if self.witness.contains(&element) { " witness" } else { "" };
        (format!("element {}{witness}", owner.unwrap_or("free")), step)
    }

    pub fn mark(&self, element: Element, shape: Markup) -> Markup {
        let (classes, step) = self.state(element);
        html! { g class=(classes) data-step=[step] { title { (self.replay.view.name(element)) } (shape) } }
    }
}

pub(super) struct Drawing {
    /// The class that its styles go by.
    pub kind: &'static str,
    pub markup: Markup,
    /// How to read it.
    pub caption: String,
}

impl Drawing {
    /// An image whose units are pixels at its natural size.
    pub fn of_shapes(kind: &'static str, size: [f64; 2], shapes: Markup, caption: String) -> Self {
        let [width, height] = size.map(snap);
        let markup = html! {
            svg viewBox={ "0 0 " (width) " " (height) } style={ "--width: " (width) "px; --height: " (height) "px" } role="img" aria-label="The board" { (shapes) }
        };
        Self { kind, markup, caption }
    }
}

/// `label`, cut to `most` letters.
pub(super) fn short(label: &str, most: usize) -> String {
    let letters = label.chars().map(|letter| if letter.is_control() { '\u{FFFD}' } else { letter });
    if label.chars().count() <= most { letters.collect() } else { letters.take(most - 1).chain(['…']).collect() }
}
