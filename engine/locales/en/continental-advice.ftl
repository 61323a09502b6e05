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
advice-c-use-wins = it can win you the joker in meld { $meld }
advice-c-use-wins-later = once you have laid down, it can win you the joker in meld { $meld }
advice-c-use-fits = it fits meld { $meld }, so you can be rid of it again
advice-c-use-fits-later = once you have laid down, it can go on meld { $meld }
advice-c-use-further = it makes a further meld with your { $mates }
advice-c-use-twin = you hold its twin, so the two are a start toward a set
advice-c-use-mates = it goes with your { $mates }, which gives you another way to make a meld

## Getting a card

advice-c-take = Take { $card }: { $use }.
advice-c-take-closes = Take { $card }: with it you can empty your hand and close this turn.
advice-c-take-cheap = Take { $card } and throw { $thrown } in its place: you will hold { $saved } { $saved-count ->
        [1] point
       *[other] points
    } less.
advice-c-take-plain = Take { $card }: it is free, and the stock might give you a dearer card.
advice-c-draw-no-nearer = Draw from the stock: you are { $short } { $short-count ->
        [1] card
       *[other] cards
    } short of the contract, and { $card } brings you no nearer.
advice-c-draw-no-fit = Draw from the stock: { $card } fits no meld on the table.
advice-c-draw-ready = Draw from the stock: you hold the contract already, without { $card }.
advice-c-draw-anyway = Draw from the stock: { $card } has a use, but a fresh card may do more.
advice-c-draw-at-last = Draw from the stock: nobody has for { $turns } turns, and the round must move on.

## Claims

advice-c-claim = Claim { $card }: { $use }.
advice-c-claim-plain = Claim { $card }: with the penalty card, you get two more cards to make melds from.
advice-c-penalty-early = Nobody has laid down yet, so there should be time to use the penalty card or be rid of it.
advice-c-penalty-size = The price is a penalty card, which makes { $size } cards in your hand.
advice-c-pass-down = Pass: you have laid down and want fewer cards, but { $card } and a penalty card would make two more.
advice-c-pass-ready = Pass: you hold the contract already, so { $card } is not worth a penalty card.
advice-c-pass-no-nearer = Pass: { $card } brings you no nearer to the contract, so it is not worth a penalty card.
advice-c-pass-late = Pass: { $card } would help, but { $seat } is down with { $left } { $left-count ->
        [1] card
       *[other] cards
    } left, and could close while you hold two more.
advice-c-pass-far = Pass: with { $card } you would still be { $short } { $short-count ->
        [1] card
       *[other] cards
    } short of the contract, and the penalty card would leave you { $size } cards to be rid of.
advice-c-pass-wait = Pass: { $card } would complete the contract, but the penalty card would leave you { $size } cards to be rid of.

## Putting cards on the table

advice-c-lay = Lay down { $melds }: that makes the contract, and takes { $points } points out of your hand.
advice-c-lay-more = Lay { $melds } as well: that takes { $points } more points out of your hand.
advice-c-add = Add { $card } to meld { $meld }: that is { $points } points less in your hand.
advice-c-swap = Put { $card } in meld { $meld } and take the joker, which can stand for any card.
advice-c-then-close = Then you can close this turn.
advice-c-hold-back = You could lay down now, but waiting gives the others no meld of yours to add to.

## Discards

advice-c-close = Discard { $card }, your last card, and close the round.
advice-c-throw-lone = Throw { $card }: it goes with none of your cards toward { $needs }, and would cost you { $points }.
advice-c-throw-spare = Throw { $card }: you are just as near the contract without it, and it would cost you { $points }.
advice-c-throw-twin = Throw { $card }: you have another, and a run can use only one.
advice-c-throw-dearest = Throw { $card }: it fits no meld on the table, and at { $points } points no card of yours costs more.
advice-c-throw-no-fit = Throw { $card }: it fits no meld on the table, and would cost you { $points }.
advice-c-throw-late = Throw { $card }, though it could serve your contract: { $seat } is down with { $left } { $left-count ->
        [1] card
       *[other] cards
    } left, and it would cost you { $points }.
advice-c-throw-cheap = Throw { $card }: you are just as near the contract without it.
advice-c-throw-gift = Throw { $card }, even though { $seat } can add it to meld { $meld }{ $left-count ->
        [1] {" "}and may close
       *[other] {""}
    }.
advice-c-throw-plain = Throw { $card }: left in your hand, it would cost you { $points }.
advice-c-keep-to-add = Keep { $card }, which you can add to meld { $meld } later.
advice-c-keep-for-meld = Keep { $cards }: one more card would make them a further meld.
advice-c-keep-fits = Keep { $card } for now, because { $seat } could add it to meld { $meld }.
advice-c-keep-wanted = Keep { $card } for now, because { $seat } picked up { $picked } and may want it.

## The coach and the review

advice-c-did-best = This did best over the deals that I tried.
advice-c-cost = On average that costs about { $points } { $points-count ->
        [1] point
       *[other] points
    } against the other players.
advice-c-picked-up = { $Seat } picked up
advice-c-prospects = Your expected lead in this round
advice-c-level = Level with the others
