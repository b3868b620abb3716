def first_lead(piles):
    n = len(piles)
    # All zeros. lead[i][j] is cell (i, j).
    lead = [[0] * n for _ in range(n)]
    for i in range(n):
        lead[i][i] = piles[i]
    for length in range(2, n + 1):
        for i in range(n - length + 1):
            j = i + length - 1
            left = piles[i] - lead[i + 1][j]
            right = piles[j] - lead[i + 1][j - 1]
            lead[i][j] = max(left, right)
    return lead[0][n - 1]
