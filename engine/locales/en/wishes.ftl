# Asking for a deal: the wishes, their questions, and why some cannot be granted.

wish-ask-who = Who?
wish-ask-suit = Which suit?
wish-ask-rank = Which card?
wish-ask-count = How many?
wish-suit-title = So many of a suit, or none
wish-suit = { $Seat } has { $cards-count ->
        [0] no { $suit }
        [1] just one { $suit-one }
       *[other] exactly { $cards } { $suit }
    }.
wish-rank-title = So many jacks, aces…
wish-rank = { $Seat } has { $cards-count ->
        [0] no { $rank-many }
        [1] just one { $rank }
       *[other] exactly { $cards } { $rank-many }
    }.

wish-impossible = { $wishes-count ->
        [1] This is impossible:
       *[other] These are impossible together:
    }
wish-gave-up = No such deal was found, though there may be one. Try again, or take a wish away.
wish-contradiction = One says the opposite of another.
wish-supply = That makes { $asked } such cards, but the pack has { $supply }.
wish-hand-size = That makes { $asked } cards in one hand, but a hand has { $size }.

## Twenty-Nine

wish-t-bidder = the bidder
wish-t-partner = the bidder's partner
wish-t-next = the opponent after the bidder
wish-t-previous = the opponent before the bidder
wish-t-nobody = nobody
wish-t-trumps = trumps
    .one = trump
wish-t-pair-title = Who has the pair
wish-t-pair = { $Seat } has the pair.
wish-t-no-pair = Nobody has the pair.
wish-t-points-title = Points in a hand
wish-t-ask-points = How many points?
wish-t-points = { $Seat } holds { $points-count ->
        [0] no points
        [1] just one point
       *[other] exactly { $points } points
    }.
wish-t-single-title = A single
wish-t-ask-fate = What becomes of it?
wish-t-made = it is made
wish-t-caught = it is caught
wish-t-barred = it may not be called
wish-t-single = { $fate ->
       *[made] { $Seat } may call a single, and no opponent has a higher card.
        [caught] { $Seat } may call a single, but will be caught.
        [barred] { $Seat } may not call a single, having no catchable card.
    }
wish-t-seventh-title = The seventh card
wish-t-seventh = The seventh card decides the trump.
wish-t-wins-title = Who wins the auction
wish-t-wins = { $Seat } wins the auction.
wish-t-trump-title = Which suit is trump
wish-t-trump = { $Suit } are trumps.
wish-t-points-in-pack = That makes { $asked } points, but the pack has { $supply }.
wish-t-no-way = The cards that one of them needs break another, however the 32 cards are dealt.
wish-t-auction = { $Seat } bid { $bid }, and { $suit } are the hidden trump.
wish-t-face-down = The seventh card, face down: { $cards }
wish-t-thrown-in = If nobody calls a single: { $reason }

## Continental

wish-c-pile = The discard: { $cards }
wish-c-ask-round = Which round?
wish-c-ask-players = How many players?
wish-c-ask-other = And who else?
wish-c-ask-missing = How many cards short?
wish-c-short-title = Short of the contract
wish-c-short = { $Seat } { $missing-count ->
        [0] already holds
        [1] is one card short of
       *[other] is { $missing } cards short of
    } { $needs }.
wish-c-same-title = Two want the same discard
wish-c-same = { $Seat } and { $other } want the same discard.
wish-c-lay-title = Can lay down
wish-c-lay = { $Seat } has drawn, and can lay down.
wish-c-close-title = Can close
wish-c-close = { $Seat } has drawn, and can lay down and close.
wish-c-swap-title = Can win a joker
wish-c-swap = { $Seat } has drawn, and can lay down and then win a joker.
wish-c-ace-title = A run round the ace
wish-c-ace = { $Seat } holds a run with king, ace and two in it.
wish-c-jokers-title = Jokers in a hand
wish-c-jokers = { $Seat } has { $cards-count ->
        [0] no jokers
        [1] just one joker
       *[other] exactly { $cards } jokers
    }.
wish-c-two-players = Choose two different players.
wish-c-one-turn = It is only one player's turn at a time.
wish-c-two-moments = Once a player has drawn, the discard is no longer on offer.
wish-c-never-swapped = Under these house rules a joker is never won from a meld.
wish-c-no-runs = Under these house rules only a run gives up a joker, and no run can be laid in this round.
wish-c-wants-nothing = A hand that holds its contract needs no card for it.
wish-c-hand-size = That makes { $asked } cards in one hand, but this round deals { $size }.
wish-c-too-near = { $most-count ->
        [0] Such a hand always holds this round's contract.
       *[other] Such a hand is never more than { $most } short of this round's contract.
    }
