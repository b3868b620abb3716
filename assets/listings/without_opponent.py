def best(piles: list[int]) -> int:  # @enter
    if not piles:
        return 0  # @empty
    left = piles[0] + best(piles[1:])  # @left @fault
    right = piles[-1] + best(piles[:-1])  # @right @fault
    return max(left, right)  # @return
