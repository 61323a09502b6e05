## The auction

advice-t-four = Your four cards hold { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    }, and your best trump would be { $suit }, with { $cards }.
advice-t-four-no-suit = Your four cards hold { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    }, and no suit stands out as a trump.
advice-t-bid-within = With a partner's help such a hand is worth about { $value }, so bid { $bid }.
advice-t-bid-beyond = With a partner's help such a hand is worth about { $value }, so a bid of { $bid } is a stretch.
advice-t-bid-chance = Bid { $bid }: if it stands, you make it about { $chance }% of the time.
advice-t-pass-chance = You would make { $bid } only about { $chance }% of the time, so pass.
advice-t-pass-to-defend = You would make { $bid } about { $chance }% of the time, but bidding it gains little over leaving the bid to the others, so pass.
advice-t-pass-short = With a partner's help such a hand is worth about { $value }, short of the { $bid } you would have to bid, so pass.
advice-t-pass-safe = Such a hand is worth about { $value }, enough for { $bid }, but a pass promises nothing.
advice-t-pass-partner = Your partner holds the bid at { $bid }. Pass, because bidding more only raises your own team's target.
advice-t-pass-top = No bid is higher than { $bid }, so pass.

## The trump and the calls

advice-t-trump-pair = Choose { $suit }: { $cards } would be the pair, which can lower your target.
advice-t-trump-long = Choose { $suit }: you already hold { $cards }, and the more trumps you have, the more tricks you control.
advice-t-trump-jack = Choose { $suit }: your { $card } would be the highest trump.
advice-t-trump-start = Choose { $suit }, and you start with { $cards } in trumps and hope for more in the next four cards.
advice-t-trump-blind = You hold no { $suit } yet, so choosing them relies on the next four cards and on your partner.
advice-t-seventh-no-suit = Your four cards are all of different suits, so let the seventh card decide: it is sure to be a trump itself.
advice-t-seventh = Let the seventh card decide: it is sure to be a trump itself, and it may match cards that you hold.
advice-t-double-tops = { $Seat } bid { $bid } without your { $cards }. Double, and the score moves two pips if the bid fails, but also if it is made.
advice-t-double = You hold no jack or nine, so a double is a bet that { $seat-of } bid of { $bid } is simply too high.
advice-t-no-double = Pass: your four cards hold { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    }, and a double pays only if { $seat-of } bid of { $bid } is more likely to fail than not.
advice-t-redouble = Your four cards hold { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    } toward the bid of { $bid }. Redouble, and the score moves four pips either way.
advice-t-no-redouble = Pass: your four cards hold { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    }, and a redouble would cost four pips if the bid of { $bid } failed.
advice-t-single = A single wins three pips, unless an opponent catches { $cards-or } with { $rivals-or }.
advice-t-no-single = Pass: an opponent with { $rivals-or } could catch a single, and that would cost three pips.
advice-t-no-single-many = Pass: { $rivals } cards in other hands outrank one of yours, far too many for a single.
advice-t-no-single-allowed = Pass: none of your cards can be caught, so you may not call a single.

## Leading

advice-t-draw-trumps = Lead { $card }, the highest trump left, to draw trumps: { $out-count ->
        [1] 1 is
       *[other] { $out } are
    } still in other hands.
advice-t-drive-trumps = Lead the trump { $card } to pull trumps from the other hands, and perhaps force out { $higher }.
advice-t-lead-sure = Lead { $card }: no other hand has a trump that can beat it.
advice-t-lead-no-trumps-left = The opponents have no trumps left and no { $suit-one } beats { $card }, so lead it.
advice-t-lead-master = No other hand has a higher { $suit-one } than { $card }, and neither opponent has shown a void there, so lead it.
advice-t-lead-for-ruff = Your partner has no { $suit }, so lead { $card } and give them the chance to trump.
advice-t-lead-force = No other hand has a higher { $suit-one } than { $card }. Lead it, and the opponents must spend a trump to take it.
advice-t-lead-to-void = Lead { $card }, your only { $suit-one }: it risks no points, and you may be able to trump { $suit } later.
advice-t-lead-low = Lead { $card }: it counts nothing, so you give away no points if the trick is lost.

## Taking a trick

advice-t-take-last = You play last, so beat { $best } with { $card } and take the trick{ $points-count ->
        [0] {" "}and the lead
        [1] , with 1 point
       *[other] , with { $points } points
    }.
advice-t-overtake = Your team has this trick either way. Play { $card } over your partner's { $best }, and you take it yourself, with { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    }.
advice-t-ruff = You have no { $led }, so trump with { $card }: it beats { $best }, on a trick that then holds { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    }.
advice-t-take-master = No other hand has a higher { $suit-one } than { $card }, so play it to go for the trick.
advice-t-take-past-void = Play { $card }: it beats { $best }, and { $seat }, who plays next, has no { $led } to beat it with.
advice-t-take-try = Play { $card } to beat { $best }. Only { $higher-or } can top it in that suit.

## When the partner is winning

advice-t-feed-last = Your partner's { $best } has won the trick, so give it your { $card } and bank the points.
advice-t-feed-top-trump = No other hand can beat your partner's trump { $best }, so give it your { $card }.
advice-t-feed-ruff = Your partner has trumped with { $best } and { $seat } has shown no void in { $led }, so give it your { $card }.
advice-t-feed = Your partner's { $best } is winning and { $seat } has shown no void in { $led }, so give it your { $card }.
advice-t-feed-hope = Your partner's { $best } is winning so far. Give it your { $card }, and hope that { $seat } cannot beat it.
advice-t-hold-void = { $Seat } has no { $led } and may trump your partner's { $best }, so risk no points: play { $card }.
advice-t-hold-higher = Your partner's { $best } could still lose to { $higher-or }, so risk no points: play { $card }.
advice-t-keep-for-later = Your partner's { $best } is winning, so play { $card } and keep { $kept } for a later trick.
advice-t-nothing-to-feed = Your partner's { $best } is winning and you have no points that you may give it, so play { $card }.

## When an opponent is winning

advice-t-lose-nothing = You cannot beat { $seat-of } { $best }, so give away no points: play { $card }.
advice-t-lose-least = You cannot beat { $seat-of } { $best }, and no card that you may play gives away less than { $card }.
advice-t-duck = Your { $kept } could lose to { $higher-or }, so keep it and play { $card }.
advice-t-save-winner = The trick holds { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    } so far. Play { $card }, and save { $kept } for a later one.
advice-t-trust-partner = Your partner plays last, so put { $card } on the trick in the hope that they can beat { $best }.
advice-t-keep-trumps = Throw { $card }: every card that would give away less is a trump, and this way you keep them.
advice-t-throw-hidden = The trick holds { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    } so far. Throw { $card } and leave the trump hidden, where it has no power.
advice-t-ask = { $Seat-of } { $best } is winning a trick with { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    } so far, and you have no { $led }. Ask for the trump: you can beat it only by trumping.
advice-t-ask-own = You cannot follow { $led }, and the trick holds { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    } so far. Ask for the trump, so that you can play { $cards-or } as one.
advice-t-ask-anyway = You cannot follow { $led }, so ask for the trump: from this trick on it has power, for your team as well as theirs.

## A single, played out

advice-t-single-top = No { $suit-one } beats { $card }, so lead it and make the opponents play to it.
advice-t-single-risk = Lead { $card }, and hope that neither opponent holds { $higher-or }.
advice-t-single-catch = Play { $card }: it beats { $best }, and one lost trick ends the single.
advice-t-single-beaten = Your partner has already caught the single, so { $card } will do.
advice-t-single-wait = You cannot beat { $best }. Points do not count in a single, so play { $card } and wait for a lower lead.

## When no rule of thumb fits

advice-t-forced = { $card } is the only card that you may play.
advice-t-plain-lead = Lead { $card }, and whoever has a { $suit-one } must play one.
advice-t-plain-under = Play { $card }, which leaves { $seat-of } { $best } winning.
advice-t-did-best = It did best over the deals that I tried.
advice-t-cost = Over ten such hands, that loses about { $pips-count ->
        [1] 1 pip
       *[other] { $pips } pips
    } on the sixes.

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
