//! A section for each kind of result: how to read it, its figures, and its tables.

use bytes::Bytes;

use super::document::with_code;
use super::grid::Grid;
use super::leads::{Lead, Leads, RowLead};
use super::opening::MOST_PANELS;
use super::tables::{Row, tables};
use super::{figures, sentences};
use crate::experiment::report::Arena;
use crate::experiment::report::figure::{Figure, FigureSet};
use crate::experiment::report::prelude::*;
use crate::experiment::store::decode;
use crate::experiment::table::Table;
use crate::experiment::words::{UNVERIFIED, WEAK_PLAYER};

const MOST_ARENAS: usize = 30;
/// The figures of one kind, and the arenas, beyond these are folded away.
const UNFOLDED_FIGURES: usize = 2;
const UNFOLDED_ARENAS: usize = 8;
/// The pairs of times can be far more than the cells.
const MOST_COINCIDENCES: usize = 20_000;

const COINCIDENCES: &str = "coincidences";
const ON_POOLS: &str = "The share of the games that were won, over the graphs with n vertices and over all. The \
    intervals are for the mean over these very graphs.";
const ON_RATES: &str = "The share of the games that a player won. A draw or an undecided game is not a win.";
const ON_SCORES: &str =
    "A score belongs to the two strategies that played. It is the game’s value only if both are perfect.";
const ON_TRAJECTORIES: &str = "The mean of a score, called a track, after some rounds of the game.";
const ON_TIMES: &str = "The board’s elements arrive in random order. A hitting time is the number that have arrived when \
    they first hold a winning set. Where players are named, it is the number on which the goal is first reached in play.";

pub(super) struct Section {
    pub id: &'static str,
    pub title: &'static str,
    /// The id and the title of each of its figures and tables.
    pub links: Vec<(String, String)>,
    pub body: Markup,
}

impl Section {
    pub fn new(id: &'static str, title: &'static str, body: Markup) -> Self {
        Self { id, title, links: Vec::new(), body }
    }
}

pub(super) struct Results<'a> {
    summaries: &'a Summaries<'a>,
    figures: &'a FigureSet<'a>,
    main: Option<&'a Figure>,
}

impl<'a> Results<'a> {
    pub fn new(summaries: &'a Summaries<'a>, figures: &'a FigureSet<'a>, main: Option<&'a Figure>) -> Self {
        Self { summaries, figures, main }
    }

    pub fn sections(&self) -> Result<Vec<Section>> {
        fn rows<'a, R>(all: &'a [R], lead: impl FnMut(&'a R) -> RowLead) -> Vec<Row> {
            all.iter().map(lead).enumerate().map(|(index, lead)| Row { index, lead }).collect()
        }
        let (all, mut leads) = (self.summaries, Leads::new(self.summaries));
        let without_games = |lead| (lead, Vec::new());
        let mut pooled = rows(&all.pooled_win_rates, |_| without_games(Lead::Sum));
        let shown: std::collections::HashSet<_> =
            PooledRow::pools(&all.pooled_win_rates).flatten().map(std::ptr::from_ref).collect();
        pooled.retain(|row| shown.contains(&std::ptr::from_ref(&all.pooled_win_rates[row.index])));
        let coincidences = &all.coincidences[..all.coincidences.len().min(MOST_COINCIDENCES)];
        let sections = [
            self.section(
                Section::new(ThresholdRow::FILE, "Thresholds", self.on_thresholds()),
                rows(&all.thresholds, |row| leads.of_a_threshold(row)),
                |index| Some(sentences::threshold(&all.thresholds[index])),
            )?,
            self.arenas(),
            self.section(
                Section::new(PooledRow::FILE, "All graphs together", html! { p { (ON_POOLS) } }),
                pooled,
                |_| None,
            )?,
            self.section(
                Section::new(RateRow::FILE, "Win rates", html! { p { (ON_RATES) } }),
                rows(&all.win_rates, |row| leads.of_a_rate(row)),
                |_| None,
            )?,
            self.section(
                Section::new(ScoreRow::FILE, "Scores", html! { p { (ON_SCORES) } }),
                rows(&all.scores, |row| leads.of_a_score(&row.subject)),
                |index| Some(sentences::score(&all.scores[index])),
            )?,
            self.section(
                Section::new(<&PointRow>::FILE, "Trajectories", html! { p { (ON_TRAJECTORIES) } }),
                rows(&all.trajectories, |row| leads.of_a_score(&row.subject)),
                |_| None,
            )?,
            self.section(
                Section::new(TimesRow::FILE, "Hitting times", html! { p { (ON_TIMES) } }),
                rows(&all.hitting_times, |_| without_games(Lead::Time)),
                |_| None,
            )?,
            self.section(
                Section::new(COINCIDENCES, "Coincidences", self.on_coincidences()),
                rows(coincidences, |_| without_games(Lead::Time)),
                |_| None,
            )?,
            self.undecided(),
        ];
        Ok(sections.into_iter().flatten().collect())
    }

    /// Adds the figures and the tables to a `section`, whose id is the name of their summary. `sentence` reads out a row.
    fn section(
        &self,
        mut section: Section,
        rows: Vec<Row>,
        sentence: impl Fn(usize) -> Option<Markup>,
    ) -> Result<Option<Section>> {
        let stored = self.summaries.tables.iter().find(|table| table.0 == section.id).filter(|_| !rows.is_empty());
        let Some((file, bytes)) = stored else { return Ok(None) };
        let (table, figures) = (Table::new(decode(Bytes::copy_from_slice(bytes))?)?, self.figures(&mut section));
        let tables = tables(file, section.title, &table, rows, sentence);
        section.links.extend(tables.iter().map(|(id, title, _)| (id.clone(), title.clone())));
        section.body = html! { (section.body) (figures) @for (_, _, table) in tables { (table) } };
        Ok(Some(section))
    }

    fn figures(&self, section: &mut Section) -> Markup {
        let own = self.figures.all.iter().filter(|figure| figure.table == section.id).collect_vec();
        section.links.extend(own.iter().filter(|it| it.index == 0).map(|it| (it.stem.clone(), it.sheet.title.clone())));
        let is_at_the_top = |figure: &Figure| {
            self.main.is_some_and(|main| std::ptr::eq(main, figure) && main.sheet.panels.len() <= MOST_PANELS)
        };
        html! {
            .figures { @for kind in own.chunk_by(|_, next| next.index > 0) {
                @let shown = kind.iter().filter(|figure| !is_at_the_top(figure)).map(|figure| figures::figure(figure));
                (folded(shown.collect(), UNFOLDED_FIGURES, ["more figure of this kind", "more figures of this kind"]))
            } }
        }
    }

    fn arenas(&self) -> Option<Section> {
        let arenas = Arena::all(self.summaries);
        let arena = |(number, arena): (usize, &Arena)| {
            html! {
                .table {
                    h3 { "The " (arena.title) }
                    (Grid::of_an_arena(arena).markup(&format!("arena-{number}")))
                    @for verdict in &arena.verdicts { p { (verdict) } }
                }
            }
        };
        let body = html! {
            p {
                "Every player meets every opponent. An entry is their threshold, with its 95% interval. The row of each pair under "
                a href="#thresholds" { "Thresholds" } " leads to its games."
            }
            (folded((1..).zip(&arenas).take(MOST_ARENAS).map(arena).collect(), UNFOLDED_ARENAS, ["more arena", "more arenas"]))
            @if arenas.len() > MOST_ARENAS { p { "These are the first " (MOST_ARENAS) ". The tables of thresholds have every pair." } }
        };
        (!arenas.is_empty()).then(|| Section::new("arena", "Arena", body))
    }

    fn on_thresholds(&self) -> Markup {
        let rows = &self.summaries.thresholds;
        html! {
            p {
                "A threshold is the last value at which the goal is still reached often enough. It belongs to the two strategies "
                "that played, and is the game’s own only if both are perfect and it is verified."
                @if rows.iter().any(|row| matches!(row.status, Status::AlwaysBuilt | Status::NeverBuilt)) {
                    " Where it is always-built or never-built, the goal was reached often enough at every value that was searched, or at none."
                }
                @if rows.iter().any(|row| row.law.is_some()) { " An asymptotic formula is not a bound at these n." }
            }
            @if rows.iter().any(|row| !row.verified) { p.warning { (with_code(UNVERIFIED)) } }
            @if rows.iter().any(|row| row.weak_seat().is_some()) { p.warning { (WEAK_PLAYER) } }
        }
    }

    fn on_coincidences(&self) -> Markup {
        html! {
            p { "How often two times are equal, where both are taken of the same random order." }
            @if let Some(note) = self.summaries.uncompared_note() { p.warning { (note) "." } }
            @if self.summaries.coincidences.len() > MOST_COINCIDENCES {
                p.warning { "These are the first " (count(MOST_COINCIDENCES as u64)) ". " code { (COINCIDENCES) ".parquet" } " has them all." }
            }
        }
    }

    fn undecided(&self) -> Option<Section> {
        let all = self.summaries;
        let searches =
            all.probes.iter().filter(|probe| probe.tally.undecided > 0).map(|probe| probe.subject.plan_order());
        let thresholds =
            all.thresholds.iter().filter(|row| row.status == Status::Undecided).map(|row| row.subject.plan_order());
        let counts = [
            (ThresholdRow::FILE, "thresholds", searches.chain(thresholds).unique().count()),
            (RateRow::FILE, "win rates", all.win_rates.iter().filter(|row| row.tally.undecided > 0).count()),
            (ScoreRow::FILE, "scores", all.scores.iter().filter(|row| row.statistics.undecided > 0).count()),
            (
                <&PointRow>::FILE,
                "trajectories",
                all.trajectories.iter().filter(|row| row.statistics.undecided > 0).count(),
            ),
            (TimesRow::FILE, "hitting times", all.hitting_times.iter().filter(|row| row.undecided > 0).count()),
        ];
        let body = html! {
            p { "Nothing was guessed: an interval covers every way that an undecided trial could have ended, and a mean then has none." }
            ul {
                @for (id, title, rows) in counts.into_iter().filter(|it| it.2 > 0) {
                    li { (amount(rows as u64, "row", "rows")) " of the " a href={ "#" (id) } { (title) } }
                }
            }
            @for obstacle in &all.obstacles { p { (with_code(obstacle.advice())) } }
        };
        (!all.obstacles.is_empty()).then(|| Section::new("undecided", "Undecided trials", body))
    }
}

/// The first few of some parts, and the others behind a line that counts them.
fn folded(parts: Vec<Markup>, unfolded: usize, [one, many]: [&str; 2]) -> Markup {
    let (open, rest) = parts.split_at(parts.len().min(unfolded));
    html! {
        @for part in open { (part) }
        @if !rest.is_empty() { details.more { summary { (amount(rest.len() as u64, one, many)) } @for part in rest { (part) } } }
    }
}
