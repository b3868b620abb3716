from functools import cache


def first_lead(piles):
    @cache
    def lead(i, j):
        if i > j:
            return 0
        left = 0  # if pile i is taken
        right = 0  # if pile j is taken
        return max(left, right)

    return lead(0, len(piles) - 1)
