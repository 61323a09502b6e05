## The page

referee-what = What do you want to settle?
referee-rules = Your table's rules
preset-default = Standard
referee-more-rules = Single house rules
pack-name = The pack
pack-used = { $card }, not available
referee-undo = Take back
referee-clear = Clear
sheet = Score sheet
sheet-add = Put it on the sheet
sheet-total = Total
sheet-new = Start afresh
sheet-wipe = Yes, clear these scores
referee-score = Score
referee-arguments = Who is right?
referee-mistakes = A mistake
referee-see = See the rule:
referee-named = { $name }
    .has = has

## Scoring a hand of Twenty-Nine

referee-bidding-team = the bidding team
    .of = the bidding team's
referee-other-team = the other team
    .of = the other team's
referee-too-many = The tricks counted add up to { $points } points, and a hand has only { $most }. Undo the last entry on the sheet.
referee-bidders = Whose bid?
referee-single-made = A single, made
referee-single-failed = A single, failed
referee-bid = The bid
referee-taken = Points taken by the bidder's team
referee-pair = Who had the pair?
referee-nobody = Nobody
referee-with-bidders = The bidder's team
referee-against = The other team
referee-double = Was it doubled?
referee-scores = { $team }: { $pips }
sheet-this-hand = Points in this hand so far: us { $ours }, them { $theirs }.
sheet-set-over = The set is over. Start a new sheet to play on.
sheet-stops-at-six = The rows add up to { $total }, but the card has only six pips, so the score stops at six.
sheet-undo = Undo the last entry
referee-outcome = How did it go?
referee-made = Made
referee-failed = Failed
referee-count = Work it out
referee-rare = Other
referee-which-rare = Which of these?
referee-took-all = Took every point
referee-took-none = Took no point
referee-set-call = “Set”
referee-was-shown = Shown
referee-never-shown = Never shown
referee-a-suit = A suit
referee-none = No trump
referee-pair-shown = Who showed the pair, once their team took a trick with the trump shown?
referee-choose-team = Now choose whose bid it was.
referee-void = The hand is void
sheet-undo-trick = Undo the last trick

## Scoring a round of Continental

referee-at-once = Laid down and closed in one turn?
sheet-winners = Seven rounds are played. The lowest total wins: { $names }.
sheet-fewer = One player fewer
sheet-more = One player more
sheet-last-has-scored = { $name } has a score on the sheet, so that column stays until you start afresh.
sheet-name-too-long = This name is too long for the sheet, and has not been kept. The limit is { $most } letters.
sheet-round = Round { $round }: { $cards } cards, { $needs }
sheet-how = Type the points left in each hand. Leave the closer's box empty.
sheet-half-written = This round is only partly written. Fill in the rest, and leave the closer's box empty.
sheet-bonus = Yes: { $points }
sheet-check-a-sum = Check a sum with the cards ›
sheet-nothing-typed = Type this round's points first.
sheet-no-number = { $name }: “{ $text }” is not a number. Type digits only, such as 35.
sheet-no-such-sum = { $name }: no cards add up to { $points } by this table's rules. Count them again.
sheet-below-nought = { $name }: { $points } is too low. At this table the closer scores { $bonus-count ->
        [0] 0, with no bonus.
       *[other] 0 or { $bonus }.
    }
sheet-many-closers = No points for { $names }, but only one player closes. Type the others' points. For someone who sat out, type 0.
sheet-bonus-for-nobody = The bonus is the closer's, but everyone has points. Leave the closer's box empty.
sheet-sat-out = Someone sat out: write the noughts
sheet-penalties = Fine
sheet-undo-round = Undo the last round
sheet-undo-penalty = Undo the fine
sheet-players = { $players } players, and their names
sheet-in-order = Write the names in playing order.

## Arguments in Twenty-Nine

referee-who-took = Who took this trick?
referee-trump = The trump
referee-not-shown = Not shown yet
referee-trick-cards = Tap the four cards, in the order played.
referee-takes = { $card } takes the trick
referee-may-play = May I play this card?
referee-may-ask = May I ask for the trump?
referee-led = Which suit was led?
referee-no-lead = My lead
referee-choose-led = Choose the suit led, above.
referee-choose-trump = Choose the trump, above.
referee-just-asked = Did you just ask? Then choose the trump.
referee-card-then-hand = Tap that card, then the rest of the hand. Leave out a face-down seventh card.
referee-whole-hand = Tap every card in the hand. Leave out a face-down seventh card.
referee-played-already = Was it played already?
referee-reversed = { $suit } reverse
referee-a-single = A single
referee-single-cards = Tap the three cards, in the order played.
referee-is-last = Is this the last trick?
referee-count-for = Count: { $team } +{ $points }

## Arguments in Continental

referee-what-cost = What do these cards cost?
referee-meld-cards = Tap the cards of the meld.
referee-hand-cards = Tap every card in the hand, the one just drawn too.
referee-left-cards = Tap the cards left in one hand.
referee-round = Which round?
referee-answer = { $answers-or }
referee-costs = Points: { $points }
referee-who-gets = Who gets this discard?
referee-may-add = May I add this card?
referee-may-swap = May I take that joker?
referee-may-close = May I close now?
referee-thrower = Who threw it?
referee-wanting = Who wants it? Tick everyone who does.
referee-who-laid = Which of them have laid down?
referee-gets = { $name } gets it
referee-playing-order = Playing order: { $names }
referee-tick = It is your turn. Tick whatever is true:
referee-not-down = Not laid down yet
referee-penalised = Penalty card since my last turn
referee-last-card = My last card
referee-card-then-meld = Tap your card, then the meld's cards as they lie.
referee-hand-then-melds = Tap your whole hand, with this turn's card. Then add any melds on the table that you could use.
referee-another-meld = + A meld
referee-no-meld-yet = That is no meld yet
referee-laid-as = { $cards }: what was this laid as?
referee-too-hard = Too many ways to try. Make the moves that you are sure of, then ask again.
referee-whose-sum = Whose hand is it? The sum goes into that player's box.

## Mistakes

referee-revoke = Someone did not follow suit
referee-misdeal = A misdeal
referee-exposed = A card was seen
referee-out-of-turn = A move out of turn
referee-what-happened = What happened?
referee-wrong-count = Too many or too few cards
referee-wrong-dealer = The wrong dealer
referee-wrong-pack = A faulty pack
referee-hand-seen = A player's card
referee-trump-seen = The hidden trump
referee-stock-seen = A card of the stock
referee-early-card = Played a card
referee-early-lead = Led
referee-early-bid = Bid or passed
referee-early-draw = Drew a card
referee-early-claim = Grabbed the discard
referee-early-play = Laid, added or discarded
referee-broken = Rule broken: { $rule }
referee-no-rule = No rule of the game covers this
referee-check-cards = Not sure? Check it with the cards ›
referee-redeal = Dealt properly, but a hopeless hand? ›

## Remedies, which are not rules

remedy-heading = The usual remedies
remedy-own-choice = These are not rules of the game. Which to use is your table's own choice.
remedy-deal-again = The same dealer deals again, and nobody scores.
remedy-even-out = If nobody has looked yet, move the extra card to the short hand.
remedy-right-dealer = If play has not begun, the right player deals again.
remedy-let-deal-stand = Let the deal stand, and go on round from this dealer.
remedy-mend-pack = Put the pack right and deal again. Earlier scores stand.
remedy-play-on = If it was an accident, play on.
remedy-take-back = The cards go back to the hand, and the right player moves.
remedy-t-put-right = If the trick is still on the table, change the card. Those who played after it may change theirs.
remedy-t-lose-hand = If it is found later, that team loses the hand: black pips if it bid, or else red pips for the bidders.
remedy-t-pip = If it keeps happening, end the hand with a black pip for that team.
remedy-t-face-up = The card stays face up, and is played at the first legal chance.
remedy-t-peeked = If someone looked or showed on purpose, that team loses the hand.
remedy-t-choose-again = If the last four cards are not dealt yet, the bidder hides a trump again.
remedy-t-accept-lead = The other team may let the lead stand.
remedy-t-bid-void = The call does not count, and the right player speaks.
remedy-t-partner-passes = That player's partner, who has learnt something, must pass.
remedy-t-forget = Dealing again? Clear the tricks counted
remedy-t-pips = How many pips?
remedy-t-either = Tap one. It goes on the sheet, and ends the hand.
remedy-c-even-out = A short hand draws from the stock. From a long one, another player pulls a card unseen and buries it in the stock.
remedy-c-points = Fine that player some points.
remedy-c-peeked = If someone looked on purpose, fine them some points.
remedy-c-replace = If it turned over in the deal, bury it in the stock and deal another.
remedy-c-bury = Shuffle the card back into the stock.
remedy-c-show-all = Show it to everyone, and leave it where it was.
remedy-c-put-back = Put the card back. If it was seen, shuffle it into the stock.
remedy-c-keep-it = The player keeps it, and gets no card in their next turn.
remedy-c-offer-again = Put the discard back, and offer it in playing order.
remedy-c-how-many = How many points?
remedy-c-entry = { $name }: a fine of { $points }
remedy-penalty = If your table chooses to move the score
remedy-whose = Whose mistake?
remedy-written = On the sheet now. { $entry }
