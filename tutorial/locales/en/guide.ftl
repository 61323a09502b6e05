## “Your first hand with real cards”. Each line of a .text is a paragraph.

tab-guide = Real cards
guide-title = Your first hand with real cards
guide-about = From a new pack to the score sheet. Keep the phone beside you, and do one thing at a time.
guide-begin = Begin
guide-next = Next ›
guide-back = ‹ Back
guide-to-sheet = To the score sheet ›
guide-rules = The rules for this part
guide-rule-card = Save the rule card, to keep or print
guide-number = { $number }
guide-in-turn = { $number-count ->
        [1] First
        [2] Second
       *[3] Third
    }
guide-dealer = The dealer, last
guide-one-hand = One hand
guide-other-hand = The other hand
guide-lift = Lift off half
guide-swap = Swap them
guide-shuffle = Shuffle
    .text =
        Choose a dealer. The dealer holds the playing cards face down in one hand, and pulls a few at a time off the top into the other.
        Do it five or six times over. Spreading them face down on the table and stirring works just as well.
guide-cut = Cut
    .text =
        The dealer puts the cards down for the player on their left, who lifts off about half and sets it beside the rest.
        The dealer puts the lower half on top. Now nobody can know where a card lies.
guide-hold = Hold your cards
    .text =
        Pick them up when the deal is done. Grip them low down, thumb in front, and spread the tops like a fan until each corner shows.
        Put cards that belong together side by side. Keep their faces toward you, and show nobody.

## Twenty-Nine

guide-t-to-play = 32 cards to play with
guide-t-to-mark = For the trump
guide-t-to-score = For the score
guide-t-say-bid = “{ $bid }” or “Pass”
guide-t-takes = Wins
guide-t-trump-takes = With ♥ as the trump, this wins
guide-t-sort = Sort out the pack
    .text =
        You need four people and one pack. Make three heaps: every 7, 8, 9, 10, J, Q, K and A; the 2s, 3s, 4s and 5s; and the four 6s.
        Count the first heap: it must have 32. { $no_trump ->
            [true] Put one joker with the 2s to 5s, and the others away.
           *[false] Put the jokers away.
        }
guide-t-sixes = Sit down, and set the sixes
    .text =
        Sit opposite your partner. Each team takes a red 6 and a black 6, and lays them face up at its side of the table.
        Cover each with a face-down 5, so that no pip shows. The score is 0.
guide-t-markers = Set the trump markers aside
    .text =
        Put the other small cards face down in a heap at the edge. The bidder will pick one to stand for the trump.{ $reverse ->
            [true] {" "}Agree now on a sign for reverse: for example, a 2 means reverse and any other card does not.
           *[false] {""}
        }
guide-t-deal = Deal four each
    .text =
        The dealer gives four cards face down to each player, starting on their right and going round. That player is the first player.
        The other 16 cards wait face down.
guide-t-bid = Bid
    .text =
        The first player speaks first. Say a number from { $min_bid } to { $max_bid }, the points that your team will take, or say “Pass”.
        { $auction ->
            [duel] Two bid at a time. The earlier one may match a bid, and the later must raise. When one passes, the next steps in.
           *[round] Go round, each bid higher than the last.
        } The one who is left is the bidder.
guide-t-trump = Hide the trump
    .text =
        The bidder picks a small card of their suit from the markers, unseen, and lays it face down in front of them. Or they say “Seventh card”.{ $reverse ->
            [true] {" "}For reverse, they pick the marker agreed on.
           *[false] {""}
        }{ $no_trump ->
            [true] {" "}For no trump, they lay the joker.
           *[false] {""}
        }
        Now either opponent may say “Double”{ $redouble ->
            [true] , and the bidder's team may answer “Redouble”.
           *[false] .
        }
guide-t-rest = Deal the rest
    .text =
        The dealer gives everyone four more. After “Seventh card”, the third of the bidder's new cards goes face down on the table, and only the bidder looks.
        Anyone may now call “Single”, in turn.{ $redeal ->
            [true] {" "}If nobody does, speak up if the hand must be dealt again.
           *[false] {""}
        }{ $open_trump ->
            [true] {" "}Then the bidder turns up the trump.
           *[false] {""}
        }
guide-t-tricks = Play a trick
    .text =
        The first player lays one card face up in the middle. Going to the right, each adds one, of that suit if they can.
        Whoever wins puts the four cards face down on their team's heap, and leads next.
guide-t-ruff = When you cannot follow suit
    .text =
        { $open_trump ->
            [true] Play any card. A trump beats every card of another suit.
           *[false] Throw any card, or say “Show the trump”. The bidder then turns the marker up, and you must play a trump if you hold one.
        }{ $reverse ->
            [true] {" "}If the marker says reverse, the 7 is the strongest trump and the jack the weakest.
           *[false] {""}
        }
guide-t-pair = The pair
    .text =
        { $pair ->
            [shown] Do you hold the king and queen of trumps? Once the trump is shown and your team takes a trick, say “Pair” and show both. They stay in your hand.
           *[dealt] Were you dealt the king and queen of trumps? Say “Pair” when the trump is shown, or else at the end of the hand.
        }
        Agree aloud on the new target.
guide-t-count = Count the points
    .text =
        After eight tricks, each team turns its heap over and counts the jacks, nines, aces and tens.{ $void_unless_shown ->
            [true] {" "}But if the trump was never shown, the hand is void and nobody scores.
           *[false] {""}
        }
        { $last_trick_point ->
            [true] The last trick adds 1, so the two counts must make 29.
           *[false] The two counts must make 28.
        }
guide-t-score = Move the sixes
    .text =
        Only the bidding team's score moves. If it reached its target, it covers a black pip or, with none showing, uncovers a red one. If not, it does the opposite.
        The player on the dealer's right deals next. The score sheet can work out any hand for you.

## Continental

guide-c-stock = Stock
guide-c-pile = Discards
guide-c-claimed = The claimed card
guide-c-penalty = A penalty card
guide-c-sort = Make up the pack
    .text =
        Put { $decks } full decks together, with { $jokers } jokers in all. That makes { $cards } cards. It does not matter if their backs differ.{ $max_players-count ->
            [8] {" "}Five or more players need at least three decks.
           *[4] {""}
        }
        Sit where everyone can reach the middle, and agree which way round the turn goes.
guide-c-deal = Deal
    .text =
        The dealer gives out cards one at a time, face down, starting with the next player, until everyone has { $cards }.
        The rest go face down in the middle as the stock. Turn its top card up beside it to start the discard pile.
guide-c-contract = Say the contract aloud
    .text =
        Round 1 asks for { $needs }. A set is three or more cards of one rank, and a joker can stand for one of them.
        The player after the dealer begins.
guide-c-get = Get one card
    .text =
        In your turn, take the top discard if you want it.
        If not, say “I'll draw” and wait a moment, for someone may claim it. Then take the top card of the stock.
guide-c-claim = Claim out of turn
    .text =
        Do you want a discard that has just been left? Say “I want it”. If several do, it goes to whoever's turn would come first.{ $claim_after_laying ->
            [false] {" "}Those who have laid down may not claim.
           *[true] {""}
        }
        Take it with the top card of the stock, and throw nothing.{ $penalty_turn ->
            [no-close] {" "}In your next turn, only your contract may go down.
           *[free] {""}
        }
guide-c-lay = Lay down
    .text =
        When you hold the whole contract, wait for your turn and get your card. Then lay the melds face up in front of you, with every corner showing.
        From then on you may add cards to anyone's melds in your turn.
guide-c-discard = Discard
    .text =
        End every turn by laying one card face up on the discard pile. The next player then goes.
guide-c-close = Close the round
    .text =
        When you have laid down and only the discard is left, put it on the pile face down and say “Closed”. Play stops at once.
guide-c-score = Count what is left
    .text =
        Everyone else lays their hand face up and adds it up. Write each sum on the score sheet: the fewer points, the better.
        The next player deals round 2, with one card more.
