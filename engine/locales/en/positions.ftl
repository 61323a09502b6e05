# What is wrong with a position that is being set.

placed-too-often = { $card } is placed { $times } times, and the pack has only { $supply }.

ending-hand-long = { $Seat } has too many cards: { $found }, where there is room for { $most }.
ending-trick-full = Leave the trick unfinished: { $most } cards at most.
ending-did-not-follow = { $Seat } did not follow { $led } on this trick, but still holds { $held }.
ending-points-over = The bidding team can have taken { $most } points at most by now, not { $points }.
ending-no-points = No play of the earlier tricks was found that gives { $team } exactly { $points } points. Choose another number, or leave the points open.
ending-no-asker = With these cards nobody can have asked for the trump: whoever asks has none of the suit led, and must then trump if they can. Hide the trump, or change a hand.
ending-redealt = At this table such a hand would have been dealt again: four jacks in one hand, a first player with no points, or opponents with no trump.
ending-duel = { $Seat } must have dealt this hand, and in a duel the dealer cannot win the auction with { $bid }. Raise the bid.
ending-no-lead = With these cards { $seat } cannot have won the last trick. Give the lead to someone else.
ending-no-fill = No way was found to deal the rest so that everyone has followed suit. Take out a card or two.
ending-no-tricks = The earlier tricks must have been made of { $cards }. No way was found to play them so that everyone follows suit and this leader is on lead. Change a card for one of another suit.

arranged-at-seat = { $Seat }: { $defect }
arranged-pack-used-up = Too few cards are left to deal the rest.
arranged-one-card = { $Seat } already has this turn's card, so must hold at least two.
arranged-part-contract = { $Seat-of } melds are { $lacks } short of the contract. They still count as laid down.
