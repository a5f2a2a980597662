//! From a row of a table to one of its games, or to the reason why it has none.

use rustc_hash::FxHashMap;

use super::document::copyable;
use super::glossary::{BUILT_IN, is_built_in};
use crate::experiment::analysis::Subject;
use crate::experiment::report::prelude::*;
use crate::experiment::search::Tally;
use crate::game::trial::Record;

/// What is said of a row. Many rows share one, since it leaves out the ids of their cells.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Lead {
    Games {
        examples: Vec<Example>,
        is_built_in: bool,
    },
    Unplayed,
    TooLarge,
    Time,
    /// The row sums up others.
    Sum,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Example {
    /// As `--winner` takes it. A game for a score has none.
    winner: Option<&'static str>,
    /// The value that a search tried, as " at b = 12".
    at: String,
}

/// A lead, with the cell of each of its examples.
pub(super) type RowLead = (Lead, Vec<CellId>);

impl Lead {
    /// The text of the button that shows it.
    pub fn label(&self) -> &'static str {
        if matches!(self, Self::Games { .. }) { "replay" } else { "why none?" }
    }

    pub fn markup(&self, cells: &[CellId]) -> Markup {
        html! {
            @match self {
                Self::Games { examples, is_built_in } => {
                    @for (place, Example { winner, at }) in examples.iter().enumerate() {
                        p {
                            @match winner {
                                None => "One of its games",
                                Some("draw") => "A drawn game",
                                Some("undecided") => "An undecided game",
                                Some(role) => { "A game that " (capitalised(role)) " won" }
                            }
                            (at) ":"
                        }
                        (copyable(html! { pre { code {
                            "posgame replay . --cell " span.cell { @if let Some(id) = cells.get(place) { (id) } }
                            @if let Some(winner) = winner { " --winner " (winner) } @else { " --trial 0" }
                        } } }))
                    }
                    p.quiet {
                        "Run it in the results directory. With " code { "--html game.html" } " it draws the game."
                        @if !is_built_in { " This game has parts that its author wrote, so it takes the program that ran it, or " code { "Results.replay" } " in Python." }
                    }
                }
                Self::Unplayed => p {
                    "No game was played: between two random players, a hitting time decides each trial. To get games, run the "
                    "config with " code { "--set method=explicit" } " on a board of at most " (count(Record::MOST_ELEMENTS)) " elements."
                },
                Self::TooLarge => p {
                    "These games were played, but " code { "posgame replay" } " shows boards of at most " (count(Record::MOST_ELEMENTS))
                    " elements. To get one, run the config on a smaller board, as with " code { "--set n=100" } "."
                },
                Self::Time => p {
                    "This row is about times of a random process, which has no stored games. To get games, run the same game with "
                    code { "measure: win-rate" } " and " code { "method: explicit" } "."
                },
                Self::Sum => p { "This row adds up several graphs. The row of each, under " a href="#win_rates" { "Win rates" } ", leads to its games." },
            }
        }
    }
}

/// Finds the leads of a run's rows.
pub(super) struct Leads<'a> {
    probes: HashMap<*const Job, &'a [RateRow<'a>]>,
    /// For each board and pair of players: whether a replay can show it, and whether all its parts are built in.
    known: FxHashMap<Vec<Option<Token<'a>>>, [bool; 2]>,
}

impl<'a> Leads<'a> {
    pub fn new(summaries: &'a Summaries<'a>) -> Self {
        let searches = summaries.probes.chunk_by(|one, other| one.subject.plan_order() == other.subject.plan_order());
        Self { probes: searches.map(|rows| (rows[0].subject.plan_order(), rows)).collect(), known: Default::default() }
    }

    pub fn of_a_rate(&mut self, row: &'a RateRow) -> RowLead {
        self.of_games(
            row.subject.job,
            winners(row).map(|winner| (row.subject.cell(), row.subject.id, Some(winner), String::new())),
        )
    }

    pub fn of_a_score(&mut self, subject: &'a Subject) -> RowLead {
        self.of_games(subject.job, [(subject.cell(), subject.id, None, String::new())])
    }

    /// For each way that the search's games ended, the value nearest to the threshold at which one did.
    pub fn of_a_threshold(&mut self, row: &ThresholdRow<'a>) -> RowLead {
        let job = row.subject.job;
        let value = |probe: &RateRow| {
            let over = job.threshold()?.axis.over;
            probe.subject.variable.or_else(|| probe.subject.cell().get(over?)?.number())
        };
        let distance =
            |probe: &RateRow| value(probe).zip(row.anchor()).map_or(0.0, |(value, anchor)| (value - anchor).abs());
        let probes = self.probes.get(&row.subject.plan_order()).copied().unwrap_or_default();
        let probes = probes.iter().sorted_by(|one, other| distance(one).total_cmp(&distance(other)));
        let games = probes.flat_map(|probe| winners(probe).map(move |winner| (probe, winner))).unique_by(|game| game.1);
        let at = |probe| format!(" at {} = {}", row.over, value(probe).map_or(String::new(), number));
        self.of_games(
            job,
            games.map(|(probe, winner)| (probe.subject.cell(), probe.subject.id, Some(winner), at(probe))),
        )
    }

    fn of_games(
        &mut self,
        job: &Job,
        games: impl IntoIterator<Item = (&'a Cell, CellId, Option<&'static str>, String)>,
    ) -> RowLead {
        if job.hitting_times.is_some() {
            return (Lead::Unplayed, Vec::new());
        }
        let (mut examples, mut ids, mut is_built_in) = (Vec::new(), Vec::new(), true);
        for (cell, id, winner, at) in games {
            if let [true, is_known] = self.assess(cell) {
                examples.push(Example { winner, at });
                ids.push(id);
                is_built_in &= is_known;
            }
        }
        (if examples.is_empty() { Lead::TooLarge } else { Lead::Games { examples, is_built_in } }, ids)
    }

    fn assess(&mut self, cell: &'a Cell) -> [bool; 2] {
        let keys = Key::of_the_sets().chain([Key::Revision]).map(|key| cell.get(key).map(|value| value.token()));
        *self.known.entry(keys.collect()).or_insert_with(|| {
            // A file's board is not loaded here, but its cell has its size.
            let size = BUILT_IN.instance(cell).map_or(cell.m.unwrap_or(0), |instance| instance.model.mean_size as u64);
            let vertices = cell.board.as_ref().and(cell.n).unwrap_or(0);
            [size.max(vertices) <= Record::MOST_ELEMENTS, is_built_in(cell)]
        })
    }
}

/// The values of the column `winner` that its games have.
fn winners(row: &RateRow) -> impl Iterator<Item = &'static str> + use<> {
    let Tally { trials, wins, draws, undecided, .. } = row.tally;
    let roles =
        row.subject.cell().rules.map(|it| [it.payoff.counted, it.payoff.counted.other()].map(|seat| it.roles[seat]));
    let names = roles.unwrap_or_default().into_iter().chain(["draw", "undecided"]);
    names.zip([wins, trials - wins - draws - undecided, draws, undecided]).filter(|it| it.1 > 0).map(|it| it.0)
}
