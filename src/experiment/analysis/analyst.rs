//! What a measure has at hand while it summarises its jobs.

use super::prelude::*;
use super::proved::Proofs;
use super::{BoundRow, Obstacle, RateRow, Subject, Summaries};
use crate::experiment::evidence::Stopping;
use crate::game::theory::asymptotic;

pub(crate) struct Analyst<'a, 'b> {
    pub registry: &'b Registry,
    pub store: &'b mut Store,
    pub summaries: Summaries<'a>,
    proofs: Proofs,
}

impl<'a, 'b> Analyst<'a, 'b> {
    pub fn new(plan: &'a Plan, registry: &'b Registry, store: &'b mut Store) -> Self {
        Self { registry, store, summaries: Summaries::empty(plan), proofs: Proofs::default() }
    }

    /// Calls `summarise` on each group of `jobs` that need the same raw rows, so that these are read only once. It
    /// gets the rows' source, and the look to take at them.
    pub fn by_source(
        &mut self,
        jobs: impl IntoIterator<Item = &'a Job>,
        mut summarise: impl FnMut(&mut Self, &[&'a Job], &Source, Look) -> Result<()>,
    ) -> Result<()> {
        let (mut groups, mut order) = (HashMap::new(), Vec::new());
        for (index, job) in jobs.into_iter().enumerate() {
            let source = job.source(&job.cell);
            let Some(look) = self.look(job, std::slice::from_ref(&source))? else { continue };
            order.push((*groups.entry((source.key(), look.trials, look.tail.to_bits())).or_insert(index), job, look));
        }
        drop(groups);
        order.sort_by_key(|entry| entry.0);
        for group in order.chunk_by(|one, other| one.0 == other.0) {
            let jobs: Vec<&Job> = group.iter().map(|entry| entry.1).collect();
            summarise(self, &jobs, &jobs[0].source(&jobs[0].cell), group[0].2)?;
        }
        Ok(())
    }

    /// The trials from which to summarise a job that is no search, and whose rows are those of `sources`. If it is
    /// unfinished, they are the ones before the first gap, or those of its latest look. `None` if there are none.
    pub fn look(&mut self, job: &Job, sources: &[Source]) -> Result<Option<Look>> {
        let (look, is_finished) = if job.precision.is_some() {
            let mut stopping = Stopping::new(job);
            let is_finished = stopping.advance(self.store)?.is_empty();
            self.summaries.imprecise += usize::from(is_finished && !stopping.is_precise);
            (stopping.look, is_finished)
        } else {
            let trials = sources.iter().fold(job.trials, |trials, source| self.store.stored_prefix(source, trials));
            ((trials > 0).then_some(Look::fixed(trials)), trials == job.trials)
        };
        self.summaries.unfinished += usize::from(!is_finished);
        Ok(look)
    }

    /// What is known of the job's threshold, or of its curve of win rates along b. Results of a game that this program
    /// does not know still get their tables, with no bounds.
    pub fn bounds(&mut self, job: &Job) -> Vec<Bound> {
        let moves_one_key = job.threshold().is_none_or(|threshold| threshold.only_key().is_some());
        if !moves_one_key || self.registry.missing_part(&job.cell).is_some() {
            return Vec::new();
        }
        let instance = job.typical().and_then(|(cell, _)| self.registry.instance(&cell)).ok();
        let (over, level) = job.axis_and_level();
        let mut bounds = instance.map_or(Vec::new(), |instance| asymptotic::bounds(&instance, over, level));
        bounds.extend(self.proofs.of(job, self.summaries.plan, self.registry));
        bounds
    }

    /// Adds the bounds of each threshold among `jobs`, and of each curve along b.
    pub fn add_bounds(&mut self, jobs: impl IntoIterator<Item = &'a Job>) {
        let mut seen = HashSet::new();
        for job in jobs {
            let ((over, level), mut cell) = (job.axis_and_level(), job.cell.clone());
            cell.set(over, None);
            let subject = Subject::at(job, cell);
            if seen.insert((&job.name, &job.listed, subject.id, over, level.to_bits())) {
                let rows = self.bounds(job).into_iter().map(|bound| BoundRow { subject: subject.clone(), over, bound });
                self.summaries.bounds.extend(rows);
            }
        }
    }

    pub fn rate(&mut self, subject: Subject<'a>, tally: Tally, tail: f64, source: CellId) -> RateRow<'a> {
        if tally.undecided > 0 {
            self.explain_undecided(&subject);
        }
        let interval = match subject.job.exact && tally.undecided == 0 {
            true => (tally.rate(), tally.rate()),
            false => rate_interval(tally.wins, tally.undecided, tally.trials, tail),
        };
        RateRow { subject, tally, interval, tail, source: Some(source) }
    }

    /// Takes note of why trials of `subject` may have been left undecided.
    pub fn explain_undecided(&mut self, subject: &Subject) {
        let is_win_time = subject.job.process().is_some() && subject.cell().rules.is_some();
        self.summaries.obstacles.extend(Obstacle::of(subject.cell(), is_win_time, self.registry));
    }
}
