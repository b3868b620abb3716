def read_back(piles: list[int], lead: dict[tuple[int, int], int]) -> str:
    i, j, moves = 0, len(piles) - 1, ""
    while i <= j:
        left = piles[i] - lead[i + 1, j]
        right = piles[j] - lead[i, j - 1]
        if left >= right:
            i, moves = i + 1, moves + "L"  # @left
        else:
            j, moves = j - 1, moves + "R"  # @right
    return moves  # @return
