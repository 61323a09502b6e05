game-continental = Continental
    .about = Collect sets and runs, lay them down, and be the first to empty your hand.

c-heading-turn = Turn { $number }: { $seat }
c-round = Round { $round }. The contract is { $needs }.
c-meld = Meld { $meld } ({ $seat }): { $cards }
c-hand-empty = A hand needs at least one card.
c-hands-count = There must be from { $low } to { $high } hands, not { $found }.
c-players-need-option = { $players } players need the house rule that lets up to 8 play, and at least { $decks } decks.
c-players-need-decks = { $players } players need at least { $decks } decks.
c-pack-used-up = The rest of the file uses so much of the pack that too few cards are left for this.

c-set = set
c-run = run
c-sets = { $sets } { $sets-count ->
        [1] set
       *[other] sets
    }
c-runs = { $runs } { $runs-count ->
        [1] run
       *[other] runs
    }

## Whose move it is

c-wait-get = { $Seat } must take { $card } or draw from the stock.
c-wait-offer = { $Seat } may claim { $card } with a penalty card, or pass.
c-wait-offer-down = { $Seat } { $seat-has } laid down, and so must pass on { $card }.
c-wait-play = { $Seat } may put cards on the table, and must then discard.
c-wait-over = The round is over.

## What is wrong with a meld

c-no-natural = { $cards } is all jokers. A meld needs at least one real card to say what it is.
c-no-jokers-one = That would put { $jokers } jokers in one meld, { $cards }, and this table allows only one.
c-no-jokers-half = That would put { $jokers } jokers with only { $real } real { $real-count ->
        [1] card
       *[other] cards
    }: { $cards }. At this table jokers may not outnumber the real cards of a meld.
c-no-claim-down = { $Seat } { $seat-has } laid down, and at this table that ends all claiming out of turn.
c-no-short = { $cards } is too short: a { $kind } needs at least { $least } cards, and this has { $cards-count }.
c-no-long = A { $kind } holds at most { $most } cards, and this has { $found }.
c-no-set-rank = { $cards } is not a set. A set is all one rank, and { $odd } { $odd-count ->
        [1] does
       *[other] do
    } not belong with { $rank-many }.
c-no-run-suit = { $cards } is not a run. A run is all one suit, and { $odd } { $odd-count ->
        [1] is not a { $suit-one }
       *[other] are not { $suit }
    }.
c-no-run-twice = { $cards } is not a run: it repeats { $twins }, and a run has each rank once.
c-no-run-gap = { $cards } is not a run: it lacks { $missing }{ $jokers-count ->
        [0] .
        [1] , and one joker fills only one gap.
       *[other] , and { $jokers } jokers fill only { $jokers } gaps.
    }

## Other refusals

c-no-copies = { $Seat } { $seat-holds } only { $held } of { $card }, and one card cannot be used twice.
c-no-after-penalty = { $Seat } took a penalty card before this turn. The contract may go down, but every other card must wait: no adding, joker swap or further meld until the next turn.
c-no-more-melds = { $Seat } laid down already, and this table allows no melds beyond the contract.
c-no-melds = Choose the cards to lay first.
c-no-contract-lacks = Round { $round } needs { $needs }, laid in one move. This still lacks { $lacks }.
c-no-contract-extra = The first melds must be exactly round { $round }'s contract: { $needs }. This has { $extra } too many.
c-no-keep-one = Putting down { $cards } would leave { $seat } no card to discard. Keep one back.
c-no-keep-two = After a penalty card { $seat } may not close this turn, so two cards must stay in hand. This would leave { $left }.
c-no-not-down = { $card } cannot go on a meld yet: { $seat } must first lay down { $needs }.
c-no-such-meld = There is no meld { $meld }. The table has { $melds }.
c-no-meld-full = Meld { $meld } is full: a { $kind } holds at most { $most } cards.
c-no-add-set = Meld { $meld } is a set of { $rank-many }, so { $card } does not fit.
c-no-add-end = { $card } fits the high end of meld { $meld }. The low end needs { $below }.
c-no-add-run = { $card } does not fit meld { $meld }, { $cards }. A run grows only at its ends, here with { $ends-or }.
c-no-swap-here = At this table a joker stays in its meld for good.
c-no-swap-from-set = Meld { $meld } is a set, and at this table only a run gives up its joker.
c-no-swap-no-joker = Meld { $meld }, { $cards }, has no joker to win.
c-no-swap-set = A joker in meld { $meld } stands for one of the { $rank-many }, so { $card } cannot take its place.
c-no-swap-run = Only { $wanted-or } can take a joker's place in meld { $meld }, not { $card }.
c-no-claim-own-turn = It is { $seat-of } own turn, and a claim is made only out of turn. { $now }
c-no-claim-early = { $Turn } may still take { $card }. It can be claimed only once it has been left.
c-no-claim-order = The discard is offered to one player at a time, in playing order. { $now }
c-no-claim-late = No discard is on offer any more, and a turn has one claim at most. { $now }
c-no-second-card = { $Seat } already got a card this turn. { $now }
c-no-card-yet = A turn begins with getting a card. { $now }

## What a move would do

c-may-take = It is your turn, so you may take { $card } for free.
c-may-draw = You would leave { $card }, which the others may then claim, and get the top card of the stock.
c-may-claim = You would get { $card } and a penalty card from the stock, making { $size } cards in hand.
c-may-not-close = On your next turn you could lay down the contract, but not add cards or close.
c-may-not-add = Next turn you could not add or close.
c-may-pass = You would leave { $card }, and your hand would stay as it is.
c-may-lay = You may lay this down, and be rid of { $points } points.
c-may-add = { $card } fits meld { $meld }.
c-may-swap = { $card } can take a joker's place in meld { $meld }, and the joker comes to your hand.
c-may-close = { $card } is your last card. Discarding it closes the round.
c-may-discard = You may discard { $card } to end your turn. Left in your hand at the end, it counts { $points }.

## What a meld is

c-is-set = { $cards } is a set of { $rank-many }.
c-is-run = { $cards } is a run in { $suit }.
c-is-run-round = { $cards } is a run in { $suit } that goes round the ace.
c-joker-in-set = { $jokers-count ->
        [1] The joker stands for one of the { $rank-many }.
       *[other] The jokers stand for { $rank-many }.
    }
c-joker-in-run = { $cards-count ->
        [1] The joker stands for { $cards }.
       *[other] The jokers stand for { $cards }.
    }

## What happened

c-took = { $Seat } took { $card } from the discard pile, which is free in one's own turn.
c-left = { $Seat } left { $card } and will draw. First the others may claim it.
c-passed = { $Seat } did not claim { $card }.
c-passed-down = { $Seat } { $seat-has } laid down, and so could not claim { $card }.
c-claimed = { $Seat } claimed { $card } out of turn.
c-claimed-back = { $Seat } threw { $card }, and claimed it back when nobody else wanted it.
c-penalty = That costs a penalty card from the stock: { $card }. { $Seat } now { $seat-holds } { $size } cards.
c-penalty-unseen = That costs a penalty card from the stock. { $Seat } now { $seat-holds } { $size } cards.
c-held-back = On { $seat-of } next turn the contract may go down, but no adding or closing is allowed.
c-drew = { $Seat } drew { $card } from the stock.
c-drew-unseen = { $Seat } drew a card from the stock.
c-reshuffled = The stock was empty, so the discards under the top one were shuffled into a new stock ({ $time } of at most { $most } times).
c-stock-spent = The stock ran out for the third time, so the round ends.
c-stock-dry = The stock ran out and the discard pile has no card to spare, so the round ends.
c-laid = { $Seat } laid down the contract: { $needs }.
c-laid-more = { $Seat } laid { $melds-count ->
        [1] a further meld.
       *[other] { $melds } further melds.
    }
c-keeps-the-rest = Because of the penalty card, { $seat-of } other cards must stay off the melds this turn.
c-added = { $Seat } added { $card } to meld { $meld }, making { $now }.
c-swapped = { $Seat } put { $card } in meld { $meld }, in place of the joker that stood for it, and took the joker.
c-discarded = { $Seat } discarded { $card } and { $seat-has } { $left-count ->
        [1] 1 card
       *[other] { $left } cards
    } left.
c-closed = { $Seat } put the last card, { $card }, face down on the pile and closed the round.
c-closed-unseen = { $Seat } put the last card face down on the pile and closed the round.

## The score. A line with a figure is laid out as a row of a sum.

c-score-no-closer = The stock ended the round, so everyone counts their hand.
c-score-closed = { $Seat } closed
    .figure = { $points }
c-score-bonus = { $Seat } laid down and closed in one turn
    .figure = { $points }
c-score-hand = { $Seat } still held { $sum }
    .figure = { $points }
c-score-total = { $Seat-of } total, { $was } before and { $added-signed } now
    .figure = { $total }
c-score-winners = { $winners-count ->
        [1] The game goes to { $winners }, with the lowest total, { $total }.
       *[other] { $Winners } share the game, with the lowest total, { $total }.
    }

