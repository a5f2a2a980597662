//! A finished game in sentences, which all ways to show it share.

use super::board_view::BoardView;
use super::prelude::*;
use super::scores;
use crate::experiment::analysis::Obstacle;
use crate::game::goal::Balance;
use crate::game::rules::Objective;
use crate::game::trial::{Move, Witness, WitnessKind};
use crate::math::budget::StepBudget;

pub(crate) struct Narrative {
    pub(super) cell: Cell,
    pub record: Record,
    pub view: BoardView,
    pub(super) witness: Option<Witness>,
    /// What to say after each move.
    scores: Vec<String>,
    /// What can leave this game undecided.
    obstacles: Vec<Obstacle>,
    /// See [`purpose`].
    pub(super) purpose: String,
}

/// What the game of `cell` is played for, and what its winning sets are.
pub(crate) fn purpose(cell: &Cell, record: &Record, registry: &Registry) -> String {
    let (rules, game) = (record.game.rules, registry.game_of(cell).ok().filter(|it| !it.summary.is_empty()));
    let game = game.filter(|_| !cell.game.is_empty() && rules.own_game.is_none());
    let sets = game.map(|game| match (game.balance.filter(|_| rules.payoff.is_joint()), cell.transversal) {
        (Some(Balance::Stars), _) => "The sets are the stars of the vertices.".into(),
        (Some(Balance::Lines), _) => "The sets are the rows and the columns.".into(),
        (_, Some(_)) => format!("A winning set is one that meets all of these: {}", game.summary),
        (_, None) => format!("The winning sets: {}", game.summary),
    });
    let aim = if cell.aim.as_deref() == Some(Aim::Min.name()) { "low" } else { "high" };
    let score = cell
        .score
        .as_ref()
        .map(|score| format!("{} wants the score, {score}, {aim}.", capitalised(rules.counted_role())));
    let is_avoided = !record.game.is_played_out && record.game.objective(Seat::Maker) == Objective::Avoid;
    let sets = sets.map(|sets| sets + if is_avoided { " For their owner they are losing sets." } else { "" });
    let summary = (!record.game.is_played_out || !rules.has_free_claims()).then(|| rules.summary.to_owned());
    [summary, score, sets].into_iter().flatten().join(" ")
}

/// The keys that define a game, as `n: 10`.
pub(crate) fn settings(cell: &Cell, record: &Record) -> Vec<String> {
    let keys = Key::all().filter(|key| !matches!(key, Key::Revision | Key::Budget | Key::Method));
    let name = |key| match key {
        Key::Maker => record.game.rules.roles[Seat::Maker],
        Key::Breaker => record.game.rules.roles[Seat::Breaker],
        _ => key.name(),
    };
    keys.filter_map(|key| Some(format!("{}: {}", name(key), cell.get(key)?))).collect()
}

/// A move in words: one sentence for a turn, and two for an offer.
pub(crate) fn sentences(one: &Move, record: &Record, view: &BoardView) -> Vec<String> {
    let rules = record.game.rules;
    let got = |seat, verb| format!("{} {verb} {}", rules.roles[seat], view.list(one.share(seat), view.labels[seat]));
    if let Some(offerer) = rules.offerer() {
        // In the order of the claims, an offer would give away the choice.
        let offered = one.claims.iter().map(|&(seat, element)| view.labels[seat].plain(element)).sorted();
        let offer = format!("{} offers {}", rules.roles[offerer], view.list(offered, Labels::None));
        vec![offer, format!("{}; {}", got(offerer.other(), "keeps"), got(offerer, "gets"))]
    } else if !one.walk.is_empty() {
        let claims = view.list(one.share(Seat::Maker), Labels::None);
        vec![format!("{} walks {}, and claims {claims}", rules.roles[Seat::Maker], view.walk(&one.walk))]
    } else {
        let seat = one.claims[0].0;
        let verb = match view.labels[seat] {
            Labels::None => "claims",
            Labels::Directions => "directs",
            Labels::Colours(_) => "colours",
        };
        vec![got(seat, verb)]
    }
}

impl Narrative {
    /// Without the scores on the way and the witness, which take time.
    pub fn brief(cell: Cell, record: Record, registry: &Registry) -> Self {
        let (view, purpose) = (BoardView::new(&record, &cell), purpose(&cell, &record, registry));
        let obstacles = Obstacle::of(&cell, false, registry);
        Self { cell, record, view, witness: None, scores: Vec::new(), obstacles, purpose }
    }

    pub fn new(cell: Cell, record: Record, plan: &Plan, registry: &Registry, work: &StepBudget) -> Result<Self> {
        let (witness, scores) =
            (Witness::of(&record, work)?, scores::after_each_move(&record, &cell, plan, registry, work)?);
        Ok(Self { witness, scores, ..Self::brief(cell, record, registry) })
    }

    pub(super) fn role(&self, seat: Seat) -> &'static str {
        self.record.game.rules.roles[seat]
    }

    /// Who won and why, as a sentence.
    pub fn verdict(&self) -> String {
        let Record { game, outcome, blocked, .. } = &self.record;
        let reason = match outcome.ending {
            Ending::Undecided => {
                return self.obstacles.iter().fold("Undecided.".into(), |text, it| text + " " + it.advice());
            }
            Ending::Scored(value) => return self.final_score(value),
            _ if game.is_played_out => return "No move is left.".into(),
            Ending::Built(_) if let Some(words) = game.rules.built_words => words.into(),
            Ending::Built(seat) => {
                let is_wanted = game.rules.payoff.winner(outcome.ending) == Some(seat);
                let deed = if is_wanted { "owns a winning set" } else { "owns a losing set" };
                let when = outcome.moves.zip(outcome.claims).map(|(moves, claims)| {
                    format!(" after {} and {}", amount(moves, "move", "moves"), amount(claims, "claim", "claims"))
                });
                format!("{} {deed}{}", self.role(seat), when.unwrap_or_default())
            }
            Ending::Unbuilt
                if *blocked && game.rules.payoff.has_one_goal() && game.objective(Seat::Maker) == Objective::Avoid =>
            {
                format!("{} can no longer be made to own a losing set", self.role(Seat::Maker))
            }
            Ending::Unbuilt => game.rules.unbuilt_words[usize::from(!blocked)].to_owned(),
        };
        let winner = game.rules.payoff.winner(outcome.ending);
        winner.map_or_else(
            || format!("A draw: {reason}."),
            |seat| format!("{} wins: {reason}.", capitalised(self.role(seat))),
        )
    }

    fn final_score(&self, value: f64) -> String {
        let (rules, [first, second]) = (self.record.game.rules, Seat::BOTH.map(|seat| self.role(seat)));
        let less = if rules.payoff.is_race() { format!(" less {second}'s") } else { String::new() };
        let [score, aim] = [&self.cell.score, &self.cell.aim].map(|text| text.as_deref().unwrap_or_default());
        let whose =
            if rules.pools_claims { format!("{score} of both together") } else { format!("{first}'s {score}{less}") };
        format!("The score is {}: {whose}. {}'s aim was {aim}.", Value::Real(value), capitalised(rules.counted_role()))
    }

    /// What the witness shows, in a sentence that need not list its elements, and what to call those.
    pub(super) fn explanation(&self) -> Option<(Option<String>, &'static str)> {
        let Witness { kind, elements, vertices } = self.witness.as_ref()?;
        let ([builder, other], named) = (Seat::BOTH.map(|seat| self.role(seat)), self.view.vertices(vertices));
        let (sentence, name) = match *kind {
            WitnessKind::WinningSet(_) => return Some((None, "set")),
            WitnessKind::Unbalanced { seat, owned, share } => {
                let set = if vertices.is_empty() { "one set".into() } else { format!("the star of vertex {named}") };
                let (size, role, share) = (elements.len(), self.role(seat), rounded(share));
                (
                    format!("Of the {size} elements of {set}, {role} has {owned}, where the fair share is {share}."),
                    "unbalanced set",
                )
            }
            WitnessKind::Star { left: 0, .. } if elements.is_empty() => {
                (format!("Vertex {named} is isolated on the board itself."), "edges at that vertex")
            }
            WitnessKind::Star { left: 0, .. } => {
                (format!("Vertex {named} is isolated: {other} owns all its edges."), "edges at that vertex")
            }
            WitnessKind::Star { left, needed } => (
                format!("Vertex {named} needs degree {needed}, but {builder} can have only {left} of its edges."),
                "other edges at that vertex",
            ),
            WitnessKind::Cut | WitnessKind::Enclosure if elements.is_empty() => {
                (format!("The board has no edge between {{{named}}} and the other vertices."), "cut")
            }
            WitnessKind::Cut => {
                (format!("There is a cut: {other} owns every edge between {{{named}}} and the other vertices."), "cut")
            }
            WitnessKind::Enclosure => {
                (format!("The graph of {builder} cannot grow: {other} owns every edge that leaves {{{named}}}."), "cut")
            }
            WitnessKind::BlockingSet if elements.is_empty() => {
                ("The board holds no winning set.".into(), "blocking set")
            }
            WitnessKind::BlockingSet => {
                (format!("Every winning set meets a blocking set that {other} owns."), "blocking set")
            }
            WitnessKind::Neighbourhood => (
                format!("Vertex {named} cannot be dominated: {builder} can get none of its neighbourhood."),
                "neighbourhood",
            ),
            WitnessKind::NoColour => (format!("Vertex {named} has a neighbour of every colour."), "neighbours"),
        };
        Some((Some(sentence), name))
    }

    /// The verdict, and the lines that explain it.
    pub fn ending(&self) -> Vec<String> {
        let mut lines = vec![self.verdict()];
        if let Some((Witness { kind, elements, .. }, (sentence, name))) = self.witness.as_ref().zip(self.explanation())
        {
            let is_owned = matches!(kind, WitnessKind::WinningSet(_) | WitnessKind::NoColour);
            let list = self.view.list(
                elements.iter().copied().sorted(),
                if is_owned { self.view.labels[Seat::Maker] } else { Labels::None },
            );
            lines.extend(sentence.into_iter().chain((!elements.is_empty()).then(|| format!("The {name}: {list}"))));
        }
        lines
    }

    /// The game in sentences, each with its move's number.
    pub fn commentary(&self) -> impl Iterator<Item = (u64, String)> {
        self.record.moves.iter().enumerate().flat_map(|(index, one)| {
            let mut lines = sentences(one, &self.record, &self.view);
            lines.last_mut().into_iter().zip(self.scores.get(index)).for_each(|(line, scores)| *line += scores);
            lines.into_iter().map(|line| (one.number, line))
        })
    }
}
