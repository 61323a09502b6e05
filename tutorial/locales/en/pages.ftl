## The web pages

app-name = Tasher Pathshala
app-about = Learn two card games, Twenty-Nine and Continental, by playing them.
address-unknown = There is no page at that address. Choose one below.
page-failed = Something went wrong on this page. Please go back to the start.
needs-javascript = This app needs JavaScript. Turn it on in the browser’s settings.
server-is-full = This server has as many visitors as it can hold. The page will open by itself when there is room.
open-failed = This cannot be opened
draft-too-large = This file is too large to be kept in the browser. Split it into smaller files.
home-opening = New to cards? Begin with “{ $title }”
tab-course = Lessons
tab-practice = Practice
tab-rules = Rules
tab-referee = Referee
tab-table = My table
control-to-course = Back to the lessons
control-next-lesson = Next lesson
control-choose-game = Choose a game
control-test-again = A new test

## The course

course-start = Start: { $title }
course-continue = Continue: { $title }
course-count = All that you need for a real table, in about { $minutes } minutes. { $done } of { $lessons } lessons done.
course-done = done
course-other-tables = Other tables
course-other-tables-about = These teach rules that your table does not play. They are no part of your course or your test.
course-other-lessons = See { $lessons } lessons
drill-other-table = Another table's rule
test-about = Fresh cards, and no hints.
test-best = Your best so far is { $best }%.
test-go-on = Go on with the test
test-so-far = { $asked } of { $questions } questions answered.
test-give-up = Give up this test
test-give-up-sure = Yes, forget these answers
test-give-up-and-restart = Give up this test and start a new one
practice-review = { $rules-count ->
        [0] Mixed questions
        [1] Review 1 rule
       *[other] Review { $rules } rules
    }
practice-drills = Quick questions
practice-mastery = Rule by rule
practice-mastery-about = { $run } right answers in a row master a rule. One that you miss comes back on new cards.
practice-level = { $level } of { $most }
practice-waiting = review

## The rules

rules-search = Search the rules
rules-none-found = No rule mentions “{ $query }”. Try another word.
rules-example = Try an example
rules-lesson = The lesson: { $title }
rules-source = { $source ->
        [ours] Our own reading: the standard rules leave this open
        [other] Another table's way
        [own] Your table's way, not the standard rule
       *[standard] Standard rule
    }
rules-not-yours = your table does not play this
rules-ours = Our own reading of what it leaves open: { $choice }
rules-way = { $source ->
        [standard] In the standard rules:
       *[other] At other tables:
    } { $rule }

## Progress

progress = My progress
progress-summary = Lessons done: { $done } of { $lessons }. Rules mastered: { $rules }.
progress-about = Your progress is kept in this browser, with no account. To take it to another device, save it as a file and open the file there. Opening a file replaces nothing without asking.
progress-export = Save to a file
progress-import = Open a saved file
progress-imported = The file's progress has been added to yours.
progress-clashes = The file's lessons and results have been added. Below, you and the file each have one, and there is room for only one. Yours stays until you choose.
clash-sheet = The score sheet of { $game }
clash-match = The unfinished game of { $game }
clash-test = The unfinished test in { $game }
clash-table = Your table for { $game }
clash-lesson = The lesson being written for { $game }
clash-bench = The position and task being prepared for { $game }
clash-file-newer = The file's was changed more recently.
clash-file-older = The one here was changed more recently.
clash-entries = Scores written here: { $here }. In the file: { $there }.
clash-keep = Keep the one here
clash-take = Take the file's
clash-sure = Yes, replace the one here
progress-chosen = Done. The rest of the file's progress has been added to yours.
progress-unchanged = Your progress has not been changed.
progress-rescue = Save the unreadable record to a file

## Puzzles

tab-puzzles = Puzzles
control-next-puzzle = Next puzzle
puzzle-status = Level { $level }{ $streak-count ->
        [0] {""}
       *[other] , streak { $streak }
    }
puzzles-standing = Your level is { $level }. Solved in a row at the first try: { $streak }.
puzzles-counting = A puzzle counts as solved if you get it in one go, without “Show me”. One that you miss comes back later.
puzzles-standard = Puzzles are played by the standard rules, not by your table's.
puzzles-next = A puzzle for you
puzzles-daily = Puzzle of the day
puzzles-missed = Try a missed one again ({ $puzzles })
puzzles-by-theme = By theme
puzzles-by-level = By level
puzzles-scripted = Composed puzzles
puzzles-level = Level { $level }
puzzles-solved = { $solved } of { $puzzles } solved
course-short = The short route
course-deeper = Go deeper
course-missed = What you missed in the test
course-test-first = Already play? Take the test first
home-welcome = Welcome back!
minutes = { $minutes } min
stars-won = { $stars } of 3 stars.
stars-why = Done without starting again or being shown: { $right } of { $tasks }.
lesson-coming = Next, in about { $minutes } minutes: “{ $title }”. { $about }
course-all-done = All done! Play a game
