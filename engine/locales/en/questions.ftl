# Questions: what is asked, what is given, the choices, and why the answer is right.

card-of-suit = { $rank } of { $suit }
card-is = { $card }: the { $name }.
q-yes = Yes
q-no = No
q-seat = { $Seat }
q-by-rule = { $rule-text }
rule-not-played = This table does not play that rule. Where it is played: { $text }
q-dealer = { $Seat } dealt.
q-needs-cards = This needs from { $least } to { $most } cards, not { $found }.
q-needs-table = This question is about a position, so it needs a table.
q-needs-one-suit = These cards must be of one suit.
q-needs-seats = This needs seats from 1 to { $players }, such as "1 2".
q-suit = Pick every { $suit-one }.
q-suit-why = The sign of { $suit } is { $symbol }: { $cards }.
q-red = Pick every red card.
q-red-why = Hearts and diamonds are red: { $cards }.
q-rank = Pick every { $rank }.
q-rank-why = Every { $rank } has { $code } in its corner: { $cards }.
q-find = Pick the { $name }.
q-allowed = May you make this move now?

## Twenty-Nine

q-t-points = How many points are in these cards?
q-t-points-why = { $sum-count ->
        [0] None of these cards counts a point.
        [1] Only one card counts: { $sum }.
       *[other] Counting up: { $sum } = { $points }.
    }
q-t-point-cards = Pick every card that counts points.
q-t-in-pack = Pick every card that is dealt in Twenty-Nine.
q-t-strength = Tap the cards in order, from the strongest to the weakest.
q-t-strength-why = From the strongest down: { $cards }.
q-t-trick = Which card takes this trick?
q-t-led = { $card } was played first.
q-t-trump-is = The trump is { $trump }.
q-t-trump-hidden = The trump is { $trump }, but it has not been shown.
q-t-trump-shown = The trump is { $trump }, and it has been shown.
q-t-trick-why = { $Led } were led, and { $card } is the strongest { $led-one } here.
q-t-trick-why-trump = { $card } is the strongest trump here, and a trump beats the suit led.
q-t-trick-no-trump = With no trump, only the suit led can win.
q-t-trick-reversed = Trumps rank in reverse: 7, 8, Q, K, 10, A, 9, J. The other suits rank as usual.
q-t-trick-not-reversed = Until the trump is shown, its cards rank as usual.
q-t-single-led = You are playing a single, and led { $card }. The opponents played the other two cards.
q-t-single-trick = Does your single go on?
q-t-single-goes-on = A single has no trump, and your { $card } is the strongest { $led-one } here. You lead again.
q-t-single-ends = { $card } takes the trick, and one lost trick ends a single.
q-t-pair-counts = It was still held when that team took a trick with the trump shown.
q-t-seating = Players 1, 2, 3 and 4 sit round the table in that order. You are Player 1.
q-t-partner = Who is { $seat-of } partner?
q-t-partner-why = { $Seat } and { $partner } sit opposite each other, which makes a team.
q-t-bidder = { $Seat } won the auction.
q-t-first-bid = Who speaks first in the auction?
q-t-first-lead = Who leads to the first trick?
q-t-first-why = { $Dealer } dealt, so the first player is the next one round: { $first }.
q-t-see = Whose cards may you look at during a hand?
q-t-see-own = Only mine
q-t-see-partner = Mine and my partner's
q-t-see-all = Anyone's
q-t-passes = Nobody has bid, and { $passes } { $passes-count ->
        [1] player has
       *[other] players have
    } passed.
q-t-not-all-passed = Not yet: { $seat } may still bid.
q-t-void = Is the hand void, so that the cards are dealt again?
q-t-you-are-first = You are the first player, and this is your hand.
q-t-pair = Does your team have the pair?
q-t-partner-holds = Your partner's cards
q-t-pair-yes = { $cards } are in one hand, so that is the pair.
q-t-pair-no = The pair is { $cards } in one hand, and neither of you holds both.
q-t-seventh = You left the trump to the seventh card, and were dealt these, from left to right. Pick the card that decides it.
q-t-seventh-why = { $card } came seventh, so the trump is { $trump }.
q-t-catchable = This is your whole hand. Pick every catchable card.
q-t-catchable-why = Some other hand holds a card that outranks { $cards-or }.
q-t-single-called = You called a single, and the bottom row is yours. The opponents hold every card that is not shown.
q-t-single = Is the single made?
q-t-caught = An opponent holds { $by }, which catches your { $card }.
q-t-playable = Pick every card that you may play now.
q-t-you-asked = You have just asked for the trump.
q-t-must-follow = { $Led } were led, and you hold { $held }, so no other card may be played.
q-t-must-trump = You asked for the trump, and you hold { $held }, so no other card may be played.
q-t-any-card = { $Led } were led, and nothing stops you from playing any of your cards.
q-t-any-lead = It is your lead, and any card may be led.
q-t-lowest-bid = What is the lowest bid that you may make now?
q-t-your-bid = You won the auction at { $bid }.
q-t-pair-with = { $holder ->
        [own] You have
        [partner] Your partner has
       *[against] An opponent has
    } the pair.
q-t-doubled = { $call ->
        [set] The hand was doubled and redoubled, and then “set” was called.
        [redouble] The hand was doubled and redoubled.
       *[double] The hand was doubled.
    }
q-t-never-shown = The trump was never shown.
q-t-was-shown = The trump was shown.
q-t-taken = Your team took { $n } { $n-count ->
        [1] point
       *[other] points
    }.
q-t-your-single = You called a single, and it { $outcome ->
        [made] was made
       *[failed] failed
    }.
q-t-before = Your team's sixes stood at { $pips }.
q-t-target = What is your team's target?
q-t-sixes = How does your team's score move?
q-t-standing = What do your sixes show now?
q-t-set = Is the set over?
q-t-set-won = We won it
q-t-set-lost = We lost it
q-t-set-on = Not yet
q-t-set-not-yet = A set ends only at { $pips } red or { $pips } black.

## Continental

q-c-cost = The round ends with these cards in your hand. How many points is that?
q-c-cost-why = { $sum } = { $points }.
q-c-meld = Do these cards, all together, make a meld?
q-c-kind = A { $kind }
q-c-no-meld = No meld
q-c-within-limit = That is within this table's limit on jokers.
q-c-run-order = Tap the cards in order, so that they make a run.
q-c-on-table = On the table
q-c-fits = Pick every card that fits this meld by itself, with no other added first.
q-c-fits-set = This set takes any of the { $rank-many }{ $joker ->
        [false] , but no joker.
       *[true] , or a joker.
    }
q-c-fits-run = This run grows only at its ends: with { $ends-or }{ $joker ->
        [false] , but with no joker.
       *[true] , or a joker.
    }
q-c-wins-joker = Pick every card that could win a joker from this meld.
q-c-wins-joker-why = So { $cards-or } can take its place.
q-c-can-lay = You have had your card for this turn. Can you lay down?
q-c-can-lay-yes = The hand holds { $needs }, with a card to discard.
q-c-part-only = You can make { $melds }, but then still lack { $lacks }.
q-c-no-part = The round needs { $needs }, and the hand holds no such meld.
q-c-nothing-left = { $melds } would use every card, and one must be left to discard.
q-c-pack = How many of this card are in play?
q-c-pack-why = There are { $decks } decks, which hold { $decks } of each ordinary card, and { $jokers } jokers.
q-c-contract = What is the contract of round { $round }?
q-c-needs = { $needs }
q-c-dealt = How many cards does each player get in round { $round }?
q-c-round-why = Round { $round } deals { $cards } cards, and its contract is { $needs }.
q-c-players = Can Continental be played by { $players } { $players-count ->
        [1] person
       *[other] people
    }?
q-c-seating = There are { $players } players, who take turns by number. You are Player 1.
q-c-starter = Who has the first turn?
q-c-starter-why = { $Dealer } dealt, so the first turn goes to the next player: { $first }.
q-c-threw = { $Seat } discarded { $card }.
q-c-wanted = It is wanted by { $seats }.
q-c-who-gets = Who gets it?
q-c-laid = Already laid down: { $seats }.
q-c-nobody = Nobody
q-c-thrower-last = Whoever threw the card is asked last.
q-c-you-claim = You hold { $cards } cards, and claim { $card } out of turn.
q-c-after-claim = How many cards do you hold then?
q-c-stock-empty = A card is needed, and the stock is empty for the { $time-count ->
        [1] first
        [2] second
       *[3] third
    } time this round.
q-c-empty-stock = What happens?
q-c-shuffle = The discards are shuffled
q-c-round-ends = The round ends
q-c-at-once = You lay down and close in the same turn.
q-c-laid-earlier = You laid down in an earlier turn, and now you close.
q-c-closing = What do you score for this round?
q-c-points = { $points-signed }
q-c-total = { $Seat }: { $total } points
q-c-winner = Those are the totals after round seven. Who wins?
q-c-shared = It is shared

## House rules, each in the words for one of its values

option-auction = { $value ->
        [duel] Two players bid at a time, and the earlier may match.
       *[round] Everyone bids in turn, and each bid must be higher.
    }
option-max-bid = Bids stop at { $value }.
option-pair = { $value ->
        [shown] A pair counts only if it is still held when its team takes a trick, with the trump shown.
       *[dealt] A pair counts for being dealt.
    }
option-pair-limits = { $value ->
        [true] A pair moves the target no lower than the lowest bid, and no higher than all the points.
       *[false] A pair always moves the target by 4.
    }
option-redouble = { $value ->
        [true] A double may be redoubled.
       *[false] There is no redouble.
    }
option-unshown-trump = { $value ->
        [void] A hand is void if its trump is never shown.
       *[counts] A hand counts even if its trump is never shown.
    }
option-redeal = { $value ->
        [true] Some hopeless or lopsided deals are void.
       *[false] Every deal is played.
    }
option-last-trick-point = { $value ->
        [true] The last trick is worth one more point.
       *[false] The last trick earns nothing extra.
    }
option-single-catch = { $value ->
        [played] A single is played out.
       *[held] A single is settled by opening the hands.
    }
option-min-bid = Bids start at { $value }.
option-all-pass = { $value ->
        [dealer-may] When three pass with no bid, the dealer may always still bid.
        [dealer-must] When three pass with no bid, the dealer must bid.
       *[void] The dealer has no special bid.
    }
option-no-trump = { $value ->
        [true] The bidder may choose no trump.
       *[false] Every bid is played with a trump.
    }
option-reverse = { $value ->
        [true] The bidder may choose a trump in reverse.
       *[false] Trumps never rank in reverse.
    }
option-set-call = { $value ->
        [true] A redouble may be answered with “set”.
       *[false] There is no set call.
    }
option-open-trump = { $value ->
        [true] The trump is shown before the first lead.
       *[false] The trump stays hidden until someone asks.
    }
option-decks = { $value } decks are used.
option-jokers-per-deck = Each deck has { $value } jokers.
option-penalty-turn = { $value ->
        [free] The turn after a penalty card is an ordinary turn.
       *[no-close] In the turn after a penalty card, only the contract may go down.
    }
option-joker-swap = { $value ->
        [runs] A joker can be won only from a run.
        [never] A joker can never be won from a meld.
       *[any] A joker can be won from any meld.
    }
option-more-melds = { $value ->
        [false] No meld may be laid beyond the contract.
       *[true] Further melds may follow the contract.
    }
option-clean-close-bonus = { $value ->
        [true] Laying down and closing in one turn earns a bonus.
       *[false] Closing in one turn earns no bonus.
    }
option-max-players = { $value-count ->
        [8] Up to 8 may play. Five or more need three decks.
       *[4] Up to 4 may play.
    }
option-card-values = { $value ->
        [flat] Cards from 2 to 7 count 5, and from 8 to king 10.
       *[face] A numbered card counts its own number.
    }
option-joker-limit = { $value ->
        [half] A meld may hold no more jokers than real cards.
        [one] A meld may hold only one joker.
       *[any] A meld may hold any number of jokers.
    }
option-claim-after-laying = { $value ->
        [false] Whoever has laid down may no longer claim.
       *[true] Whoever has laid down may still claim.
    }
at-this-table = House rule: { $rule }
preset-bangladesh = Bangladeshi
preset-spanish = Spanish
q-t-suit-and-sign = { $suit } { $sign }
