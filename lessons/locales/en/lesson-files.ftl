# What is wrong with a lesson file.

lesson-no-steps = A lesson needs at least one step, under the line [[step]].
lesson-either = A step has “{ $first }” or “{ $second }”, not both.
lesson-needs-task = This belongs to a task, so the step needs { $needs-or }.
lesson-needs-when = Say which move or answer this replies to, or write "any".
lesson-is-none = This is not a lesson: it has no title and no [[step]]. For a scenario, use pathshala explain.
lesson-needs-double-brackets = Its heading needs two brackets at each end, as in [[step]].
lesson-bengali-garbled = The Bengali has turned into Latin letters such as “à¦”, as it does when a file is opened as ANSI. Open the original as UTF-8, and save it as UTF-8.
lesson-needs-text = This must be text, in quotation marks.
lesson-needs-languages = Write it as two lines: { $key }.en = "…" and { $key }.bn = "…".
lesson-no-rule = “{ $text }” is not a rule of this game. The nearest known one is “{ $nearest }”.
demo-try-is-legal = “{ $move }” is allowed here. Put it under moves; try is for an illegal move.
