# What is wrong with a lesson file.

lesson-no-steps = This is not a lesson: it has no [[step]]. For a scenario, use pathshala explain.
lesson-too-long = “{ $key }” has { $found } items, and the limit is { $most }.
lesson-needs-text = This must be text, in quotation marks.
lesson-needs-languages = Write it as two lines: { $key }.en = "…" and { $key }.bn = "…".
lesson-no-rule = “{ $text }” is not a rule of this game. The nearest known one is “{ $nearest }”.
