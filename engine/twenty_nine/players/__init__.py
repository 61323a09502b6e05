"""The computer players, the coach and its reasons.

The club player's rules of thumb are in `kernels.club`, because the compiled playouts use them too.
"""
