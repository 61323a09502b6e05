## Choosing a game

tab-play = Play
play-continue = Continue your game
play-new = A new game
play-level = How well should the computer play?
play-opponents = How many opponents?
play-more-cards = So many players need three decks, so this game uses three.
play-against = { $opponents } { $opponents-count ->
        [1] opponent
       *[other] opponents
    }
play-no-mistakes = None of your mistakes is waiting.
mistakes-title = Your mistakes
mistakes-whence = Play a hand and review it, and any mistake in it will wait here. One that you put right comes back after a while.
play-start = Deal the cards
play-replaces = This takes the place of the game in progress.
play-honest = The computer sees only its own cards and the table, just as you do.
play-mistakes = Replay your own mistakes ({ $mistakes })
level-beginner = Beginner
    .about = Plays sensibly, but remembers nothing and makes slips.
level-club = Club player
    .about = Follows sound rules of thumb, and remembers the cards.
level-strong = Strong
    .about = Tries each move on many possible deals before it plays.

## At the table

match-title = Computer: { $level }
match-hand = { $game ->
        [continental] Round { $hand }
       *[other] Hand { $hand }
    }
match-welcome = Ask the coach whenever you like. The score sheet, the house rules and the settings are under ☰.
table-usual = This table plays by the rules as taught here, with no house rule.
table-preset = This table plays by the { $preset } rules.
table-custom = This table has its own house rules.
table-differences = See { $differences-count ->
        [1] the one difference
       *[other] the { $differences } differences
    }.
match-last-trick = The last trick
match-saved = The hand has been saved as a file. It tells every secret, so read it only once the hand is over.
match-damaged = Your saved game is damaged, and cannot be continued. You can start a new one.
match-moved-on = This game has gone on in another window. Here is how it stands now.
packed-damaged = It has been cut short or altered.
help-memory = Show the memory aid
help-warnings = Warn me before a serious mistake
help-every-offer = Ask me about every call and claim, useful or not
control-undo = Undo
control-coach = Coach
control-anyway = Do it anyway
control-review = Review
control-next-hand = Next deal
control-new-match = Play again
control-save-hand = Save this hand as a file
coach-warning = Wait! “{ $move }” looks like a serious mistake.
coach-which-move = Make the move that you have in mind. It will not be played: I shall compare it with mine.
coach-why-not = Why not “{ $move }”?
control-why-not = Why not…?
control-why = Why?
control-never-mind = Never mind
example-show = Show me such a deal
example-title = One way the cards may lie
example-after = After “{ $move }”
example-start = I made up this deal from what you can see. The real cards may lie otherwise. Press › to see what follows “{ $move }”.
example-other = The same deal after “{ $move }”
coach-chances = Your chance of making each bid
per-cent = { $share }%

## The review

review-title = Review
review-working = Going through your decisions…
review-summary = { $decisions-count ->
        [0] You had no decision to make in this hand.
       *[other] { $mistakes-count ->
            [0] I found no serious mistake.
            [1] I found 1 mistake.
            [3] Here are the three largest mistakes.
           *[other] I found { $mistakes } mistakes.
        }
    }
review-kept = I have kept { $mistakes-count ->
        [1] it
       *[other] them
    } for practice.
review-mine = This seat was mine: keep { $mistakes-count ->
        [1] the mistake
       *[other] the mistakes
    } for practice
review-start = These are the cards before the first move.
review-headline = { $kind }: “{ $move }”.
review-praise = { $kind }.
review-listed = { $when } · { $what }
review-out-of-turn = Turn { $number }: { $seat }, out of turn
review-show = Show the better move
review-lesser = { $slips-count ->
        [1] One other move
       *[other] { $slips } other moves
    } could have been a little better, though that was unlikely to change the result.
review-mistake = Mistake
review-bad-luck = Bad luck
review-well-played = Well played
review-next-time = Next time:
review-luckier = Your move was sound. As the cards lay, “{ $move }” would have done better, but you could not know that.
review-findings = Findings
review-done = Done
review-a-file = Review a saved hand
review-open = Open a scenario file
review-typed = Or type or paste a scenario
review-read = Read it
review-whose = Whose play should be reviewed?
review-no-moves = This scenario has no moves, so there is nothing to review.
review-too-long = A review takes at most { $most } moves, and this hand has { $found }.
review-refused = Move { $index }, “{ $move }”, is not allowed. { $why } The review stops before it.
control-forward = Next move
control-replay = Replay
control-back-to-review = Back to the review
control-next-mistake = Next
retry-title = One of your mistakes
retry-task = In your game you chose “{ $move }” here. Find something better.
retry-others-title = A mistake from this hand
retry-others-task = This seat chose “{ $move }” here. Find something better.
retry-wrong = That is still clearly worse than the best move.
retry-right = Here is how the coach sees it:
