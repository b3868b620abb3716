#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Task {
    #[default]
    FillTable,
    BestMove,
    WhoWins,
}

impl Task {
    pub const ALL: [Self; 3] = [Self::FillTable, Self::BestMove, Self::WhoWins];

    pub fn name(self) -> &'static str {
        match self {
            Self::FillTable => "table",
            Self::BestMove => "best-move",
            Self::WhoWins => "who-wins",
        }
    }
}
