Table = dict[tuple[int, int], int]


def fill_table(piles: list[int]) -> Table:
    n = len(piles)
    lead = {(i, i - 1): 0 for i in range(n + 1)}  # @empty
    for length in range(1, n + 1):
        for i in range(n - length + 1):
            j = i + length - 1
            left = piles[i] - lead[i + 1, j]  # @left
            right = piles[j] - lead[i, j - 1]  # @right
            lead[i, j] = max(left, right)  # @return
    return lead
