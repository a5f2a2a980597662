//! Reading the elements that a person types. They are written as a replay writes them, but any of `- > : , ( )` will do
//! for another, or for a space.

use std::collections::HashMap;

use itertools::Itertools;

use crate::experiment::replay::BoardView;
use crate::game::board::{Element, Labels};
use crate::game::goal::Layout;
use crate::game::play::Draft;

/// What was typed for one element, and the elements that it can mean. Parallel edges have one name.
pub(super) struct Named {
    pub text: String,
    pub meanings: Vec<Element>,
}

pub(super) struct Notation {
    /// By the words of their names. An edge is there from both its ends, directed away from the first word.
    elements: HashMap<Vec<String>, Vec<Element>>,
    /// The words in a name.
    length: usize,
    is_on_edges: bool,
}

impl Notation {
    pub fn new(view: &BoardView) -> Self {
        let is_on_edges = view.kind == Layout::Graph;
        let labels = if is_on_edges { Labels::Directions } else { Labels::None };
        let named = labels
            .on_each(view.elements().into_iter())
            .map(|element| (words(&view.labelled(element, labels)), element));
        let elements = named.into_group_map();
        Self { length: elements.keys().next().map_or(1, Vec::len), elements, is_on_edges }
    }

    /// The elements of a line that continues `draft`, or what is wrong with it.
    pub fn read(&self, line: &str, draft: &Draft, view: &BoardView) -> Result<Vec<Named>, String> {
        let (mut words, labels) = (words(line), draft.labels());
        if draft.walks() {
            let place = draft.place().map(|v| self::words(&view.vertices(&[v])).concat());
            if let Some(place) = place
                .as_ref()
                .filter(|&place| line.contains('>') && words.first() != Some(place) && !line.starts_with('>'))
            {
                return Err(format!("This walk does not begin at {place}, where you stand"));
            }
            words = place.into_iter().chain(words).dedup().collect();
            if words.len() < 2 {
                return Err("A walk needs a vertex to go to".into());
            }
            return words.windows(2).map(|step| self.element(step, labels)).collect();
        }
        let length = self.length + usize::from(matches!(labels, Labels::Colours(_)));
        if !words.len().is_multiple_of(length) {
            let form = if length > self.length { ": give a vertex and its colour" } else { "" };
            return Err(format!("`{}` cannot be read as a move{form}", line.trim()));
        }
        words.chunks(length).map(|name| self.element(name, labels)).collect()
    }

    fn element(&self, words: &[String], labels: Labels) -> Result<Named, String> {
        let (name, colour) = words.split_at(self.length);
        let text = match labels {
            Labels::Colours(_) => words.join(":"),
            Labels::Directions => words.join(">"),
            Labels::None if self.is_on_edges => words.join("-"),
            Labels::None if self.length > 1 => format!("({})", words.join(",")),
            Labels::None => words.concat(),
        };
        let elements = self.elements.get(name).ok_or_else(|| format!("{text} is not on the board"))?;
        let colour =
            colour.first().map(|colour| colour.parse().map_err(|_| format!("{text} has no number for its colour")));
        let colour = colour.transpose()?;
        let meant = |&element: &Element| match (labels, colour) {
            (_, Some(colour)) => labels.attach(element, colour),
            (Labels::None, _) => Labels::Directions.plain(element),
            _ => element,
        };
        Ok(Named { text, meanings: elements.iter().map(meant).collect() })
    }
}

/// What stands in double quotes is one word, in which a backslash escapes the next letter. A minus sign that
/// follows no word begins one.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut letters) = (Vec::new(), text.chars().peekable());
    let is_plain = |letter: &char| !letter.is_whitespace() && !"-–>:,;()\"".contains(*letter);
    let mut follows_a_word = false;
    while let Some(first) = letters.next() {
        let known = words.len();
        if first == '"' {
            let mut word = String::new();
            while let Some(letter) = letters.next().filter(|&letter| letter != '"') {
                word.extend(if letter == '\\' { letters.next() } else { Some(letter) });
            }
            words.push(word);
        } else if is_plain(&first) || (first == '-' && !follows_a_word && letters.peek().is_some_and(is_plain)) {
            words.push([first].into_iter().chain(letters.peeking_take_while(is_plain)).collect());
        }
        follows_a_word = words.len() > known || first == ')';
    }
    words
}
