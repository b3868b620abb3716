def first_lead(piles: list[int]) -> int:
    stack: list[int] = []  # a list that grows at its end  # @enter
    for pile in piles:
        stack.append(pile)  # @push
        # While the last three are a peak, fuse them.
        while len(stack) > 2 and stack[-2] == max(stack[-3:]):
            stack.append(stack.pop() - stack.pop() + stack.pop())  # @fuse
    lead, sign = 0, 1
    while stack:  # Both play greedily.
        end = 0 if stack[0] >= stack[-1] else -1
        lead += sign * stack.pop(end)  # @take
        sign = -sign
    return lead
