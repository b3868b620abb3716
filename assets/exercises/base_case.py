from functools import cache


def first_lead(piles):
    @cache
    def lead(i, j):
        # When are no piles left, and what is the lead then?

        left = piles[i] - lead(i + 1, j)
        right = piles[j] - lead(i, j - 1)
        return max(left, right)

    return lead(0, len(piles) - 1)
