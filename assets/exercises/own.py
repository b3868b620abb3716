def solve(piles):
    # First's lead, or score
    return 0
