## The auction

advice-t-four = Your four cards hold { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    }, and your best trump would be { $suit }, with { $cards }.
advice-t-four-reverse = Your four cards hold { $points } { $points-count ->
        [1] point
       *[other] points
    }, and your best trump would be { $suit } in reverse, with { $cards }.
advice-t-four-no-trump = Your four cards hold { $points } points, and would do best with no trump.
advice-t-bid-forced = Bid { $bid }. As the dealer you may not pass, and a higher bid would only be harder to make.
advice-t-no-trump = Choose no trump. { $jacks-count ->
        [0] Then nobody can trump, and a long suit keeps taking tricks.
       *[other] Then nobody can trump your { $jacks }.
    }
advice-t-trump-reverse = Choose { $suit } in reverse. { $tops-count ->
        [0] You already hold { $cards } of that suit.
       *[other] Once it is shown, your { $tops } will outrank its jack, nine, ace and ten.
    }
advice-t-set-call = Call “set”. If their bid of { $bid } fails, it costs them { $pips } pips.
advice-t-no-set-call = Pass. If you call “set” and they make { $bid }, they gain { $pips } pips.
advice-t-before-reverse = Play { $card }. It ranks as usual for now, but your reverse takes effect as soon as someone asks.
advice-t-ask-no-trump = Ask, since you have no { $led }. That shows everyone that there is no trump, and you may still play any card.
advice-t-lead-no-trump = Lead { $card }. No higher { $suit-one } is left, and with no trump nothing can beat it.
advice-t-four-no-suit = Your four cards hold { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    }, and no suit stands out as a trump.
advice-t-bid-within = With a partner's help such a hand is good for { $bid }, so bid { $bid }.
advice-t-bid-plain = Bid { $bid }: if it stands, you are the one who chooses the trump.
advice-t-bid-chance = Bid { $bid }: if it stands, you make it about { $chance }% of the time.
advice-t-bid-sacrifice = Bid { $bid }. You make it only about { $chance }% of the time, but leaving the other team to play for { $value } costs you more.
advice-t-bid-to-save = Bid { $bid }. You make it only about { $chance }% of the time, but if the other team makes its { $value }, it wins the set.
advice-t-pass-chance = You would make { $bid } only about { $chance }% of the time, so pass.
advice-t-pass-to-defend = You would make { $bid } about { $chance }% of the time, but leaving the auction to the others does about as well, or better, so pass.
advice-t-pass-short = With a partner's help such a hand is worth about { $value }, short of the { $bid } you would have to bid, so pass.
advice-t-pass-plain = Pass: a bid would promise at least { $bid } points before you have seen your other four cards.
advice-t-pass-partner = Your partner holds the bid at { $bid }. Pass, because bidding more would raise your own team's target.
advice-t-pass-no-match = Your partner holds the bid at { $bid }. Pass, because matching it would only take it from your partner.
advice-t-pass-top = No bid is higher than { $bid }, so pass.

## The trump and the calls

advice-t-trump-pair = Choose { $suit }: { $cards } would be the pair, which lowers your target to { $target }.
advice-t-trump-pair-shown = Choose { $suit }: { $cards } would be the pair. It lowers your target to { $target } if you still hold both after your team takes a trick with the trump shown.
advice-t-trump-long = Choose { $suit }: you already hold { $cards }, and the more trumps you have, the more tricks you control.
advice-t-trump-jack = Choose { $suit }: your { $card } would be the highest trump.
advice-t-trump-start = Choose { $suit }, and you start with { $cards } in trumps and hope for more in the next four cards.
advice-t-trump-blind = Choose { $suit }: the next four cards may bring you trumps, and your partner may hold more.
advice-t-seventh-no-suit = Your four cards are all of different suits, so let the seventh card decide: it is sure to be a trump itself.
advice-t-seventh = Let the seventh card decide: it is sure to be a trump itself, and it may match cards that you hold.
advice-t-double-tops = { $Seat } bid { $bid } without your { $cards }. Double, and if the bid fails, { $loss }.
advice-t-double = Double, and if { $seat-of } bid of { $bid } fails, { $loss }.
advice-t-double-at-the-brink = If { $seat-of } bid of { $bid } is made, the other team wins the set in any case. So double: if it fails, { $loss }.
advice-t-loss = it costs them { $pips } pips
advice-t-loss-or-more = it costs them { $pips } pips, or { $more } after a redouble
advice-t-few-points = Your four cards hold { $points-count ->
        [0] no points
        [1] only 1 point
       *[other] only { $points } points
    }.
advice-t-many-points = Your four cards hold { $points } points, more than the average.
advice-t-no-double = Pass: after a double, the other team would win { $pips } pips for making { $bid }{ $redouble ->
        [yes] , or more if they redouble
       *[no] {""}
    }.
advice-t-redouble = Redouble, and making the bid wins { $pips } pips.
advice-t-no-redouble = Pass: a redouble would cost { $pips } pips if the bid of { $bid } failed.
advice-t-single = Call a single: it wins { $pips } pips, unless an opponent catches { $cards-or } with { $rivals-or }.
advice-t-single-sure = Call a single, and lead each suit from the top: every card that could catch you must fall first, so you win { $pips } pips.
advice-t-single-plain = Call a single: it wins { $pips } pips if no opponent catches a card of yours.
advice-t-no-single = Pass: an opponent with { $rivals-or } could catch a single, and that would cost { $pips } pips.
advice-t-no-single-many = Pass: { $rivals } cards in other hands could catch a single, and that would cost { $pips } pips.
advice-t-no-single-plain = Pass, and leave the bid of { $bid } as it is.
advice-t-no-single-allowed = Pass: none of your cards can be caught, so you may not call a single.

## Leading

advice-t-draw-trumps = No other hand has a higher trump than { $card }. Lead it to draw trumps: { $out-count ->
        [1] 1 is
       *[other] { $out } are
    } still in other hands.
advice-t-drive-trumps = Lead the trump { $card } to pull trumps from the other hands, and perhaps force out { $higher }.
advice-t-lead-sure = Lead { $card }: no other hand has a trump that can beat it.
advice-t-lead-no-trumps-left = The opponents have no trumps left, and no other hand has a higher { $suit-one } than { $card }, so lead it.
advice-t-lead-master = No other hand has a higher { $suit-one } than { $card }, and neither opponent is known to be out of them, so lead it.
advice-t-lead-for-ruff = Your partner has no { $suit }, so lead { $card }: they may be able to trump it.
advice-t-lead-force = No other hand has a higher { $suit-one } than { $card }. Lead it, and the opponents must spend a trump to take it.
advice-t-lead-to-void = Lead { $card }, your only { $suit-one }: it risks no points, and you may be able to trump { $suit } later.

## Taking a trick

advice-t-take-last = You play last, so beat { $best } with { $card } and take the trick{ $points-count ->
        [0] {" "}and the lead
        [1] , with 1 point
       *[other] , with { $points } points
    }.
advice-t-overtake = Your team has this trick either way. Play { $card } over your partner's { $best }, and you take it yourself{ $points-count ->
        [0] {" "}and lead next
        [1] , with 1 point
       *[other] , with { $points } points
    }.
advice-t-ruff = You have no { $led }, so trump with { $card }: it beats { $best }{ $points-count ->
        [0] {""}
        [1] , on a trick that then holds 1 point
       *[other] , on a trick that then holds { $points } points
    }.
advice-t-take-master = No other hand has a higher { $suit-one } than { $card }, so play it to go for the trick.
advice-t-take-past-void = Play { $card }: it beats { $best }, and { $seat }, who plays next, has no { $led } and cannot trump it.
advice-t-take-try = Play { $card } to beat { $best }. Only { $higher-or } can top it in that suit.
advice-t-take-plain = Play { $card }: it beats { $best }, the best card on the trick so far.

## When the partner is winning

advice-t-feed-last = Your partner's { $best } has won the trick, so give it your { $card } and bank the points.
advice-t-feed-top-trump = No other hand can beat your partner's trump { $best }, so give it your { $card }.
advice-t-feed = Your partner's { $best } is winning and { $seat } is not known to be out of { $led }, so give it your { $card }.
advice-t-feed-hope = Your partner's { $best } is winning so far. Give it your { $card }, and hope that { $seat } cannot beat it.
advice-t-hold-void = { $Seat } has no { $led } and may trump your partner's { $best }, so risk no points: play { $card }.
advice-t-hold-higher = Your partner's { $best } could still lose to { $higher-or }, so risk no points: play { $card }.
advice-t-keep-for-later = Your partner's { $best } is winning without your help. Play { $card }, and keep { $kept } for a later trick.
advice-t-nothing-to-feed = Your partner's { $best } is winning and you have no points that you may give it, so play { $card }.

## When an opponent is winning

advice-t-lose-nothing = You cannot beat { $seat-of } { $best }, so give away no points: play { $card }.
advice-t-lose-least = You cannot beat { $seat-of } { $best }, and no card that you may play gives away less than { $card }.
advice-t-duck = Your { $kept } could lose to { $higher-or }, so keep it and play { $card }.
advice-t-little-at-stake = The trick holds { $points-count ->
        [0] no points
       *[other] only { $points } point
    } so far.
advice-t-save-winner = Play { $card }, and save { $kept } for a later trick.
advice-t-trust-partner = Your partner plays last, so put { $card } on the trick in the hope that they can beat { $best }.
advice-t-keep-trumps = Throw { $card }: every card that would give away less is a trump, and this way you keep them.
advice-t-throw-hidden = Throw { $card } without asking for the trump, which has no power while it is hidden.
advice-t-ask = { $Seat-of } { $best } is winning{ $points-count ->
        [0] {""}
        [1] {" "}a trick with 1 point so far
       *[other] {" "}a trick with { $points } points so far
    }, and you have no { $led }. Ask for the trump: you can beat that card only by trumping.
advice-t-ask-own = You cannot follow { $led }{ $points-count ->
        [0] {""}
        [1] , and the trick holds 1 point so far
       *[other] , and the trick holds { $points } points so far
    }. Ask for the trump, so that you can play { $cards-or } as one.
advice-t-ask-anyway = You cannot follow { $led }, so ask for the trump: from this trick on, it beats every other suit.

## A single, played out

advice-t-single-top = Neither opponent has a higher { $suit-one } than { $card }, so lead it and make them play to it.
advice-t-single-risk = Lead { $card }, and hope that neither opponent holds { $higher-or }.
advice-t-single-catch = Play { $card }: it beats { $best }, and one lost trick ends the single.
advice-t-single-beaten = Your partner has already caught the single, so { $card } will do.
advice-t-single-wait = You cannot beat { $best }. Points do not count in a single, so play { $card } and wait for a lower lead.

## When no rule of thumb fits

advice-t-forced = { $card } is the only card that you may play.
advice-t-plain-lead = Lead { $card }.
advice-t-plain-under = Play { $card }, and let { $seat-of } { $best } stand.
advice-t-cost = Over ten such hands, that loses about { $pips-count ->
        [1] 1 pip
       *[other] { $pips } pips
    } on the sixes.
advice-t-cost-in-a-set = At this score, that harms your chance of the set as much as losing { $pips-count ->
        [1] 1 pip
       *[other] { $pips } pips
    } over ten such hands.

## The memory aid

advice-t-memory-gone = { $suit } gone: { $ranks }
advice-t-memory-points = Points left: { $points }
advice-t-memory-void = { $Seat } has no { $suits-or }

## The chart of a hand's prospects

advice-t-prospects = Points that { $team } would end with, if all played perfectly with open cards
advice-t-prospects-single = Whether { $team } would win the single, with open cards
advice-t-mark-make = { $points } makes the bid
advice-t-mark-beat = { $points } beats the bid
advice-t-mark-half = Half the points
advice-t-mark-single-made = The single is made
advice-t-mark-single-beaten = The single is caught
advice-t-lead-lone = Lead { $card }, your only { $suit-one }: once it is gone, you may be able to trump { $suit }.
advice-t-lead-to-set-up = Lead { $card }. If that brings out { $higher }, no other hand has a card of that suit above your { $kept }.
advice-t-feed-past-void = { $Seat } has no { $led } and cannot trump, so your partner's { $best } takes the trick: give it your { $card }.
