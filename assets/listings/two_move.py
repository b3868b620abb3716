def w(p):
    m = {}
    def f(i, j):  # @enter
        if i > j: return 0  # @empty
        if (i,j) in m: return m[i,j]  # @hit
        a = p[i]+min(f(i+2,j), f(i+1,j-1))  # @left
        b = p[j]+min(f(i+1,j-1), f(i,j-2))  # @right
        m[i,j] = r = max(a,b); return r  # @return
    s = f(0, len(p)-1)
    return s >= sum(p)-s
