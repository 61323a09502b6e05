## Writing a task or a puzzle

write-no-position = A task or a puzzle starts from a position. Set one up, or play up to one on the projector.
write-hand-over = This hand is over, so there is nothing left to do in it. Go back a few moves, or set up another position.
write-pupil-sits = The pupil plays the cards of { $seat }.
write-to-editor = Set up a position
write-to-projector = Open the projector
write-goal = What must the pupil do?
write-a-task = A task
write-a-puzzle = A puzzle
write-task-is = In a task the pupil sees one hand, and the computer plays the others simply. Tasks make up a lesson.
write-puzzle-is = A puzzle is proved: it can be solved without a guess against the best play, and it has a wrong move.
write-which-hands = Which cards does the pupil see?
write-hidden = Only their own
write-open = Every hand
write-how-many = How many points?
write-which-moves = Tap every move that counts as right.
write-which-move = Tap the move to ask about.

summary-single = { $Seat } called a single.
summary-bid = { $Seat } bid { $bid }.
summary-hidden-trump = The trump is { $trump }, still hidden.
summary-points = The pupil's team has { $ours } points, and the other { $theirs }.
summary-pile = On the discard pile: { $cards }

aim-win-auction = Win the auction.
aim-take = Reach a total of points.
aim-keep = Be left with few points.
aim-move = Make one of the moves that I choose.
aim-move-said = Find the right move.
aim-lowest-bid = Question: what is the lowest bid?
aim-playable = Question: which cards may be played?
aim-allowed = Question: is this move allowed?

write-words = Your words
write-limits = One language is enough, and any box may be left empty. A title holds { $title } letters and the other boxes { $most }. The pupil reads the goal after what you say.
write-title = Title
write-say = What to say
write-hint = Hint
write-then = Praise
write-in-bn = in Bengali
write-in-en = in English
write-untitled-task = A task
write-untitled-lesson = My lesson

write-proving = Checking…
write-task-sound = Checked: the task can be done.
write-puzzle-sound = Proved: the puzzle is fair.
write-solution = One solution: { $moves }
write-rules = Rules that it exercises: { $rules }
write-share = Share or try it
write-add = Add to the lesson
write-wipe = Clear the words
write-wipe-sure = Yes, clear them
write-puzzle-in-lesson = In a lesson it becomes a task, in which the pupil sees only their own hand.

## What is wrong, and what to do

write-no-puzzle-here = A puzzle starts once cards are being played, and after any card has been drawn. Make this a task, or play on a little.
write-needs-aim = Choose a goal.
write-needs-move = Choose a move.
write-too-long = “{ $text }” has { $found } letters. Cut it down to { $most }.
write-no-script = No way to reach this goal was found. Choose another goal, or change the cards.
write-no-answer = This question has no answer here. Choose another.
write-try-number = Try { $points } points: that is the best that can be made sure of.
write-unsolvable = The goal cannot be made sure of from here. Choose another goal, or change the cards.
write-needs-guess = The pupil would have to guess where the hidden cards are. Let them see every hand, or choose a later position.
write-every-move-works = Every move reaches this goal, so there is nothing to find. Choose a harder goal, or make it a task.
write-too-deep = Too many cards are left to prove it. Choose a later position, or make it a task.
write-unsupported = A puzzle cannot be proved while the seventh card is face down, or where a pair must be shown. With the redeal rule it needs every hand open. Change that, or make it a task.
write-unseen = “{ $text }” names { $cards }, which the pupil cannot see. Leave that out.
write-differ = In “{ $text }”, only one language names { $cards }. Name the same cards in both.

## The lesson in progress

write-lesson = Your lesson{ $steps-count ->
        [0] { "" }
        [1] : 1 step
       *[other] : { $steps } steps
    }
write-lesson-empty = The tasks that you add are listed here. This browser keeps them.
write-up = ↑ Earlier
write-down = ↓ Later
write-reword = Edit
write-reworded = Done
write-remove = Remove this step
write-lesson-sound = Checked: the lesson can be finished.
write-share-lesson = Share or try the lesson
write-download = Download the lesson
write-new = Start a new lesson
write-new-sure = Yes, throw this one away
write-upload = Open a lesson file to work on
write-replace = Replace your { $game } lesson with “{ $title }”? Download yours first if you want to keep it.
write-replace-yes = Replace mine
write-replace-no = Keep mine
write-unchanged = Your lesson is as it was.
write-not-a-lesson = This file is not a lesson. Only a lesson can be worked on here.
write-other-tables = Some steps of this lesson are only for other tables (only_if), so it cannot be changed here. Change it in a text editor.
write-needs-say = This step needs something to say, in one language at least.
write-lesson-full = A lesson here holds up to { $steps } steps and { $size } KB. Split it in two.
write-no-harder = No harder number can be made sure of here, so change the position, or make it a task.
