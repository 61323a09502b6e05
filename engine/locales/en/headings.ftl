# The heading of a position in which no move is left to make.

t-heading-over = The hand is over
t-heading-void = The hand is void
c-heading-over = The round is over
