# The table. A button's .short form is drawn, and its full form is spoken.

table-controls =
    .table = Card table
    .hand = Your cards
    .hand-keys = The left and right arrows move along your cards, and Enter picks one. The up arrow goes to your moves.
    .group-name = Group
    .empty = empty
    .fits = The card that you picked can go here.
    .mark-right = right
    .mark-wrong = wrong
    .read-again = Read it aloud again
    .seats = The seats, in playing order
    .moves = Your moves
    .coach = Explanations
    .trick = The trick
    .stock = Stock
    .pile = Discards
    .face-down = a face-down card
    .points = Points
    .by-suit = Sort by suit
    .by-rank = Sort by rank
    .lower = Lower bid
    .higher = Higher bid
    .group = Group
    .ungroup = Ungroup
    .lay = Lay down
    .which = There is more than one way to put it there. Choose a button above your cards.
    .pick-first = First tap a card in your hand, then the meld.
    .rule = Rule
    .rules = The rules behind this
    .menu = More options
    .thinking = Thinking…
    .full-screen = Full screen
    .aid = Memory aid
    .close = Close
    .check = Check
    .erase = Erase
    .your-answer = Your answer
    .all-rules = All the rules
    .try-rule = Try this rule
    .right = Well done!
    .wrong = Not quite.
    .hint = Hint:
    .no-answer = No answer yet. Check the connection.

t-card-worth = It counts { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    }.
c-card-worth = Left in your hand at the end, it counts { $points } against you.

card-fits-many = It can also go on several melds. Tap the one that you want.
seat-you = You
seat-partner = Partner
seat-other = Player { $seat }
seat-in-a-crowd = No. { $seat }
seat-cards = { $cards-count ->
        [0] no cards
        [1] 1 card
       *[other] { $cards } cards
    }
tag-dealer = Dealer
tag-bid = Bid { $bid }
tag-passed = Pass
tag-double = Double
tag-redouble = Redouble
tag-set-call = “Set”
tag-single = Single
tag-pair = Pair
tag-penalty = Penalty
tag-total = Total { $total }
mark-penalty = Penalty
mark-new = New

trump-hidden = Trump
trump-seventh = 7th card
trump-shown = Trump
trump-reversed = Reverse
trump-none = No trump
side-ours = Us
side-theirs = Them
side-numbered = { $first }+{ $second }
side-target = target { $target }
side-sixes = { $Team-of } sixes: { $pips }
table-round = Round { $round }
table-contract = { $needs }
table-meld-spoken = Meld { $meld }, laid by { $seat }.

button-pass = Pass
button-bid = Bid { $bid }
button-match = Match { $bid }
button-trump = Make { $suit } the trump
    .short = { $symbol }
button-seventh = Let the seventh card decide
    .short = 7th card
button-double = Double
button-redouble = Redouble
button-set-call = Call “set”
button-no-trump = Play with no trump
    .short = No trump
button-reverse = Make { $suit } the trump, in reverse
    .short = { $symbol } rev.
button-single = Call a single
button-ask = Ask for the trump
button-play = Play { $card }
button-take = Take { $card }
button-take-any = Take the discard
button-draw = Draw from the stock
    .short = Draw
button-claim = Claim { $card }
button-lay = Lay down { $melds }
button-add = Add { $card } to meld { $meld }
    .short = Add to meld { $meld }
button-add-low = Add { $card } to the low end of meld { $meld }
    .short = Low end of { $meld }
button-add-as = Add the joker to meld { $meld } as { $card }
    .short = Meld { $meld }, as { $card }
button-swap = Swap { $card } for the joker in meld { $meld }
    .short = Win joker in { $meld }
button-discard = Discard { $card }
    .short = Discard

## How a hand or a game came out

ending-bid = { $outcome ->
        [made] { $Team } made the bid: { $pips }.
       *[failed] { $Team } fell short: { $pips }.
    }
ending-single = { $outcome ->
        [made] { $Team } made the single: { $pips }.
       *[failed] { $Team } lost the single: { $pips }.
    }
ending-void = The hand is void. Nobody scores.
ending-set = { $Team } won the set!
ending-closed = { $Seat } closed the round.
ending-no-closer = Nobody closed the round.
ending-game = { $winners-count ->
        [1] { $Winners } won the game!
       *[other] { $Winners } share the game!
    }
ending-lowest = The lowest total is { $total }.
ending-own-total = { $Seat-of } total is { $total }.
sheet-cut-short = The last hand was worth { $worth }, but the sixes stop at six pips, so only { $counted } counts.
sheet-pips-cancel = A black pip cancels a red one.

## The coach

step-of = Step { $step } of { $steps }
coach-right = That is it.
coach-wrong = That move is allowed, but it does not do what was asked.
coach-slip = “{ $move }” was the slip, and the table shows what it led to.
coach-detour = That works too. The next step is written for “{ $move }”, so the lesson will go on from that move.
coach-end = You have finished “{ $title }”.
coach-answer = The answer: { $answer }.
coach-you-said = You said: { $answer }
coach-how = { $form ->
        [number] Enter a number, then press Check.
        [pick] Tap your choice of cards, then press Check.
        [order] Tap every card, then press Check. A second tap takes a card back.
       *[choice] Choose an answer.
    }
free-play = Free play
coach-the-move = “{ $move }”
control-show-me = Show me
control-start-over = Start over and show me
hint-cards = Look at { $cards }.
hint-move = { $move }.
control-next = Next
control-back = Back
control-hint = Hint
control-more-hint = Another hint
control-retry = Try again
control-play-on = Play on from here
control-new-deal = New deal
control-return = Back to the lesson
control-restart = Start again
coach-played-out = You have played it to the end.
settings =
    .title = Settings
    .sound = Sounds and vibration
    .voice = Read aloud
    .voice-sample = I shall read the tasks and the explanations to you.
    .no-voice = This device has no English voice that works without the internet. On Android, open Settings, search for “Text-to-speech”, and install the voice data. On an iPhone or a computer, look under Accessibility or Speech. Then open this page again.
    .pack = Four-colour pack
    .close = Close
coach-sets-only = Those do not match. A set is three cards with the same number or letter, whatever their signs.
coach-held-back = You have taken a penalty card since your last turn.
