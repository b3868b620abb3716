//! The words that the app gives a meaning of its own.

pub const GLOSSARY: &[(&str, &str)] = &[
    ("mover", "The mover is whoever's turn it is."),
    (
        "range",
        "A range is some piles that stand side by side, from pile i to pile j: what is left at some point of a game.",
    ),
    (
        "lead",
        "The lead is the mover's score minus the opponent's on the piles that are left, when both play perfectly.",
    ),
    ("margin", "The margin is First's score minus Second's."),
    (
        "neighbour",
        "A neighbour of a cell is the cell of what one move leaves. In the usual game they are below it and to its left.",
    ),
    ("cost", "The cost of a move is how much worse it makes the final margin than the best move would."),
    (
        "memo",
        "A memo keeps the answers that a function has worked out, so that it never works one out twice.",
    ),
];
