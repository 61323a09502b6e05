# Drills, tests and progress.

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
drill-review = Review
drill-example = Try it
drill-tally = { $right } right of { $asked }

test-title = Final test
test-result = You got { $right } of { $asked } right. { $missed-count ->
        [0] You are ready for a real table.
        [1] Have another look at this rule:
       *[other] Have another look at these rules:
    }
test-revisit = { $rule }

progress-is-none = This is not a progress file of Tasher Pathshala.
progress-damaged = The progress record is damaged: part of it is missing or has been changed.
progress-kept = A saved record could not be read. It is kept untouched, and new progress is saved beside it.
progress-not-saved = Your progress cannot be saved here, so it will be lost when you leave.
