//! Limits on a search: steps, never time, so that every device gives the same answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A limit on the work of each search that is given it, and a way to stop those searches early.
///
/// Clones share the cancel flag, so one thread can search while another cancels.
#[derive(Clone, Debug)]
pub struct Budget {
    steps: u64,
    cancelled: Arc<AtomicBool>,
    switched_off: Option<SolverPart>,
}

/// A part of the solver that a benchmark or a test can switch off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
#[allow(unreachable_pub, reason = "only the `bench` feature exports it")]
pub enum SolverPart {
    DepthFirst,
    Cdcl,
    LocalSearch,
    Doors,
}

impl Budget {
    const DEFAULT_STEPS: u64 = 800_000_000;

    /// Work is weighed by its cost: a step is ten to twenty nanoseconds of it, on any grid.
    pub fn of_steps(steps: u64) -> Self {
        Self { steps, cancelled: Arc::default(), switched_off: None }
    }

    /// Stops every search, now and later, that has this budget or a clone of it.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// This budget, for searches that do without one part of the solver.
    #[cfg(any(test, feature = "bench"))]
    #[doc(hidden)]
    #[must_use]
    pub fn without(&self, part: SolverPart) -> Self {
        Self { switched_off: Some(part), ..self.clone() }
    }

    /// Whether this budget or a clone of it has been cancelled.
    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// One of so many equal parts of this budget, which is cancelled with it.
    pub(crate) fn part(&self, parts: u64) -> Self {
        Self { steps: self.steps / parts, ..self.clone() }
    }

    /// This budget, but no more than `steps`. It is cancelled with it.
    pub(crate) fn at_most(&self, steps: u64) -> Self {
        Self { steps: self.steps.min(steps), ..self.clone() }
    }

    /// What is left of this budget after so many steps. It is cancelled with it.
    pub(crate) fn less(&self, steps: u64) -> Self {
        Self { steps: self.steps.saturating_sub(steps), ..self.clone() }
    }

    pub(super) fn meter(&self) -> Meter<'_> {
        Meter { budget: self, spent: 0, limit: self.steps }
    }
}

impl Default for Budget {
    /// Up to 14 seconds of work on a desktop processor.
    fn default() -> Self {
        Self::of_steps(Self::DEFAULT_STEPS)
    }
}

/// The work has to stop: its steps are spent, or the budget was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stopped;

pub(super) type Metered<T = ()> = Result<T, Stopped>;

/// Counts the steps spent of one budget.
pub(super) struct Meter<'a> {
    budget: &'a Budget,
    spent: u64,
    limit: u64,
}

impl Meter<'_> {
    /// Lets `work` spend one of so many equal parts of the budget, or what is left if that is less.
    pub(super) fn within_part<T>(&mut self, parts: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.limit;
        self.limit = limit.min(self.spent.saturating_add(self.budget.steps / parts));
        let result = work(self);
        self.limit = limit;
        result
    }

    /// Whether less is left than one of so many equal parts of the budget.
    pub(super) fn is_in_last_part(&self, parts: u64) -> bool {
        self.limit.saturating_sub(self.spent) < self.budget.steps / parts
    }

    pub(super) fn allows(&self, part: SolverPart) -> bool {
        self.budget.switched_off != Some(part)
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn spend(&mut self, steps: usize) -> Metered {
        self.spent += steps as u64;
        self.check()
    }

    pub(super) fn check(&self) -> Metered {
        if self.spent > self.limit || self.budget.is_cancelled() { Err(Stopped) } else { Ok(()) }
    }
}
