def best_score(piles: list[int]) -> int:
    memo: dict[tuple[int, int, int], int] = {}  # @new

    def best(i: int, j: int, total: int, player: int) -> int:  # @enter
        if i > j:
            return 0  # @empty
        key = (i, j, player)  # @new
        if key in memo:  # @new
            return memo[key]  # @hit @new
        other = 1 - player  # @new
        left = total - best(i + 1, j, total - piles[i], other)  # @left
        right = total - best(i, j - 1, total - piles[j], other)  # @right
        memo[key] = max(left, right)  # @return @new
        return memo[key]

    return best(0, len(piles) - 1, sum(piles), 0)
