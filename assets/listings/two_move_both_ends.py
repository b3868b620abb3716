def w(p):
    m = {}
    def f(i, j):
        if i > j: return 0
        if (i,j) in m: return m[i,j]
        a = p[i]+min(f(i+2,j), f(i+1,j-1),  # @new
            f(i+2,j-1))  # @new
        b = p[j]+min(f(i+1,j-1), f(i,j-2),  # @new
            f(i+1,j-2))  # @new
        c = a if i == j else p[i]+p[j]+min(  # @new
            f(i+2,j-1), f(i+1,j-2), f(i+2,j-2))  # @new
        m[i,j] = r = max(a,b,c); return r  # @new
    s = f(0, len(p)-1)
    return s >= sum(p)-s
