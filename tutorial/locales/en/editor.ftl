## Setting a position

edit-heading = Place the cards yourself
edit-how = Pick a place, then tap cards in the yellow pack. Tap a placed card to take it out. Pale cards were dealt for you; tap one to keep it.
edit-from-hand = Start from the position last used
edit-afresh = Start afresh
edit-back = Bring back what I had
edit-again = Deal the rest again
edit-sound = This position is ready.
edit-to-desk = Show on the projector
edit-to-write = Make a task or puzzle
edit-to-share = Share
edit-to-paper = Print
edit-score = Score so far
edit-no = No
edit-yes = Yes
edit-seat = { $Seat }
edit-team = { $Team }
edit-dealt = { $card }, dealt for you

edit-start = Start from
edit-start-deal = The deal
edit-start-ending = An ending
edit-dealer = Which player deals?
edit-first-four = The first four cards of each hand come before the auction. The seventh is the seventh card.
edit-size = Cards each, before this trick
edit-bidder = Which player won the auction?
edit-leader = Which player leads this trick?
edit-shown = Is the trump shown?
edit-just-asked = Just asked for
edit-points = The bidding team's points so far
edit-any = Any
edit-trick = The trick, led by { $seat }
edit-taken = Points so far: { $ours } for { $first }, { $theirs } for { $second }.
edit-pair = { $Seat } has the pair, so the target is { $target }.

edit-players = How many players?
edit-round-of = { $round }: { $needs }
edit-turn = Which player's turn?
edit-has-card = Already got this turn's card? (A puzzle needs it.)
edit-fill = Deal the rest of each hand?
edit-meld = { $Seat-of } { $kind }
edit-new-meld = + { $kind }
edit-pile = Discard pile (top card last)
edit-stock = Stock (top card first)
