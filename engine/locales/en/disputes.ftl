# Rulings for a real table. They name only the cards that the table has given.

## Twenty-Nine

d-t-follows = { $Led } were led, and { $card } is a { $led-one }.
d-t-cannot-follow = { $Led } were led. With no { $led-one } in hand, you may play any card, so { $card } is fine.
d-t-trumps = You have no { $led-one } and asked for the trump. { $card } is a trump, and any trump will do.
d-t-neither = You have no { $led-one } to follow with and no { $trump-one } to trump with, so { $card } is fine.
d-t-no-trump = You have no { $led-one }, and this hand has no trump, so { $card } is fine.
d-t-shown-already = The trump has been shown already, so there is nothing to ask for.
d-t-open-trump = At this table nobody asks, because the trump is shown before the first lead.
d-t-failed = Target not reached
    .figure = { $pips }

## Continental

d-c-not-down = { $card } cannot go on a meld yet. You must first lay down the round's contract.
d-c-full = { $cards } is full: a { $kind } holds at most { $most } cards.
d-c-no-add-set = { $cards } is a set of { $rank-many }, so { $card } does not fit.
d-c-no-add-run = { $card } does not fit { $cards }. A run grows only at its ends, here with { $ends-or }.
d-c-no-swap-from-set = { $cards } is a set, and at this table only a run gives up its joker.
d-c-no-joker = { $cards } has no joker to take.
d-c-no-swap-set = A joker in { $cards } stands for one of the { $rank-many }, so { $card } cannot take its place.
d-c-no-swap-run = Only { $wanted-or } can take a joker's place in { $cards }, not { $card }.
d-c-may-add = { $card } fits { $cards }.
d-c-may-swap = { $card } can take a joker's place in { $cards }, and the joker comes to your hand.
d-c-held-back = In your first turn after a penalty card you may not close, whatever you hold.
d-c-no-contract = To close, you must first lay down { $needs }. { $cards } cannot make that and leave a card to discard.
d-c-too-many-left = Even after your best moves you would hold { $cards }. To close, only one card may be left.
d-c-no-more-melds = This table allows no melds beyond the contract.
d-c-step-lay = Lay { $melds }.
d-c-step-add = Add { $card } to { $cards }.
d-c-step-swap = Put { $card } in { $cards }, and take the joker.
d-c-the-card = the card
d-c-in-order = The first in playing order gets it, not the first to call out.
d-c-penalty = { $Seat } must also take a penalty card from the stock.
d-c-next-turn = In their next turn they may lay down the contract, but not add cards or close.
