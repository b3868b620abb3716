def first_lead(piles: list[int]) -> int:
    stack: list[int] = []  # @enter
    for pile in piles:
        stack.append(pile)  # @push
        while len(stack) > 2 and stack[-3] <= stack[-2] >= stack[-1]:
            stack[-3:] = [stack[-3] - stack[-2] + stack[-1]]  # @fuse
    lead, sign, i, j = 0, 1, 0, len(stack) - 1
    while i <= j:
        lead += sign * max(stack[i], stack[j])  # @take
        i, j = (i + 1, j) if stack[i] >= stack[j] else (i, j - 1)
        sign = -sign
    return lead
