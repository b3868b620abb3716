def first_lead(piles: list[int]) -> int:
    n = len(piles)
    lead = {}
    for i in range(n + 1):
        lead[i, i - 1] = 0  # no piles  # @empty
    for length in range(1, n + 1):
        for i in range(n - length + 1):  # its start
            j = i + length - 1  # its end
            left = piles[i] - lead[i + 1, j]  # @left
            right = piles[j] - lead[i, j - 1]  # @right
            lead[i, j] = max(left, right)  # @return
    return lead[0, n - 1]
