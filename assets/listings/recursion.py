def best(piles: list[int]) -> int:  # @enter
    if not piles:
        return 0  # @empty
    total = sum(piles)
    left = total - best(piles[1:])  # @left
    right = total - best(piles[:-1])  # @right
    return max(left, right)  # @return
