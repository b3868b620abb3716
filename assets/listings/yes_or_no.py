def can_win(piles: list[int]) -> bool:
    if not piles:  # no piles are left
        return False
    without_left = piles[1:]  # all but the first
    without_right = piles[:-1]  # all but the last
    they_win_left = can_win(without_left)
    they_win_right = can_win(without_right)
    # They win the rest, but by how much?
    # Does the pile that I take make up for it?
    return ...  # @fault
