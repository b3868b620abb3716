def solve(piles):
    # Return First's lead, or score, or whether First wins.
    return 0
