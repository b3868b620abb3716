def best(piles: list[int], player: int = 0) -> int:  # @enter
    if not piles:
        return 0  # @empty
    other = 1 - player
    left = piles[0] + best(piles[1:], other)  # @left @fault
    right = piles[-1] + best(piles[:-1], other)  # @right @fault
    return max(left, right)  # @return
