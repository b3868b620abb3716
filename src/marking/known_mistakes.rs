//! Wrong ideas that a program can be recognised by, most of them since it gives their answers on every row.

use std::collections::HashMap;

use itertools::Itertools;
use strum::IntoStaticStr;

use super::interview::Trial;
use super::meaning::{Given, Meaning};
use super::question::Case;
use crate::game::{ByPlayer, Game, PileRange, Player, Rules, Setup, Stones, Take};
use crate::teaching::wording::rule_words::{KNOWN_GAMES, rules_in_words};

/// Fewer answers fit an idea by chance.
const FEWEST_ANSWERS: usize = 12;
/// Each idea that ever fails does so by here.
const PILES_TO_REFUTE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
pub enum KnownMistake {
    #[error(
        "It gives the same answer whatever the row: that First wins. That passes LeetCode 877, whose rows are even with an odd total: there First can collect all the odd or all the even places, whichever hold more."
    )]
    AlwaysWins,
    #[error(
        "It gives the same answer whatever it is asked. Does it use its input? If it has a table, is the cell that it returns ever filled?"
    )]
    SameAnswer,
    #[error("Each of its answers is {}, which is not what is asked.", .0.in_words())]
    OtherMeaning(Meaning),
    #[error("It plays by the usual rules, and these have changed.")]
    UsualRules,
    #[error("Each of its answers is right under other rules. {}", rules_in_words(*.0))]
    OtherRules(Rules),
    #[error("It is greedy: both players take what is best right now, and neither looks ahead.")]
    Greedy,
    #[error("It has no opponent: one player takes every pile.")]
    NoOpponent,
    #[error("Its opponent chooses what is best for First. A real one chooses what is worst.")]
    HelpfulOpponent,
    #[error(
        "It takes the better of the odd and the even places. Perfect play on both sides often ends otherwise."
    )]
    OddOrEven,
    #[error("Its memo remembers the question before. Make a new memo for each.")]
    StaleMemo,
    #[error("Nothing stopped these calls: a base case is missing, or is never met.")]
    NoBaseCase,
    #[error("Order the loops so that a cell is filled after the cells that it reads.")]
    FillOrder,
    #[error(
        "It has a memo, which saves none of them. Look in the memo first, and store each answer before it is returned."
    )]
    MemoUnused,
    #[error("It is right on each row of even length that it answered.")]
    EvenRowsOnly,
}

const MODELS: [(KnownMistake, Model); 5] = [
    (KnownMistake::Greedy, greedy),
    (KnownMistake::Greedy, greedy_with_ties_to_the_right),
    (KnownMistake::NoOpponent, |setup| ByPlayer { first: setup.row().iter().sum(), second: 0 }),
    (KnownMistake::HelpfulOpponent, with_helpful_opponent),
    (KnownMistake::OddOrEven, odd_or_even),
];

impl KnownMistake {
    /// It is told from the answers alone, which are wrong under any terms.
    pub(super) fn is_a_wrong_idea(self) -> bool {
        use KnownMistake::{Greedy, HelpfulOpponent, NoOpponent, OddOrEven, SameAnswer};
        matches!(self, Greedy | HelpfulOpponent | NoOpponent | OddOrEven | SameAnswer)
    }

    /// The first that accounts for every answer.
    pub fn behind(answers: &[Trial], meaning: Meaning) -> Option<Self> {
        let first = answers.get(..FEWEST_ANSWERS)?[0].given()?;
        if answers.iter().all(|trial| trial.given() == Some(first)) {
            let says_wins = meaning != Meaning::Answer
                && first.says(Given::Truth(true))
                && !matches!(first, Given::Number(_));
            return Some(if says_wins { Self::AlwaysWins } else { Self::SameAnswer });
        }
        // The other ideas are about the game.
        answers[0].case.solution()?;
        let fits = |answer: &dyn Fn(&Case) -> Given| {
            answers.iter().all(|trial| trial.given().is_some_and(|given| given.says(answer(&trial.case))))
        };
        let meanings = || Meaning::ALL.into_iter();
        let other_meaning = || meanings().find(|&other| fits(&|case| case.answer(other)));
        let model = || {
            let fitting = MODELS.into_iter().find(|&(_, model)| fits(&|case| modelled(model, case, meaning)));
            fitting.map(|(mistake, _)| mistake)
        };
        let fits_under =
            |rules, meaning| fits(&|case| Case::of_game(case.question.piles(), rules).answer(meaning));
        let usual_rules = || meanings().any(|own| fits_under(Rules::USUAL, own)).then_some(Self::UsualRules);
        // These come last, since a player who may take any number has no opponent.
        let other_rules = || {
            let mut known = KNOWN_GAMES.iter().map(|game| game.rules);
            known.find(|&rules| meanings().any(|own| fits_under(rules, own))).map(Self::OtherRules)
        };
        other_meaning().map(Self::OtherMeaning).or_else(usual_rules).or_else(model).or_else(other_rules)
    }
}

/// The index of the first case on which each wrong idea fails, under each meaning.
pub fn shortest_refutations(cases: &[Case]) -> impl Iterator<Item = usize> {
    MODELS.into_iter().cartesian_product(Meaning::ALL).filter_map(|((_, model), meaning)| {
        let mut short = cases.iter().take_while(|case| case.size <= PILES_TO_REFUTE);
        short.position(|case| modelled(model, case, meaning) != case.answer(meaning))
    })
}

fn modelled(model: Model, case: &Case, meaning: Meaning) -> Given {
    case.solution().map_or(case.answer(meaning), |own| meaning.answer(model(own.setup()), own.rules()))
}

/// The scores that a wrong idea leads to.
type Model = fn(&Setup) -> ByPlayer<Stones>;

fn greedy(setup: &Setup) -> ByPlayer<Stones> {
    Game::play(setup, |position| setup.greedy_take(position.range)).end().scores
}

fn greedy_with_ties_to_the_right(setup: &Setup) -> ByPlayer<Stones> {
    let last_best =
        |range| setup.takes(range).max_by_key(|&take| setup.rules().merit(setup.gain(range, take)));
    Game::play(setup, |position| last_best(position.range)).end().scores
}

fn odd_or_even(setup: &Setup) -> ByPlayer<Stones> {
    let [even, odd]: [Stones; 2] = [0, 1].map(|parity| setup.row().iter().skip(parity).step_by(2).sum());
    ByPlayer { first: even.max(odd), second: even.min(odd) }
}

fn with_helpful_opponent(setup: &Setup) -> ByPlayer<Stones> {
    let mut endings: HashMap<(PileRange, Player), ByPlayer<Stones>> = HashMap::new();
    for (range, mover) in setup.row().range().parts().cartesian_product(Player::BOTH) {
        let ending = |take: Take| {
            let mut scores =
                endings.get(&(take.rest_of(range), mover.opponent())).copied().unwrap_or_default();
            scores[mover] += setup.gain(range, take);
            scores
        };
        let best = setup.rules().best(setup.takes(range).map(ending), |scores| scores.first - scores.second);
        endings.insert((range, mover), best.unwrap_or_default());
    }
    endings.get(&(setup.row().range(), Player::First)).copied().unwrap_or_default()
}
