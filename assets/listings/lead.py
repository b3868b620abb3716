from functools import cache


def first_lead(piles: list[int]) -> int:
    @cache
    def lead(i: int, j: int) -> int:
        if i > j:  # no piles are left
            return 0
        left = piles[i] - lead(i + 1, j)  # @left
        right = piles[j] - lead(i, j - 1)  # @right
        return max(left, right)  # @return

    return lead(0, len(piles) - 1)
