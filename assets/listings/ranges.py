def best_score(piles: list[int]) -> int:
    def best(i: int, j: int, total: int) -> int:  # @enter
        if i > j:  # no piles are left
            return 0
        left = total - best(i + 1, j, total - piles[i])
        right = total - best(i, j - 1, total - piles[j])
        return max(left, right)

    return best(0, len(piles) - 1, sum(piles))
