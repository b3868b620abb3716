from functools import cache


def first_lead(piles):
    @cache
    def lead(i, j):
        # What if no piles are left?

        left = piles[i] - lead(i + 1, j)
        right = piles[j] - lead(i, j - 1)
        return max(left, right)

    return lead(0, len(piles) - 1)
