game-twenty-nine = Twenty-Nine
    .about = Four players, two teams and a hidden trump. Promise points, then win them.

t-heading-auction = The auction
t-heading-calls = Trump and calls
t-heading-trick = Trick { $number }
t-on-the-trick = On this trick: { $cards }
t-hand-too-long = The hand has { $found } cards, and { $most } is the most.

t-red = { $pips } red
t-black = { $pips } black
t-level = 0
t-trump-none = “no trump”
t-trump-reversed = { $suit } in reverse

## Whose move it is

t-wait-auction = { $Seat } must bid or pass.
t-wait-trump = { $Seat } must choose the trump.
t-wait-double = { $Seat } may double, or pass.
t-wait-redouble = { $Seat } may redouble, or pass.
t-wait-set-call = { $Seat } may call “set”, or pass.
t-wait-dealer = The other three have passed, so { $seat } must bid, as the dealer.
t-wait-single = { $Seat } may call a single, or pass.
t-wait-lead = { $Seat } must lead a card.
t-wait-follow = { $Led } were led, and it is { $seat-of } turn to play.
t-wait-over = The hand is over.

## Refusals

t-no-bid-range = A bid must be from { $low } to { $high }, so { $bid } cannot be bid.
t-no-bid-left = { $Bidder } bid { $last }, the highest bid there is. Only a pass is left.
t-no-bid-low = { $Bidder } already bid { $last }, so { $bid } is too low. Bid at least { $low }, or pass.
t-no-bid-passed = { $Seat } already passed, and a pass is final. { $now }
t-no-bid-late = The auction has ended. { $now }
t-no-trump = Only the bidder chooses the trump, once, straight after the auction. { $now }
t-no-double-own = Only the bidder's opponents may double, and the bid belongs to { $seat-of } own team. { $now }
t-no-double = Each opponent gets one chance to double, in turn, after the trump is chosen and before the last four cards. { $now }
t-no-redouble-here = This table plays without redoubles. { $now }
t-no-redouble = Only the bidder, and then the bidder's partner, may redouble, straight after a double. { $now }
t-no-set-call-here = This table plays without the set call. { $now }
t-no-set-call = Only the bidder's opponents may call “set”, in turn, straight after a redouble. { $now }
t-no-pass-dealer = The other three have passed, and at this table the dealer may not. { $Seat } must bid at least { $low }.
t-no-no-trump-here = This table does not play no trump. Choose a suit, or the seventh card.
t-no-reverse-here = This table does not play a trump in reverse. Choose a plain suit, or the seventh card.
t-no-reverse-without-suit = Only a suit that the bidder names can be in reverse.
t-no-ask-open = At this table nobody asks, because the trump is shown before the first lead. It is { $trump }.
t-no-ask-here = At this table nobody asks, because the trump is shown before the first lead. { $now }
t-no-single = Each player gets one chance to call a single, in turn, with all eight cards in hand and none played. { $now }
t-no-single-safe = No card in another hand outranks any of { $seat-of } cards. A single needs some risk: at least one card that could be caught.
t-no-ask = Only the player whose turn it is in a trick may ask for the trump, and only when unable to follow suit. { $now }
t-no-ask-single = A single is played with no trump, so there is none to show.
t-no-ask-shown = The trump has been shown already: it is { $trump }.
t-no-ask-leader = It is { $seat-of } lead, and the leader may not ask for the trump. Any card may be led.
t-no-ask-can-follow = { $Led } were led and { $seat } still { $seat-holds } { $held }. Only a player who cannot follow suit may ask for the trump.
t-no-sitting-out = { $Seat-of } cards stay face down while the partner plays a single. { $now }
t-no-play-yet = { $card } cannot be played yet, because the tricks have not begun. { $now }
t-no-seventh = { $card } is the seventh card. It stays face down, and cannot be played, until the trump is shown.
t-no-such-card = { $card } is not played in Twenty-Nine, which uses only the cards from 7 to ace.
t-no-follow = { $Led } were led and { $seat } still { $seat-holds } { $held }, so { $held-count ->
        [1] that card
       *[other] one of them
    } must be played, not { $card }.
t-no-must-trump = { $Seat } asked for the trump and { $seat-holds } { $held }, so { $held-count ->
        [1] that trump
       *[other] one of those trumps
    } must be played, not { $card }.

## What a move would do

t-may-bid = A bid of { $bid } promises that { $team } will take at least { $bid } points. There are { $total } in all.
t-may-pass = A pass takes you out of this auction for good.
t-may-decline = A pass leaves things as they are.
t-may-trump = { $Trump } would be the trump.
t-may-no-trump = No suit would be the trump, so the strongest card of the suit led would take every trick.
t-may-reverse = { $Trump } would be the trump in reverse: once it is shown, the 7 is the strongest and the jack the weakest.
t-may-hide = It stays hidden from the others until someone asks.
t-may-open = It will be shown just before the first lead.
t-may-set-call = Calling “set” makes the score move by { $pips }, whichever way the hand goes.
t-may-seventh = The suit of your seventh card would be the trump. That card stays face down until the trump is shown.
t-may-double = A double makes the score move by { $pips }, whichever way the hand goes.
t-may-redouble = A redouble makes the score move by { $pips }, whichever way the hand goes.
t-may-single = A single promises every trick, alone, for { $pips } pips either way. A higher card could catch { $risks-or }.
t-may-ask = You cannot follow suit, so you may have the trump shown. You must then play a trump if you hold one.
t-may-ask-none = You cannot follow suit, so you may show that there is no trump. You may then play any card.
t-may-play = You may play { $card }, worth { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    }.
t-may-end = The trick would go to { $seat }, with { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    }.

## What a card does to the trick

t-card-leads = That leads { $led }: whoever has a { $led-one } must play one.
t-card-beats = It beats { $best }.
t-card-weaker = It is weaker than { $best }.
t-card-under-trump = It follows { $led }, but cannot beat the trump { $best }.
t-card-thrown = It is not a { $led-one }, so it cannot win as things stand.
t-card-no-trump = It is not a { $led-one }, and there is no trump, so it cannot win.
t-card-beats-reversed = Trumps rank in reverse, so it beats { $best }.
t-card-weaker-reversed = Trumps rank in reverse, so it is weaker than { $best }.
t-card-hidden-trump = { $card } is a trump, but a trump has no power until it is shown.
t-card-ruffs = It is a trump, so it beats { $best }.
t-card-overruffs = It is a stronger trump than { $best }.
t-card-underruffs = It is a trump, but { $best } is a stronger one.

## What happened

t-bid = { $Seat } bid { $bid }, promising { $bid } points for { $team }.
t-matched = { $Seat } matched { $bid }, as the earlier of the two bidders may.
t-passed = { $Seat } passed and left the auction.
t-declined = { $Seat } did not { $offer ->
        [double] double
        [redouble] redouble
        [set] call “set”
       *[single] call a single
    }.
t-won-auction = { $Seat } won the auction at { $bid }.
t-chose-trump = { $Seat } chose { $trump } as the trump, and hid a small { $trump-one } on the table to mark it.
t-chose-no-trump = { $Seat } chose no trump, and hid a joker on the table to mark it.
t-chose-reverse = { $Seat } chose { $trump } in reverse as the trump, and hid a marker for it on the table.
t-called-set = { $Seat } called “set”, so the score will move by { $pips }.
t-dealer-may = Three have passed with no bid, but { $seat } may still bid, as the dealer.
t-dealer-must = Three have passed with no bid, so { $seat } must bid, as the dealer.
t-trump-opened = At this table the trump is turned up before the first lead.
t-no-trump-shown = The marker is a joker: this hand has no trump. Only the suit led can take a trick, and whoever lacks it plays any card.
t-reverse-shown = It is in reverse, so { $trump } now rank 7, 8, Q, K, 10, A, 9, J from the strongest down. Their points do not change.
t-reverse-turns = That turns this trick round: { $seat-of } { $card } is now winning.
t-took-reversed = { $Seat } took the trick with { $card }, the strongest trump in it, since trumps rank in reverse.
t-hid-trump = { $Seat } chose the trump and hid it on the table. Nobody else may look.
t-chose-seventh = { $Seat } left the trump to the seventh card.
t-doubled = { $Seat } doubled, so the score will move by { $pips }.
t-redoubled = { $Seat } redoubled, so the score will move by { $pips }.
t-dealt-rest = Everyone got four more cards.
t-received = { $Seat } got { $cards }.
t-seventh-down = { $Seat-of } seventh card lies face down. Its suit is the trump.
t-seventh-seen = { $Seat-of } seventh card is { $card }, so the trump is { $trump }. It lies face down until the trump is shown.
t-called-single = { $Seat } called a single: every trick, alone. It replaces the bid, the trump and any double.
t-hands-opened = To settle it, the caller's cards are laid open against the other team's. Those of the caller's partner make no difference.
t-single-played = { $Seat } will lead, with no trump, and { $partner } will sit out.
t-first-lead = { $Seat } got cards first, so it is { $seat-of } lead, whoever won the auction.
t-played = { $Seat } played { $card }.
t-asked = { $Seat } could not follow { $led } and asked for the trump.
t-trump-shown = The trump is shown: { $trump }. From now on a { $trump-one } beats any card of another suit.
t-seventh-alone = { $Seat } had only the seventh card left, so it turned up by itself.
t-seventh-joins = The seventh card, { $card }, joins { $seat-of } hand.
t-trump-wakes = { $Seat-of } { $card }, thrown earlier in this trick, now counts as a trump and is winning.
t-asker-must-trump = Having asked, { $seat } must play a { $trump-one } if there is one in hand.
t-pair = { $Seat } { $seat-has } the pair, { $cards }. With a bid of { $bid }, the target is { $to }.
t-took = { $Seat } took the trick with { $card }, the strongest { $led-one } in it.
t-took-by-trump = { $Seat } took the trick with the trump { $card }.
t-trick-points = { $points-count ->
        [0] Its cards count no points.
        [1] It holds 1 point: { $sum }.
       *[other] It holds { $points } points: { $sum }.
    }
t-last-trick = The last trick is worth 1 point more.
t-team-points = { $Team } now has { $points }.
t-hand-made = { $Team } kept its promise and scores { $pips }.
t-hand-failed = { $Team } fell short and scores { $pips }.

## The score. A line with a figure is laid out as a row of a sum.

t-void-all-pass = All four passed, so the hand is void.
t-void-duel = The first three passed with no bid, so the hand is void.
t-void-jacks = { $Seat } got all four jacks, so the hand is void.
t-void-no-points = { $Seat } got no points as first player, so the hand is void.
t-void-no-trump = { $Team } got no trump at all, so the hand is void.
t-void-unshown = The trump was never shown, and at this table that makes the hand void.
t-score-void = The sixes stay as they are, and the next dealer deals.
t-score-bid = { $Seat-of } bid
    .figure = { $bid }
t-score-pair = { $Seat-of } pair
    .figure = { $shift-signed }
t-score-pair-limited = { $Seat-of } pair, within this table's limits
    .figure = { $shift-signed }
t-score-target = Target
    .figure = { $target }
t-score-taken = Points taken by { $team }
    .figure = { $points }
t-score-made = Target reached
    .figure = { $pips }
t-score-failed = { $short } short of the target
    .figure = { $pips }
t-score-doubled = Doubled
    .figure = { $pips }
t-score-redoubled = Redoubled
    .figure = { $pips }
t-score-set-called = “Set” was called
    .figure = { $pips }
t-score-all = Every point taken
    .figure = { $pips }
t-score-none = No point taken
    .figure = { $pips }
t-score-largest = Only the largest counts
    .figure = { $pips }
t-score-single = { $Seat } called a single.
t-score-caught = { $Seat-of } { $by } catches { $card }.
t-score-uncaught = No opponent holds a card that outranks one of { $seat-of } cards.
t-score-every-trick = The caller took all { $tricks } tricks.
t-score-trick-lost = { $Seat } took trick { $trick } with { $card }.
t-score-single-made = Single made
    .figure = { $pips }
t-score-single-failed = Single failed
    .figure = { $pips }
t-score-sixes = { $Team-of } sixes
    .figure = { $was } → { $now }
t-score-past-six = { $was } before and { $pips } now make
    .figure = { $total }
t-score-stops-at-six = The card has only six pips, so { $team-of } score stops at six
    .figure = { $was } → { $now }
t-score-set = At { $pips } the set is over, and { $team } wins it.
