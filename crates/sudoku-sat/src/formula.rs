//! Clauses, and the SAT solver that takes them.

use batsat::{Callbacks, ClauseKind, SolverInterface, SolverOpts, lbool};
use grid_core::{Budget, GaveUp, Meter};

pub use batsat::Lit;

/// Writing a 25×25 board's clauses takes long enough to need a look at the budget now and then.
const CLAUSES_PER_CHECK: u64 = 4096;

/// Charges each conflict to the budget, and stops the solver when that runs out.
struct Spending {
    meter: Meter,
    outcome: Result<(), GaveUp>,
    /// The conflicts until the solver pauses.
    turn: u64,
}

impl Callbacks for Spending {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.outcome = self.outcome.and_then(|()| self.meter.tick());
            self.turn = self.turn.saturating_sub(1);
        }
    }

    fn stop(&self) -> bool {
        self.outcome.is_err() || self.turn == 0
    }
}

/// Once the budget has run out, a formula takes no more clauses, and solving it fails.
#[allow(missing_debug_implementations, reason = "the solver has none")]
pub struct Formula {
    solver: batsat::Solver<Spending>,
    always: Lit,
    clause: Vec<Lit>,
    clauses: u64,
}

impl Formula {
    pub(crate) fn new(budget: &Budget) -> Self {
        // The clauses learnt on a board are long, so few are worth their upkeep. And a board is hard
        // all over, so the solver does best with a long memory for where its conflicts were.
        let options = SolverOpts {
            learntsize_factor: 0.06,
            learntsize_inc: 1.05,
            var_decay: 0.995,
            restart_first: 300,
            ..SolverOpts::default()
        };
        let spending = Spending { meter: Meter::start(budget, 1), outcome: Ok(()), turn: u64::MAX };
        let mut solver = batsat::Solver::new(options, spending);
        let always = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![always]);
        Self { solver, always, clause: Vec::new(), clauses: 0 }
    }

    pub(crate) fn constant(&self, value: bool) -> Lit {
        if value { self.always } else { !self.always }
    }

    /// A new variable. The solver guesses it true, since placing a value says more than ruling one out.
    pub fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var(lbool::TRUE, true), true)
    }

    /// Adds a clause.
    pub fn at_least_one(&mut self, literals: impl IntoIterator<Item = Lit>) {
        let spending = self.solver.cb_mut();
        if self.clauses.is_multiple_of(CLAUSES_PER_CHECK) {
            spending.outcome = spending.outcome.and_then(|()| spending.meter.check());
        }
        if spending.outcome.is_err() {
            return;
        }
        self.clauses += 1;
        self.clause.clear();
        self.clause.extend(literals);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    pub(crate) fn exactly_one(&mut self, literals: impl IntoIterator<Item = Lit>) {
        let literals = self.possible(literals);
        for (index, &first) in literals.iter().enumerate() {
            for &second in &literals[..index] {
                self.at_least_one([!first, !second]);
            }
        }
        self.at_least_one(literals);
    }

    /// Allows at most one of `literals`, and gives a literal for whether there is one.
    pub(crate) fn one_of(&mut self, literals: impl IntoIterator<Item = Lit>) -> Lit {
        let literals = self.possible(literals);
        match literals[..] {
            [] => self.constant(false),
            [only] => only,
            _ => {
                let any = self.variable();
                self.exactly_one(literals.into_iter().chain([!any]));
                any
            }
        }
    }

    fn possible(&self, literals: impl IntoIterator<Item = Lit>) -> Vec<Lit> {
        literals.into_iter().filter(|&literal| literal != self.constant(false)).collect()
    }

    /// For work outside the solver that the same budget pays for.
    pub(crate) fn meter(&mut self) -> &mut Meter {
        &mut self.solver.cb_mut().meter
    }

    /// Pays for one node.
    pub(crate) fn tick(&mut self) -> Result<(), GaveUp> {
        let spending = self.solver.cb_mut();
        spending.outcome = spending.outcome.and_then(|()| spending.meter.tick());
        spending.outcome
    }

    /// Whether the clauses have a model.
    pub(crate) fn solve(&mut self) -> Result<bool, GaveUp> {
        self.solve_assuming(&[])
    }

    /// Whether the clauses have a model in which all of `literals` are true.
    pub(crate) fn solve_assuming(&mut self, literals: &[Lit]) -> Result<bool, GaveUp> {
        self.run(literals, u64::MAX).map(|answer| answer == Some(true))
    }

    /// Whether the clauses have a model, or no answer after so many conflicts. What it has learnt stays.
    pub fn solve_within(&mut self, conflicts: u64) -> Result<Option<bool>, GaveUp> {
        self.run(&[], conflicts)
    }

    fn run(&mut self, assumed: &[Lit], conflicts: u64) -> Result<Option<bool>, GaveUp> {
        self.tick()?;
        self.solver.cb_mut().turn = conflicts;
        let answer = self.solver.solve_limited(assumed);
        self.solver.cb().outcome.map(|()| (answer != lbool::UNDEF).then_some(answer == lbool::TRUE))
    }

    /// The nodes charged to the budget so far.
    pub fn spent(&self) -> u64 {
        self.solver.cb().meter.spent()
    }

    /// The literals propagated so far, which time follows more closely than it does conflicts.
    pub fn propagations(&self) -> u64 {
        self.solver.num_propagations()
    }

    /// Whether the last model makes `literal` true.
    pub(crate) fn is_true(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }
}
