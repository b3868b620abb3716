def first_lead(piles):
    n = len(piles)
    # All zeros. lead[i][j] is cell (i, j).
    lead = [[0] * n for _ in range(n)]
    for i in range(n):
        lead[i][i] = piles[i]
    # Is each neighbour ready in time?
    for i in range(n):
        for j in range(i + 1, n):
            left = piles[i] - lead[i + 1][j]
            right = piles[j] - lead[i][j - 1]
            lead[i][j] = max(left, right)
    return lead[0][n - 1]
