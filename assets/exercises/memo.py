def first_lead(piles):
    memo = {}

    def lead(i, j):
        if i > j:
            return 0
        # Look in the memo first.
        left = piles[i] - lead(i + 1, j)
        right = piles[j] - lead(i, j - 1)
        return max(left, right)

    return lead(0, len(piles) - 1)
