from functools import cache


def first_lead(piles: list[int]) -> int:
    @cache
    def lead(i: int, j: int) -> int:
        if i > j:  # no piles are left
            return 0
        left = piles[i] - lead(i + 1, j)
        right = piles[j] - lead(i, j - 1)
        if i == j:  # one pile is not two ends  # @new
            return left  # @new
        both = piles[i] + piles[j] - lead(i + 1, j - 1)  # @new
        return max(left, right, both)  # @new

    return lead(0, len(piles) - 1)
