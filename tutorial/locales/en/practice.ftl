# Drills, tests and progress.

drill-review = Review
drill-example = Try it
drill-tally = { $right } right of { $asked }
coach-last-slip = “{ $move }” was the slip.

test-title = Final test
test-result = You got { $right } of { $asked } right.
test-advice = Have another look at { $missed-count ->
        [1] this rule
       *[other] these rules
    }:
test-revisit = { $rule }

progress-is-none = This is not a progress file of Tasher Pathshala.
progress-damaged = The progress record is damaged: part of it is missing or has been changed.
progress-kept = A saved record could not be read. It is kept untouched, and new progress is saved beside it.
progress-not-saved = Your progress cannot be saved here, so it will be lost when you leave.
test-passed = You have passed, and are ready for a real table.
test-not-yet = It takes { $least } to pass.
control-what-next = What next?
test-begins = { $questions } questions, with one try at each. { $least } right is a pass.
