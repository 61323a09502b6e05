# The drills, by the question that each asks.

drill-trick = Who takes this trick?
drill-playable = Which cards may be played?
drill-points = How many points?
drill-target = What is the target?
drill-sixes = How do the sixes move?
drill-allowed = Is this move allowed?
drill-single = Is the single caught?
drill-table = Teams, the pack and the deal
drill-meld = Is this a meld?
drill-who-gets = Who gets this discard?
drill-cost = What does this hand score?
drill-can-lay = Can this hand lay down?
drill-fits = Which cards fit this meld?
drill-rounds = The seven rounds
