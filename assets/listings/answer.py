def first_wins(corner: int) -> bool:
    return corner > 0  # @wins


def first_does_not_lose(corner: int) -> bool:
    return corner >= 0  # @draws


def first_score(corner: int, total: int) -> int:
    return (total + corner) // 2  # @return
