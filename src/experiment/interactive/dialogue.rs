//! Asking a person for moves.

use std::cell::RefCell;
use std::io::BufRead;
use std::rc::Rc;

use itertools::Itertools;

use super::notation::{Named, Notation};
use super::position::{MOST_LISTED, cut_short, position};
use crate::error::{Error, Result};
use crate::experiment::replay::BoardView;
use crate::experiment::replay::narrative::sentences;
use crate::experiment::words::amount;
use crate::game::board::{Element, Labels, Seat};
use crate::game::play::{Draft, Person, Request};
use crate::game::rules::Phase;
use crate::game::trial::Record;
use crate::math::budget::StepBudget;

/// The steps that a hint may take, which is some seconds.
const HINT_STEPS: u64 = 1_000_000_000;
const HELP: &str = "Type a move, or: undo, hint, moves (the legal ones), board, help, quit.";
const LONG_HELP: &str = "\
Type elements as they are shown, one at a time or several on a line. Spaces will do for the signs.
A label that has a space or a sign, or is one of these words, needs double quotes.
  undo   takes back your last move
  hint   names a move of `perfect`, if the game is small enough
  moves  lists the legal moves
  board  shows the position
  quit   leaves the game";

pub(crate) struct Terminal {
    pub input: Box<dyn BufRead>,
    pub say: fn(&str) -> Result<()>,
    /// Whether somebody types as the game goes on. If not, each line is shown as it is read.
    pub is_live: bool,
}

/// Why the person has broken the game off.
pub(super) enum Wish {
    Undo,
    Quit,
}

pub(super) struct Dialogue {
    pub record: Record,
    pub wish: Option<Wish>,
    view: BoardView,
    notation: Notation,
    seat: Seat,
    terminal: Terminal,
    /// The person's moves, each with the length of the record before it.
    answers: Vec<(Vec<Element>, usize)>,
    /// How many of them have been made since the game last started.
    made: usize,
    /// The moves of the record that have been told.
    told: usize,
}

pub(super) struct Seated(pub Rc<RefCell<Dialogue>>);

impl Person for Seated {
    fn answer(&mut self, request: Request) -> Result<Vec<Element>> {
        let dialogue = &mut *self.0.borrow_mut();
        if dialogue.made == dialogue.answers.len() {
            // The referee may play on after the winner is certain, and the record then leaves that out.
            if dialogue.is_decided(&request.start)? {
                return Ok(Vec::new());
            }
            let answer = dialogue.ask(request)?;
            dialogue.answers.push((answer, dialogue.record.moves.len()));
        }
        dialogue.made += 1;
        Ok(dialogue.answers[dialogue.made - 1].0.clone())
    }
}

impl Dialogue {
    pub fn new(record: Record, view: BoardView, seat: Seat, terminal: Terminal) -> Self {
        let notation = Notation::new(&view);
        Self { record, wish: None, view, notation, seat, terminal, answers: Vec::new(), made: 0, told: 0 }
    }

    pub fn restart(&mut self) {
        self.record.clear();
        self.made = 0;
    }

    /// The moves that have not been told yet.
    pub fn news(&mut self) -> Vec<String> {
        let moves = self.record.moves.iter().skip(std::mem::replace(&mut self.told, self.record.moves.len()));
        moves
            .flat_map(|one| {
                sentences(one, &self.record, &self.view).into_iter().map(|line| format!("{:>4}  {line}", one.number))
            })
            .collect()
    }

    /// Offers to take the last move back once the game is over.
    pub fn undoes_the_end(&mut self) -> Result<bool> {
        let line = if self.answers.is_empty() {
            None
        } else {
            self.read("Type undo to take your last move back, or Enter to leave.\n> ")?
        };
        Ok(line.is_some_and(|line| line.eq_ignore_ascii_case("undo")) && self.take_back())
    }

    fn take_back(&mut self) -> bool {
        self.answers.pop().map(|(_, length)| self.told = length).is_some()
    }

    fn is_decided(&self, draft: &Draft) -> Result<bool> {
        let claims = draft
            .made
            .iter()
            .map(|&element| (self.seat, if draft.walks() { Labels::Directions.plain(element) } else { element }));
        let known = self.record.claims().collect_vec();
        let further =
            claims.filter(|claim| draft.phase == Phase::Claim && !known.contains(claim)).unique().collect_vec();
        self.record.is_decided(&further, &StepBudget::new(u64::MAX, Default::default()))
    }

    fn say(&self, line: &str) -> Result<()> {
        (self.terminal.say)(&format!("{line}\n"))
    }

    /// `None` at the end of the input.
    fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        (self.terminal.say)(prompt)?;
        let mut bytes = Vec::new();
        self.terminal
            .input
            .read_until(b'\n', &mut bytes)
            .map_err(|error| Error::failure(format!("cannot read a move: {error}")))?;
        let line = encoding_rs::UTF_8.decode(&bytes).0.trim().to_owned();
        if !self.terminal.is_live || bytes.is_empty() {
            self.say(&line)?;
        }
        Ok((!bytes.is_empty()).then_some(line))
    }

    fn ask(&mut self, mut request: Request) -> Result<Vec<Element>> {
        let (news, mut draft) = (self.news(), request.start.clone());
        self.say(&news.into_iter().chain([String::new()]).chain(position(&self.record, &self.view)).join("\n"))?;
        if self.answers.is_empty() {
            self.say(HELP)?;
        }
        loop {
            let prompt = self.prompt(&mut draft);
            let line = self.read(&prompt)?.unwrap_or("quit".into());
            match line.to_lowercase().as_str() {
                "" => {}
                "quit" | "exit" => return self.break_off(Wish::Quit),
                "undo" if !draft.made.is_empty() => draft = request.start.clone(),
                "undo" if self.take_back() => {
                    return self.say("Your last move is taken back.").and(self.break_off(Wish::Undo));
                }
                "undo" => self.say("You have made no move to take back.")?,
                "hint" => {
                    self.say("Thinking…")?;
                    self.say(&self.hint(&mut request, !draft.made.is_empty()))?
                }
                "moves" => self.say(&cut_short(&self.view, &draft.choices(MOST_LISTED + 1), draft.labels()))?,
                "board" => self.say(&position(&self.record, &self.view).join("\n"))?,
                "help" | "?" => self.say(LONG_HELP)?,
                _ => match self.extended(&draft, &line) {
                    Ok(longer) if longer.due()[0] == 0 || self.is_decided(&longer)? => return Ok(longer.made),
                    Ok(longer) => draft = longer,
                    Err(objection) => self.say(&format!("{objection}. Try again, or type `moves` or `help`."))?,
                },
            }
        }
    }

    fn break_off(&mut self, wish: Wish) -> Result<Vec<Element>> {
        self.wish = Some(wish);
        Err(Error::interrupted())
    }

    fn prompt(&self, draft: &mut Draft) -> String {
        let ([least, most], labels, choices) = (draft.due(), draft.labels(), draft.choices(MOST_LISTED + 1));
        let (verb, [one, many]) = match (draft.phase, labels) {
            _ if draft.walks() => ("Walk", ["step", "steps"]),
            (Phase::Offer, _) => ("Offer", ["element", "elements"]),
            (Phase::Choose, _) => ("Keep", ["element", "elements"]),
            (_, Labels::Directions) => ("Direct", ["edge", "edges"]),
            (_, Labels::Colours(_)) => ("Colour", ["vertex", "vertices"]),
            (_, Labels::None) => ("Claim", ["element", "elements"]),
        };
        let number = if least < most { format!("{least} to {most} {many}") } else { amount(least, one, many) };
        let from = draft.place().filter(|_| draft.walks()).map(|v| format!(" from {}", self.view.vertices(&[v])));
        let which = match draft.phase {
            Phase::Choose => format!(" of the offer {}", cut_short(&self.view, &choices, labels)),
            _ => format!(", such as {}", self.view.list(choices.first().copied(), labels)),
        };
        let more = if draft.made.is_empty() { "" } else { " more" };
        format!("{verb} {number}{more}{}{which}\n> ", from.unwrap_or_default())
    }

    /// `draft` with all the elements of a line, or else the objection to the first that is illegal.
    fn extended(&self, draft: &Draft, line: &str) -> Result<Draft, String> {
        let (named, mut longer) = (self.notation.read(line, draft, &self.view)?, draft.clone());
        for Named { text, meanings } in named {
            let legal = if meanings.len() > 1 { longer.choices(usize::MAX) } else { Vec::new() };
            let element = meanings.iter().copied().find(|it| legal.contains(it)).unwrap_or(meanings[0]);
            let plain = longer.labels().plain(element);
            let owner = self.record.claims().find(|&(seat, owned)| self.view.labels[seat].plain(owned) == plain);
            let is_repeated = longer.made.iter().any(|&made| longer.labels().plain(made) == plain) && !longer.walks();
            longer.add(element).map_err(|objection| match owner {
                Some((seat, _)) if seat != self.seat => {
                    format!("{text} is taken: {} has it", self.record.game.rules.roles[seat])
                }
                Some(_) if !draft.walks() => format!("{text} is taken: you have it"),
                _ if is_repeated => format!("{text} is in this move already"),
                _ => format!("{text} {objection}"),
            })?;
        }
        Ok(longer)
    }

    fn hint(&self, request: &mut Request, is_begun: bool) -> String {
        let (walks, labels) = (request.start.walks(), request.start.labels());
        match request.advice("perfect", HINT_STEPS) {
            Ok(elements) => {
                let advice = if walks { self.view.walk(&elements) } else { self.view.list(elements, labels) };
                let from = if is_begun { ", from the start of this move, to which `undo` goes back" } else { "" };
                format!("`perfect` would play {advice}{from}")
            }
            Err(error) if error.is_undecided() => "There is no hint: this game is out of reach for `perfect`.".into(),
            Err(_) => "There is no hint: `perfect` cannot play from this position.".into(),
        }
    }
}
