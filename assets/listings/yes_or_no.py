def can_win(piles: list[int]) -> bool:
    if not piles:
        return False
    wins_after_left = can_win(piles[1:])
    wins_after_right = can_win(piles[:-1])
    # They win the rest, but by how much?
    # Does the pile that I take make up for it?
    return ...  # @fault
