//! Who wins a game, and what each seat therefore plays for.

use crate::game::board::Seat;

/// The first winning set that is completed ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Payoff {
    /// The winner if the `maker` seat completes a set. Rates and thresholds count its wins.
    pub counted: Seat,
    /// The winner if the `breaker` seat completes a set, where that seat has any.
    pub if_rival_builds: Option<Seat>,
    /// Whether a game in which nobody completes a set is a draw. If not, the seat that is not counted wins it.
    pub has_draws: bool,
}

/// What a seat wants of some winning sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objective {
    /// To own one, as Maker does.
    Build,
    /// To keep the opponent from owning one, as Breaker does.
    Block,
    /// Not to own one, as Avoider does.
    Avoid,
    /// To make the opponent own one, as Enforcer does.
    Force,
}

impl Payoff {
    /// Only the `maker` seat has winning sets. `winner` wins if it completes one, and the other seat if not.
    pub const fn one_goal(winner: Seat) -> Self {
        Self { counted: winner, if_rival_builds: None, has_draws: false }
    }

    pub fn has_one_goal(self) -> bool {
        self.if_rival_builds.is_none()
    }

    /// Whether it makes no difference which seat completes a set. The `maker` seat then counts as the builder.
    pub fn is_joint(self) -> bool {
        self.if_rival_builds == Some(self.counted)
    }

    /// Whether each seat races for winning sets of its own. A score is then the first seat's less the second's.
    pub fn is_race(self) -> bool {
        self.has_draws && !self.has_one_goal()
    }

    /// `None` for a draw, for a score, and for a game that is undecided.
    pub fn winner(self, ending: Ending) -> Option<Seat> {
        match ending {
            Ending::Built(Seat::Maker) => Some(self.counted),
            Ending::Built(Seat::Breaker) => self.if_rival_builds,
            Ending::Unbuilt => (!self.has_draws).then_some(self.counted.other()),
            Ending::Undecided | Ending::Scored(_) => None,
        }
    }

    /// What `seat` wants of the winning sets of `owner`, if that seat has any.
    pub fn objective(self, seat: Seat, owner: Seat) -> Option<Objective> {
        Some(match (seat == owner, self.winner(Ending::Built(owner))? == seat) {
            (true, true) => Objective::Build,
            (true, false) => Objective::Avoid,
            (false, true) => Objective::Force,
            (false, false) => Objective::Block,
        })
    }
}

/// How a trial ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    /// This seat was the first to own a winning set. A set that is out of balance counts as the `maker` seat's.
    Built(Seat),
    /// Nobody ever owned one.
    Unbuilt,
    Undecided,
    /// A game for a score ended with this value, or a trajectory had it at one point.
    Scored(f64),
}

impl Ending {
    /// The score, unless the budget ran out.
    pub fn of_score(value: Option<f64>) -> Self {
        value.map_or(Self::Undecided, Self::Scored)
    }

    /// All but the scores.
    pub const ALL: [Self; 4] = [Self::Built(Seat::Maker), Self::Unbuilt, Self::Undecided, Self::Built(Seat::Breaker)];
}

/// The result of one trial, whether a game or a hitting time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outcome {
    pub board_size: u64,
    pub ending: Ending,
    /// The builder's turns until he owned a winning set, unless that moment was too hard to find.
    pub moves: Option<u64>,
    /// His elements by then, or the hitting time.
    pub claims: Option<u64>,
}

impl Outcome {
    /// The hitting time or win time, if it is the outcome of a process.
    pub fn time(&self) -> Option<u64> {
        self.claims
    }

    pub fn value(&self) -> Option<f64> {
        if let Ending::Scored(value) = self.ending { Some(value) } else { None }
    }
}
