def solve(piles):
    # Return First's lead or score.
    return 0
