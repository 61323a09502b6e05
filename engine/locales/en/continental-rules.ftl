# A rule's title, then .text, and what we chose where the standard rules are silent (.ours).

rule-c-pack = The pack
    .text = Two full decks and four jokers are shuffled together, so every card has a twin. More decks, or three jokers to a deck, are allowed too.
rule-c-players = The players
    .text = Two, three or four people play. There are no teams.
rule-c-values = Card values
    .text = A joker counts 50 and an ace 20. A king, queen or jack counts 10, and any other card its own number.
rule-c-order = The order of cards
    .text = The cards go A, 2, 3 and so on up to 10, J, Q, K. The order matters only for runs: no card beats another.
rule-c-rounds = The seven rounds
    .text = Round 1 deals 7 cards each, and every round one more. The contracts are: two sets; a set and a run; two runs; three sets; two sets and a run; a set and two runs; three runs.
rule-c-deal = The deal
    .text = After the deal, one card is turned face up to begin the discard pile. The rest, face down, are the stock. The next player deals the next round.
    .ours = The player after the dealer starts.
rule-c-set = A set
    .text = Three or more cards of the same rank, such as 7♥ 7♣ 7♠. The suits do not matter, and twins are fine. A set holds up to four cards for each deck in play.
rule-c-run = A run
    .text = From 4 to 13 cards of one suit that follow each other, such as 4♣ 5♣ 6♣ 7♣. No rank comes twice.
rule-c-run-wrap = Round the ace
    .text = After the king comes the ace, and after the ace the two. So Q♠ K♠ A♠ 2♠ is a run.
rule-c-joker = Jokers
    .text = A joker takes the place of any one card, and a meld may have several.
    .ours = Every meld needs at least one real card.
rule-c-turn = A turn
    .text = First get one card. Then put cards on the table, if you may and want to. Last, discard one card. Wait for your turn, and use only cards that you hold.
rule-c-take = Taking the discard
    .text = In your own turn you may take the top card of the discard pile, with no penalty.
rule-c-draw = Drawing
    .text = If you do not want the discard, you draw from the stock. Your card comes after the others have had their chance to claim.
rule-c-claim = Claiming
    .text = When the turn's player leaves the discard, the others are asked in playing order. The first to claim it gets it. Claiming does not make it your turn.
    .ours = A turn has at most one claim.
rule-c-penalty = The penalty card
    .text = With a claimed card you must also take the top card of the stock, before the turn's player draws. You discard nothing, so your hand grows by two.
rule-c-claim-own = Claiming your own discard
    .text = You may claim back the card that you have just thrown. It costs a penalty card like any claim.
    .ours = The thrower is asked last.
rule-c-penalty-no-close = The turn after a penalty card
    .text = You may lay down your contract in that turn, and nothing more. You may not add cards, win a joker, lay a further meld or close.
    .ours = The limit falls on the claimer's own next turn.
rule-c-discard = Discarding
    .text = End your turn by putting any one card face up on the discard pile, even a joker.
    .ours = You may discard the card that you have just taken.
rule-c-keep-one = Keep a card to discard
    .text = You may not put your last card on a meld, because the turn must end with a discard. In the turn after a penalty card, keep two.
rule-c-stock = An empty stock
    .text = When the stock is needed and empty, shuffle the discards under the top one into a new stock. If it runs out a third time, or there is nothing to shuffle, the round ends and everyone counts their hand.
rule-c-contract = The contract
    .text = Your first melds must be exactly the sets and runs that the round asks for. They may be longer than the minimum, and two may share a rank or a suit. You are never forced to lay down.
    .ours = The whole contract goes down in one move.
rule-c-add = Adding to a meld
    .text = Once your contract is down, even in the same turn, you may add cards to anyone's melds. A run grows only at its two ends and is never split.
rule-c-swap = Winning a joker
    .text = Once your contract is down, you may take a joker from any meld into your hand.
    .ours = You give the card that it stands for. In a set, any card of that rank will do.
rule-c-more-melds = Further melds
    .text = Once your contract is down, you may lay more sets and runs of any kind.
rule-c-close = Closing
    .text = When your contract is down and you have one card left, discard it face down. That ends the round, and you score nothing.
rule-c-score = Scoring
    .text = When the round ends, everyone adds up the cards still in their hand. Cards that would make a meld count too. Points are bad.
rule-c-winner = The winner
    .text = After seven rounds, the lowest total wins.
    .ours = Players who tie share the win.
rule-c-close-bonus = Closing in one go
    .text = Laying down and closing in the same turn takes 10 off your total.
rule-c-joker-limit = A limit on jokers
    .text = A meld may never hold more jokers than real cards. At some tables it may hold only one.
rule-c-claim-down = No claim after laying down
    .text = Once your contract is down you may no longer claim a discard out of turn. In your own turn you may still take it.

## The rules that house rules change, as such a table plays them. Each option is a variable.

here-c-pack = { $decks } full decks, each with { $jokers_per_deck } jokers, are shuffled together.
here-c-players = From two to eight people play, and there are no teams. Five or more need at least three decks.
here-c-values = A joker counts 50 and an ace 20. Each card from 2 to 7 counts 5, and each from 8 to king counts 10.
here-c-joker = A joker takes the place of any one card. { $joker_limit ->
        [one] A meld may have only one.
       *[half] A meld may have no more jokers than real cards.
    }
here-c-joker-limit = No lay and no added card may leave a meld with { $joker_limit ->
        [one] more than one joker.
       *[half] more jokers than real cards.
    }
here-c-claim = When the turn's player leaves the discard, those who have not laid down are asked in playing order. The first to claim it gets it. A turn has at most one claim, and claiming does not make it your turn.
here-c-keep-one = You may not put your last card on a meld, because the turn must end with a discard.
here-c-swap = Once your contract is down, you may take a joker from any run into your hand, by giving the card that it stands for. A joker in a set stays there.
here-c-close = When your contract is down and you have one card left, discard it face down. That ends the round. You score nothing, or −10 if you laid down in that same turn.
