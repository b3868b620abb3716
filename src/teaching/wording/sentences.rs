//! Results in words, shared by the window, the command line and the exports.

use itertools::Itertools;

use crate::game::{Game, Move, Outcome, Player, Position, Rules, Setup, Stones, Take};
use crate::solver::{Decision, MoveOption, Reading, Solution};
pub use crate::table::arithmetic::{arithmetic, rule};
use crate::text::{grouped, listed, signed, unbroken};

/// The remark on a draw in the usual game.
pub fn about_a_draw(solution: &Solution) -> Option<&'static str> {
    (solution.outcome() == Outcome::Draw && solution.rules().is_usual())
        .then_some("First does not lose, which the usual interview question counts as a win.")
}

/// `First wins by 33`, or `A draw`.
pub fn verdict(game: &Game) -> String {
    match game.outcome() {
        Outcome::Win(player) => format!("{player} wins by {}", grouped(game.end().margin().abs())),
        Outcome::Draw => "A draw".into(),
    }
}

/// `You lose by 33`, for one who has played against the computer.
pub fn verdict_for(person: Player, game: &Game) -> String {
    let Outcome::Win(winner) = game.outcome() else { return verdict(game) };
    format!("You {} by {}", if winner == person { "win" } else { "lose" }, grouped(game.end().margin().abs()))
}

/// `First wins by 33 (44 : 11)`.
pub fn result(game: &Game) -> String {
    format!("{} ({})", verdict(game), unbroken(&scores(game.end())))
}

pub fn scores(position: Position) -> String {
    format!("{} : {}", grouped(position.scores.first), grouped(position.scores.second))
}

/// `the 5 on the left`, `2 piles on the right` or `both ends`.
pub fn piles_taken(option: MoveOption) -> String {
    match (option.take.side(), option.take.piles()) {
        (None, _) => "both ends".into(),
        (Some(_), 2) if option.rest.is_empty() => "both piles".into(),
        (Some(_), piles @ 3..) if option.rest.is_empty() => format!("all {piles} piles"),
        (Some(side), 1) => format!("the {} on the {side}", grouped(option.stones)),
        (Some(side), piles) => format!("{piles} piles on the {side}"),
    }
}

/// A move as the subject of a sentence.
pub fn subject(option: MoveOption) -> String {
    match option.take.side().filter(|_| option.take.piles() == 1) {
        Some(side) => format!("The {} on the {side}", grouped(option.stones)),
        None => format!("Taking {}", piles_taken(option)),
    }
}

/// A move that another is compared with: `the left`, or `taking both ends`.
pub fn in_short(option: MoveOption) -> String {
    match option.take.side().filter(|_| option.take.piles() == 1) {
        Some(side) => format!("the {side}"),
        None => format!("taking {}", piles_taken(option)),
    }
}

/// The best first move, and how the next best would end.
pub fn first_move(solution: &Solution) -> String {
    let rival = solution
        .decision(solution.row().range())
        .and_then(|decision| decision.rival_of(decision.best()).filter(|_| !decision.is_tie()));
    let otherwise = rival.map(|rival| what_would_be(solution, Position::start(solution.row()), rival));
    [best_first_move(solution)].into_iter().chain(otherwise).join(" ")
}

pub fn best_first_move(solution: &Solution) -> String {
    let Some(decision) = solution.decision(solution.row().range()) else {
        return "There are no piles to take.".into();
    };
    let best = decision.best();
    match decision.rival_of(best) {
        None if decision.range.len() == 1 => "First takes the only pile.".into(),
        None => format!("First has no choice but {}.", piles_taken(best)),
        Some(_) if decision.is_tie() && decision.is_between_two_ends() => {
            "Best first move: either end.".into()
        }
        Some(_) if decision.is_tie() => {
            format!("Best first move: {}.", any_of(&decision.best_options().collect_vec()))
        }
        Some(_) => format!("Best first move: {}.", piles_taken(best)),
    }
}

/// The piles of the optimal game as they are taken, where each move takes one.
pub fn best_game(solution: &Solution) -> String {
    const MOST_NAMED: usize = 8;
    let game = solution.optimal_game();
    let named = (0..MOST_NAMED).map_while(|step| game.move_at(step)).map(|made| signed(made.gain)).join(", ");
    let rest = if game.takes().len() > MOST_NAMED { " and so on" } else { "" };
    format!("In the best game they take turns to take {named}{rest}.")
}

fn any_of(options: &[MoveOption]) -> String {
    match options {
        [first, _, _, _, ..] => format!("any of {}, such as {}", options.len(), piles_taken(*first)),
        _ => options.iter().copied().map(piles_taken).join(", or "),
    }
}

/// `takes 8 from the left`.
pub fn taking(made: Move, setup: &Setup) -> String {
    let (piles, gain) = (made.take.piles(), grouped(made.gain));
    let stones: Stones = made.take.piles_of(made.before.range).map(|pile| setup.row()[pile]).sum();
    let taken = match made.take.side() {
        Some(_) if piles == 1 && made.after.is_over() => format!("takes the last pile, {}", grouped(stones)),
        Some(side) if piles == 1 => format!("takes {} from the {side}", grouped(stones)),
        Some(_) if made.after.is_over() => return format!("takes the last {piles} piles, for {gain}"),
        Some(side) => return format!("takes {piles} piles from the {side}, for {gain}"),
        None => return format!("takes both ends, for {gain}"),
    };
    if stones == made.gain { taken } else { format!("{taken}, for {gain}") }
}

/// The pile that a move lays open, if taking just that is then a best reply.
pub fn uncovered(solution: &Solution, option: MoveOption) -> Option<Stones> {
    // On a longer range, looking one more move ahead would slow every step of the replay.
    let side =
        option.take.side().filter(|_| (2..=Solution::MOST_PILES_TO_PLAY).contains(&option.rest.len()))?;
    let reply = solution.decision(option.rest)?;
    let is_taken = reply.best_options().any(|reply| reply.take == Take::from(side));
    is_taken.then(|| solution.row().end(option.rest, side))
}

/// How the game ends for the mover after `option`, such as `lose` and `30 : 44`.
fn fate(solution: &Solution, position: Position, option: MoveOption) -> (Fate, String) {
    let end = solution.ending(position, option);
    let fate = match solution.rules().outcome(end.margin()) {
        Outcome::Win(winner) if winner == position.mover => Fate { to: "win", now: "wins", past: "won" },
        Outcome::Win(_) => Fate { to: "lose", now: "loses", past: "lost only" },
        Outcome::Draw => Fate { to: "draw", now: "draws", past: "drawn" },
    };
    // Scores stand in the order First : Second, which would read backwards in a sentence about Second.
    let score = match position.mover {
        Player::First => scores(end),
        Player::Second => format!("{} to {}", grouped(end.scores.second), grouped(end.scores.first)),
    };
    (fate, unbroken(&score))
}

/// The forms of a verb.
struct Fate {
    to: &'static str,
    now: &'static str,
    past: &'static str,
}

/// `Taking the 5 on the left would uncover the 40, and First would lose 11 : 44.`
fn what_would_be(solution: &Solution, position: Position, option: MoveOption) -> String {
    let (Fate { to, .. }, scores) = fate(solution, position, option);
    let (piles, mover) = (piles_taken(option), position.mover);
    match uncovered(solution, option) {
        Some(pile) => {
            format!("Taking {piles} would uncover the {}, and {mover} would {to} {scores}.", grouped(pile))
        }
        None => format!("With {piles}, {mover} would {to} {scores}."),
    }
}

/// What taking `take` does and how the game then ends. Nothing if it is no legal move.
pub fn judgement(solution: &Solution, position: Position, take: Take) -> Option<String> {
    let decision = solution.decision_at(position)?;
    let (option, mover) = (decision.option(take)?, position.mover);
    let Some(rival) = decision.rival_of(option) else {
        return Some(if decision.range.len() == 1 {
            format!("{mover} has no choice: only the {} is left.", signed(option.stones))
        } else {
            format!("{mover} has no choice: the rules allow only {}.", piles_taken(option))
        });
    };
    let (Fate { now, .. }, scores) = fate(solution, position, option);
    Some(if !decision.is_best(option) {
        let deed = uncovered(solution, option)
            .map_or("is a mistake".into(), |pile| format!("uncovers the {}", grouped(pile)));
        let (Fate { past, .. }, better) = fate(solution, position, rival);
        let piles = piles_taken(option);
        format!("Taking {piles} {deed}. {mover} now {now} {scores}, and could have {past} {better}.")
    } else if decision.is_tie() {
        let opening = if decision.is_between_two_ends() { "Either end is" } else { "More than one move is" };
        format!("{opening} best: {mover} {now} {scores}.")
    } else {
        let otherwise = what_would_be(solution, position, rival);
        format!("{} is best: {mover} {now} {scores}. {otherwise}", subject(option))
    })
}

/// The arithmetic behind a judgement. Nothing if there was no choice.
pub fn leads(decision: &Decision, take: Take) -> Option<String> {
    let option = decision.option(take)?;
    let [own, other] = [option, decision.rival_of(option)?].map(|option| {
        format!("{} for {}", unbroken(&arithmetic(decision, option, Reading::MoverLead)), in_short(option))
    });
    Some(format!("On the piles that are left, the lead is {own}, and {other}."))
}

/// The judgement, and then its arithmetic.
pub fn full_judgement(solution: &Solution, position: Position, take: Take) -> String {
    let leads = solution.decision_at(position).and_then(|decision| leads(&decision, take));
    judgement(solution, position, take).into_iter().chain(leads).join(" ")
}

/// The judgement of a move that was made.
pub fn judgement_of(solution: &Solution, made: Move) -> String {
    judgement(solution, made.before, made.take).unwrap_or_default()
}

/// What a player chooses, as in "Which end is best?"
pub fn choice_noun(rules: Rules) -> &'static str {
    if rules.takes_single_piles() { "end" } else { "move" }
}

/// The last move of a game, and what it leaves, for a player who cannot see the piles.
pub fn news_of(game: &Game) -> String {
    let piles = &game.row()[game.end().range.indices()];
    let left = format!("Piles left: {}.", if piles.is_empty() { "none".into() } else { listed(piles, 12) });
    match game.takes().len().checked_sub(1).and_then(|step| game.move_at(step)) {
        Some(made) => {
            format!("{} {}, {}. {left}", made.before.mover, taking(made, game.setup()), scores(made.after))
        }
        None => left,
    }
}
