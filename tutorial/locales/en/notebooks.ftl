full-stop = { "." }

## The pages of the book

notebook-index = Tasher Pathshala: start here
notebook-about = These notebooks teach two card games, **Twenty-Nine** and **Continental**, from the first card on. You can read them as a book. In JupyterLab the pictures also come alive: you play the lessons, move the sliders and have your answers checked. You need no Python. Begin with the cards, and then take either game in order.
notebook-other-language = The same notebooks in Bengali
notebook-subject = { $subject ->
        [cards] The cards
        [python] For programmers
       *[teacher] For teachers
    }
notebook-progress = How far you have come
notebook-progress-how = Click the grey cell and press **Shift+Enter** to see the lessons and exercises that you have done.
notebook-how = { "*" }To play along in JupyterLab, click the grey cell below and press **Shift+Enter**. Do the same at each grey cell as you come to it.*
notebook-exercise = Exercise { $number }
notebook-answers = Hints and solutions
notebook-all = All the notebooks
notebook-next = Next: { $title }
notebook-solved = Exercises solved: { $solved } of { $exercises }.
notebook-kept-in = Your progress is kept in { $file }.
notebook-outdated = There are newer notebooks than this one, with pictures and exercises. Run “pathshala notebook” to get them. Yours stay as they are.
picture-your-cards = Your cards

## Exercises

exercise-your-answer = Your answer
exercise-check = Check
exercise-hint = Hint
exercise-solution = Solution
exercise-right = Right.
exercise-wrong = Not yet.
exercise-solved-before = You have solved this one before.
exercise-unread = I cannot read “{ $text }” as an answer here, so it does not count.
exercise-too-long = An answer has at most { $most } letters.
exercise-type = Type { $kind }.
exercise-type-or-press = Type { $kind }, or press a button.
exercise-a-card = a card (2S is 2♠; H is ♥, D ♦ and C ♣)
exercise-a-number = a number
# Words that may follow a typed number.
exercise-units = point points card cards
exercise-how = { $form ->
        [choice] Press your answer, or type it.
        [number] Type a number, in figures.
        [order] Type all the cards in order, with spaces between (2S is 2♠; H is ♥, D ♦ and C ♣).
       *[pick] Type the card or cards (2S is 2♠; H is ♥, D ♦ and C ♣).
    }

## Explorers

explore-card = Card { $place }
explore-trump = Trump
explore-marker = The trump is
explore-hidden = hidden
explore-shown = shown
explore-bid = Your bid
explore-taken = Points taken
explore-pair = The pair
explore-pair-with = { $holder ->
        [own] your team has it
        [against] an opponent has it
       *[none] nobody has it
    }
explore-double = Double
explore-call = { $call ->
        [double] doubled
        [redouble] redoubled
       *[none] not doubled
    }
explore-rules = House rules
explore-you-get = Your team gets { $pips }.
explore-bid-of = Bid { $bid }
explore-chances = The chance of making each bid with { $cards }
explore-hand = Your hand
explore-one-more = One card more
explore-no-card = none
explore-lacks = Round { $round } ({ $needs }): { $short-count ->
        [0] all there
        [one] 1 card short
       *[other] { $short } cards short
    }.
explore-round = Round
explore-discard = The discard
explore-penalty = Penalty card
explore-claimed = The claim brings these two:
explore-claim-cards = Cards in hand: { $before } before, { $after } after.
explore-claim-points = Points if you are caught with them: { $before } before, { $after } after.
explore-claim-lacks = Cards short of the contract: { $before } before, { $after } after.

## The laboratories

lab-percent = { $figure }%
lab-interval = { $figure } ({ $low } to { $high })
lab-spread = from { $low } to { $high }, and most often { $usual }
lab-too-few = Too few values: { $found } given, and at least { $least } needed.
lab-too-wide = The values run from { $low } to { $high }, and a chart has at most { $most } columns.
picture-seats = Turns go round in this order: { $seats }.
