//! `report.html`: one self-contained file.

mod headlines;

use super::arena::Arena;
use super::figure::{Figure, FigureSet};
use super::prelude::*;
use crate::experiment::store::{FIGURES, Manifest};

/// The most rows of a table or list that belongs to no figure.
const MOST_ROWS: usize = 200;
/// A longer table starts folded.
const OPEN_ROWS: usize = 16;

pub(super) fn page(manifest: &Manifest, summaries: &Summaries, figures: &FigureSet) -> String {
    let plan = summaries.plan;
    let body = html! {
        h1 { (manifest.origin.config_file) }
        p.quiet { (amount(plan.jobs.len() as u64, "cell", "cells")) ", by posgame " (manifest.posgame) ". Intervals are 95%." }
        @if summaries.unfinished > 0 {
            p.warning {
                "The run is unfinished. Cells that lack trials, and are summarised from their stored trials or left out: "
                (count(summaries.unfinished as u64)) "."
            }
        }
        @if let Some(note) = summaries.imprecise_note() { p.warning { (note) "." } }
        section #experiments { h2 { "What was run" } (experiments(plan)) @for note in &plan.notes { p.quiet { (note) } } }
        (headlines::thresholds(summaries))
        (headlines::scores(summaries))
        (arenas(summaries))
        section #figures {
            h2 { "Figures" }
            @for omission in &figures.omissions { p.warning { (omission) "." } }
            @for figure in &figures.all { (figure_section(figure)) }
            @if figures.all.is_empty() { p { "There are no results to draw yet." } }
        }
        (pooled(summaries))
        (coincidences(summaries))
        section #undecided { h2 { "Undecided trials" } (undecided(summaries)) }
        section #reproduce { h2 { "How to reproduce it" } (how_to_reproduce(manifest)) }
    };
    writable(&html_page(&manifest.origin.config_file, include_str!("page.css"), include_str!("page.js"), body))
}

/// Its policy forbids the page to load anything from the network.
pub(crate) fn html_page(title: &str, css: &str, script: &str, body: Markup) -> String {
    let head = html! {
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1";
        meta http-equiv="Content-Security-Policy"
            content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
        link rel="icon" href="data:,";
        title { (title) " · posgame" }
        style { (PreEscaped(css)) }
    };
    html! { (DOCTYPE) html lang="en" { head { (head) } body { (body) script { (PreEscaped(script)) } } } "\n" }.into()
}

fn experiments(plan: &Plan) -> Markup {
    let question = |job: &Job| match job.threshold() {
        Some(threshold) => format!("threshold over {}", threshold.name()),
        None => job.measure_name().into(),
    };
    let experiments = group_by(&plan.jobs, |&job| (&job.name, question(job)));
    html! {
        dl {
            @for jobs in experiments.iter().take(MOST_ROWS) {
                dt { (jobs[0].name) }
                dd {
                    (question(jobs[0])) " in " (amount(jobs.len() as u64, "cell", "cells")) ": "
                    (Facts::of(plan, jobs.iter().copied(), |dimension| dimension != Dimension::Name).line()) "."
                    @for line in varied(plan, jobs) { br; span.quiet { (line) } }
                }
            }
        }
        @if experiments.len() > MOST_ROWS { p { "The config below has the other experiments." } }
    }
}

/// A line for each dimension in which the jobs differ, with its values.
fn varied(plan: &Plan, jobs: &[&Job]) -> Vec<String> {
    let line = |dimension: Dimension| {
        let groups = group_by(jobs, |job| dimension.token(job));
        let mut values: Vec<_> = groups.iter().filter_map(|jobs| dimension.of(jobs[0])).collect();
        values.sort_by(|one, other| one.number().partial_cmp(&other.number()).unwrap_or(std::cmp::Ordering::Equal));
        let list = |values: &[_]| values.iter().copied().map(setting).collect::<Vec<_>>().join("; ");
        let text = match values.len() {
            ..=8 => list(&values),
            all => format!("{}; …; {} ({} values)", list(&values[..3]), list(&values[all - 1..]), count(all as u64)),
        };
        (groups.len() > 1).then(|| format!("{}: {text}", dimension.name(plan)))
    };
    Dimension::all(plan).into_iter().filter(|of| !matches!(of, Dimension::Callee(_))).filter_map(line).collect()
}

fn figure_section(figure: &Figure) -> Markup {
    let headroom = Panel::headroom(&figure.panels);
    html! {
        figure id=(figure.stem) {
            figcaption {
                h3 { (figure.title) }
                p { (figure.subject) " " code.quiet { (FIGURES) "/" (figure.stem) ".svg" } }
            }
            .panels { @for panel in &figure.panels { (panel.alone(&figure.title, headroom)) } }
            (numbers(&figure.table))
        }
    }
}

fn numbers(table: &DataTable) -> Markup {
    html! {
        details open[table.total <= OPEN_ROWS] {
            summary { "The numbers: " (amount(table.total as u64, "row", "rows")) }
            @if table.rows.len() < table.total {
                p.quiet { "These are the first " (count(table.rows.len() as u64)) ". " code { (table.file) ".parquet" } " has them all." }
            }
            (grid(&table.headings, &table.rows))
        }
    }
}

fn grid(headings: &[String], rows: &[Vec<String>]) -> Markup {
    html! {
        .scroll tabindex="0" {
            table {
                thead { tr { @for heading in headings { th scope="col" { button type="button" { (heading) } } } } }
                tbody { @for row in rows { tr { @for entry in row { td { (entry) } } } } }
            }
        }
    }
}

fn arenas(summaries: &Summaries) -> Markup {
    const MOST: usize = 30;
    let arenas = Arena::all(summaries);
    html! {
        @if !arenas.is_empty() {
            section #arena {
                h2 { "Arena" }
                @for Arena { title, headings, rows, verdicts } in arenas.iter().take(MOST) {
                    p.quiet { "The " (title) "." }
                    (grid(headings, rows))
                    @for verdict in verdicts { p { (verdict) } }
                }
                @if arenas.len() > MOST { p { "These are the first " (MOST) ". " code { "thresholds.parquet" } " has them all." } }
            }
        }
    }
}

fn pooled(summaries: &Summaries) -> Markup {
    const MOST: usize = 30;
    let pools: Vec<_> = PooledRow::pools(&summaries.pooled_win_rates).collect();
    html! {
        @if !pools.is_empty() {
            section #pooled {
                h2 { "All graphs together" }
                p { "The intervals are for the mean over these very graphs." }
                @for rows in pools.iter().take(MOST) { p.quiet { (rows[0].title(summaries.plan)) } (numbers(&PooledRow::table(rows))) }
                @if pools.len() > MOST { p { "These are the first " (MOST) ". " code { "pooled_win_rates.parquet" } " has them all." } }
            }
        }
    }
}

fn coincidences(summaries: &Summaries) -> Markup {
    let all = &summaries.coincidences;
    let process = ["board", "n", "p", "m", "seed", "time", "other time"];
    let headings = process.into_iter().chain(["trials", "equal", "undecided", "rate", "95% from", "95% to"]);
    let rows = all.iter().take(MOST_ROWS).map(|row| {
        let cell = &row.jobs[0].cell;
        let board = [cell.board.as_deref().map(String::from), cell.n.map(count), cell.p.map(number), cell.m.map(count)];
        let times = [cell.seed.to_string(), row.label(0), row.label(1)];
        let counts = [count(row.trials), count(row.equal), unless_zero(row.undecided)];
        let rate = with_interval(row.rate(), row.interval(), number);
        let entries = board.map(Option::unwrap_or_default).into_iter().chain(times).chain(counts).chain(rate);
        headings.clone().zip(entries).collect()
    });
    html! {
        @if !all.is_empty() {
            section #coincidences {
                h2 { "Coincidences" }
                p { "How often two times of one process are equal." }
                @if let Some(note) = summaries.uncompared_note() { p.warning { (note) "." } }
                (numbers(&DataTable::new(rows.collect(), all.len(), "coincidences")))
            }
        }
    }
}

fn undecided(summaries: &Summaries) -> Markup {
    fn part<R: SummaryRow>(plan: &Plan, title: &str, rows: &[R], is_affected: impl Fn(&R) -> bool) -> Option<Markup> {
        let rows: Vec<&R> = rows.iter().filter(|row| is_affected(row)).collect();
        let facts = Facts::of(plan, rows.iter().map(|row| row.job()), |dimension| dimension != Dimension::Trials);
        (!rows.is_empty())
            .then(|| html! { h3 { (title) } p { (facts.line()) } (numbers(&DataTable::of(plan, &rows, MOST_ROWS))) })
    }
    let plan = summaries.plan;
    let probes = summaries.probes.iter().filter(|probe| probe.tally.undecided > 0);
    let affected: std::collections::HashSet<_> = probes.map(|probe| std::ptr::from_ref(probe.subject.job)).collect();
    let parts = [
        part(plan, "Win rates", &summaries.win_rates, |row| row.tally.undecided > 0),
        part(plan, "Thresholds", &summaries.thresholds, |row| {
            row.status == Status::Undecided || affected.contains(&std::ptr::from_ref(row.subject.job))
        }),
        part(plan, "Hitting times", &summaries.hitting_times, |row| row.undecided > 0),
        part(plan, "Scores", &summaries.scores, |row| row.statistics.undecided > 0),
        part(plan, "Trajectories", &Vec::from_iter(&summaries.trajectories), |row| row.statistics.undecided > 0),
    ];
    html! {
        @if parts.iter().all(Option::is_none) { p { "No result is undecided." } }
        @else {
            p.warning {
                "In these rows, some trials are undecided. "
                "Nothing was guessed: the intervals cover every way that they could have ended, and a mean has none."
            }
            @for obstacle in &summaries.obstacles { p { (obstacle.advice()) } }
            @for part in parts.iter().flatten() { (part) }
        }
    }
}

fn how_to_reproduce(manifest: &Manifest) -> Markup {
    // Quoting fails only on NUL, which no argument of a command can contain.
    let quoted = |word: &str| shlex::try_quote(word).unwrap_or_default().into_owned();
    let folder = if manifest.origin.config_file.starts_with('-') { "./" } else { "" };
    let sets: String = manifest.origin.overrides.iter().map(|set| format!(" --set {}", quoted(set))).collect();
    html! {
        p {
            "Save this as " code { (manifest.origin.config_file) }
            @if manifest.plan.jobs.iter().any(|job| job.cell.get(Key::File).is_some()) { ", with the files that it names" } "."
        }
        // A browser drops the first line break after <pre>, but not after <code>.
        pre { code #config { (manifest.origin.config) } }
        p { "With posgame " (manifest.posgame) ", this command then gives the same numbers on any number of threads." }
        pre { code #command { "posgame run " (folder) (quoted(&manifest.origin.config_file)) (sets) } }
    }
}
