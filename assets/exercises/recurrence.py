from functools import cache


def first_lead(piles):
    @cache
    def lead(i, j):
        if i > j:
            return 0
        left = 0  # The lead if the mover takes pile i.
        right = 0  # The lead if the mover takes pile j.
        return max(left, right)

    return lead(0, len(piles) - 1)
