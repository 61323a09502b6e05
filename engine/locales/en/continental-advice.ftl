## What the top discard would do for the hand. Each ends a sentence.

advice-c-use-completes = it completes your { $needs }
advice-c-use-joker = it can stand for any card that you lack
advice-c-use-nearer = it goes with your { $mates }, and leaves you { $short } { $short-count ->
        [1] card
       *[other] cards
    } short of the contract
advice-c-use-starts = it leaves you { $short } { $short-count ->
        [1] card
       *[other] cards
    } short of the contract, one fewer than now
advice-c-use-wins = { $when }, it can win you the joker in meld { $meld }
advice-c-use-fits = { $when }, you can add it to meld { $meld }
advice-c-use-further = { $when }, you can lay it with your { $mates } as a further meld
advice-c-use-twin = you hold its twin, so the two are a start toward a set
advice-c-use-mates = it goes with your { $mates }, which gives you another way to make a meld

## How soon it could go on the table

advice-c-when-now = this turn
advice-c-when-next = on your next turn
advice-c-when-after-next = on your turn after next
advice-c-when-laid = once you have laid down
advice-c-when-after-laying = by the turn after you lay down

## Getting a card

advice-c-take = Take { $card }: { $use }.
advice-c-take-closes = Take { $card }: with it you can empty your hand and close this turn.
advice-c-take-cheap = Take { $card } and throw { $thrown } in its place: you will hold { $saved } { $saved-count ->
        [1] point
       *[other] points
    } less.
advice-c-take-plain = Take { $card }: it brings no penalty card, and you know what you are getting.
advice-c-draw-no-nearer = Draw from the stock: you are { $short } { $short-count ->
        [1] card
       *[other] cards
    } short of the contract, and { $card } brings you no nearer.
advice-c-draw-no-fit = Draw from the stock: { $card } fits no meld on the table.
advice-c-draw-ready = Draw from the stock: you hold the contract already, without { $card }.
advice-c-draw-plain = Draw from the stock: you get a fresh card, and the others do not see it.
advice-c-draw-ends = Draw: the stock has run out for good, so that ends the round with no card added to your hand.
advice-c-draw-at-last = Draw from the stock: nobody has for { $turns } turns, and the round must move on.

## Claims

advice-c-claim = Claim { $card }: { $use }.
advice-c-claim-plain = Claim { $card }: with the penalty card, you get two more cards to make melds from.
advice-c-claim-ends = Claim { $card }: the stock then runs out for good, and that ends the round.
advice-c-penalty-early = Nobody has laid down yet, so there should be time to use the penalty card or be rid of it.
advice-c-penalty-size = With the penalty card, you will hold { $size } cards.
advice-c-pass-down = Pass: you have laid down and want fewer cards, but { $card } and a penalty card would make two more.
advice-c-pass-ready = Pass: you hold the contract already, so { $card } is not worth a penalty card.
advice-c-pass-no-nearer = Pass: { $card } brings you no nearer to the contract, so it is not worth a penalty card.
advice-c-pass-late = Pass on { $card }: { $seat } is down with only { $left } { $left-count ->
        [1] card
       *[other] cards
    } left, and could close while you hold two more.
advice-c-pass-far = Pass: { $card } alone would still leave you { $short } { $short-count ->
        [1] card
       *[other] cards
    } short of the contract, and with the penalty card you would have { $size } cards to be rid of.
advice-c-pass-plain = Pass: { $card } comes with a penalty card, and you would have { $size } cards to be rid of.
advice-c-pass-ends = Pass: a claim would end the round for lack of stock, and { $card } would count against you.

## Putting cards on the table

advice-c-lay = Lay down { $melds }: that makes the contract, and takes { $points } points out of your hand.
advice-c-lay-more = Lay { $melds } as well: that takes { $points } more points out of your hand.
advice-c-add = Add { $card } to meld { $meld }: that is { $points } points less in your hand.
advice-c-swap = Put { $card } in meld { $meld } and take the joker, which can stand for any card.
advice-c-then-close = Then you can close this turn.
advice-c-hold-back = While you keep your contract in hand, the others have no meld of yours to add to.

## Discards

advice-c-close = Discard { $card }, your last card, and close the round.
advice-c-throw-lone = Throw { $card }: { $jokers-count ->
        [0] it
       *[other] jokers aside, it
    } goes with none of your cards toward { $needs }, and would count { $points } against you if you were caught with it.
advice-c-throw-spare = Throw { $card }: you are just as near the contract without it, and it would count { $points } against you if you were caught with it.
advice-c-throw-twin = Throw { $card }: you have another, and a run can use only one.
advice-c-throw-dearest = Throw { $card }: it fits no meld on the table, and at { $points } points no card of yours costs more.
advice-c-throw-no-fit = Throw { $card }: it fits no meld on the table, and would count { $points } against you if you were caught with it.
advice-c-throw-late = Throw { $card }: { $seat } is down with only { $left } { $left-count ->
        [1] card
       *[other] cards
    } left, and if they close it would cost you { $points }.
advice-c-throw-cheap = Throw { $card }: you are just as near the contract without it.
advice-c-throw-plain = Throw { $card }: left in your hand, it would cost you { $points }.
advice-c-keep-to-add = Keep { $card }, which you can add to meld { $meld } later.
advice-c-keep-for-meld = Keep { $cards }: one more card would make them a further meld.
advice-c-keep-fits = Keep { $card } for now, because { $seat } could add it to meld { $meld }.
advice-c-keep-wanted = Keep { $card } for now, because { $seat } picked up { $picked } and may want it.

## The coach and the review

advice-c-cost = On average that costs about { $points } { $points-count ->
        [1] point
       *[other] points
    } against the other players.
advice-c-picked-up = { $Seat } picked up
advice-c-prospects = Your expected lead in this round
advice-c-level = Level with the others
