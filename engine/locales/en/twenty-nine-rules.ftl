# A rule's title, then .text, and what we chose where the standard rules are silent (.ours).

rule-t-teams = Teams
    .text = Four people play, two against two. Your partner sits across from you.
    .ours = Play goes anticlockwise, so the player on your right comes after you.
rule-t-pack = The pack
    .text = Only 32 cards are dealt: 7, 8, 9, 10, J, Q, K and A of each suit. The 2s to 5s are kept for marking the trump, and the 6s for showing the score.
rule-t-points = Card points
    .text = A jack counts 3, a nine 2, an ace 1 and a ten 1. The other cards count nothing, so a hand holds 28 points.
rule-t-order = Strength
    .text = Within a suit the jack is strongest, then 9, A, 10, K, Q, 8 and 7. The ace and the ten both count 1, but the ace wins.
    .ours = Of the cards that count nothing, the king is strongest, then the queen, 8 and 7.
rule-t-deal = The deal
    .text = Everyone gets four cards before the auction and four more after it. Whoever gets cards first is the first player. After each hand the next player deals.
rule-t-turn = Taking turns
    .text = Wait for your turn, make only the kind of move that is due, and play only from your own hand.
rule-t-no-peeking = No peeking
    .text = Never look at anyone else's cards, not even your partner's. A real table will punish it.
rule-t-bid = A bid
    .text = A bid is a number from 16 to 32. It promises that your team will take at least that many points.
rule-t-auction = The auction
    .text = Starting with the first player, each in turn bids higher or passes. The auction ends when everyone but the highest bidder has passed, even after the top bid.
    .ours = Once you pass, you cannot bid again in that hand.
rule-t-all-pass = Everyone passes
    .text = If nobody bids, nobody scores. The next player deals a new hand.
rule-t-trump = Choosing the trump
    .text = The bidder picks a suit to be the trump and tells nobody. A 2, 3, 4 or 5 of that suit lies face down to prove it later.
rule-t-seventh = The seventh card
    .text = Instead of picking, the bidder may let the suit of the seventh card dealt to them be the trump. It lies face down and only the bidder sees it. It joins the hand when the trump is shown.
    .ours = While face down it cannot be played and does not count for following suit. If it is the bidder's last card, it turns up by itself on their turn.
rule-t-double = Doubling
    .text = An opponent who expects the bid to fail may double it, which raises the stake.
    .ours = It is called after the trump is chosen and before the last four cards. The player after the bidder is asked first.
rule-t-lead = Leading
    .text = To lead is to play the first card of a trick, and any card will do. The first player leads the first trick, whoever won the auction. After that, whoever takes a trick leads the next.
rule-t-follow = Following suit
    .text = If you hold a card of the suit that was led, you must play that suit.
rule-t-trick = Taking a trick
    .text = A trick is one card from each player. The strongest card of the suit led takes it, with all its points, unless someone trumps.
rule-t-hidden = A hidden trump
    .text = Until it is shown, the trump is a suit like any other and wins nothing extra.
rule-t-ask = Asking for the trump
    .text = When you cannot follow suit, you may have the trump shown, or play any card and leave it hidden. That goes for the bidder too. The leader of a trick cannot ask.
rule-t-must-trump = The asker must trump
    .text = If you ask and you hold a trump, you must play one to that trick; you choose which. In later tricks nobody is forced to trump.
rule-t-ruff = Trumping
    .text = Once the trump is shown, the strongest trump in a trick takes it, whatever suit was led.
    .ours = A trump thrown earlier in the very trick that shows it counts too.
rule-t-pair-own = The pair, for the bid
    .text = The king and queen of trumps dealt to one player are the pair. If the bidder or the bidder's partner has it, the target is 4 below the bid. One card in each partner's hand is no pair.
rule-t-pair-against = The pair, against the bid
    .text = If one of the bidder's opponents has the pair, the target is 4 above the bid.
rule-t-single = The single
    .text = A single promises to take everything without your partner. It replaces the bid, the trump and any double.
    .ours = It is called with all eight cards in hand. Everyone is asked in turn from the first player, and the first call stands.
rule-t-single-risk = A catchable card
    .text = You may call a single only if you hold a catchable card: one that a higher card of its suit, in some other hand, could beat.
rule-t-single-caught = Settling a single
    .text = If an opponent holds a card that outranks one of the caller's, the single fails; otherwise it is made. The partner's higher cards do no harm.
    .ours = All hands are opened, and it is settled at once, with no tricks played.
rule-t-sixes = The sixes
    .text = Each team shows its score by uncovering pips on a red six and a black six. Red is good and black is bad. Only the bidding team's score moves.
    .ours = Red and black are one count: a loss covers a red pip before it opens a black one.
rule-t-score = Made or failed
    .text = A team that reaches its target moves one pip toward red. A team that falls short moves one toward black.
rule-t-score-double = A doubled hand
    .text = After a double the score moves two pips, either way.
rule-t-score-all = Every point
    .text = A bidding team that takes all the points moves two toward red.
    .ours = That holds even if its target was above 28.
rule-t-score-none = No point
    .text = A bidding team that takes no point at all moves two toward black.
rule-t-score-single = Scoring a single
    .text = A single moves the caller's team three toward red if made, and three toward black if not.
rule-t-score-largest = The largest counts
    .text = When a hand could move the score in several ways, only the largest move is made. They are not added.
rule-t-set = A set
    .text = Six red pips win a set, and six black pips lose it. You may stop there, or cover the sixes and start again.
rule-t-auction-duel = Bidding two at a time
    .text = Two players bid against each other, starting with the first two. The earlier one may match the other's bid; the later one must raise. When one passes, the next player steps in.
rule-t-redouble = Redoubling
    .text = After a double, the bidder and then the bidder's partner may redouble. The score then moves four pips.
rule-t-redeal = Dealing again
    .text = Unless a single is called, the hand is void when one player has all four jacks, the first player has no points, or the bidder's opponents have no trump.
rule-t-dealer-bids = The dealer's bid
    .text = When the first three have passed with no bid, the dealer may still bid. At some tables the dealer must.
rule-t-no-trump = No trump
    .text = The bidder may hide a joker in place of a suit, and the others cannot tell until it is shown. Then no suit is the trump: whoever cannot follow suit plays any card, and there is no pair.
rule-t-reverse = Reverse
    .text = The bidder may choose a suit in reverse, which stays hidden with the suit. From the trick in which it is shown, trumps rank 7, 8, Q, K, 10, A, 9, J, the 7 strongest. Points, the other suits and the pair do not change. A seventh card is never in reverse.
rule-t-set-call = The set call
    .text = After a redouble, either opponent of the bidder may call “set”, the player after the bidder first. The score then moves six pips.
rule-t-open-trump = An open trump
    .text = The trump is shown just before the first lead, and a seventh card joins its hand then. Nobody asks for the trump, so nobody is ever forced to play one.

## The rules that house rules change, as such a table plays them. Each option is a variable.

here-t-points = A jack counts 3, a nine 2, an ace 1 and a ten 1. The other cards count nothing. The last trick is worth 1 more, so a hand holds 29 points.
here-t-bid = A bid is a number from { $min_bid } to { $max_bid }. It promises that your team will take at least that many points.
here-t-auction = Two players bid at a time, starting with the first two, and a pass is final. The auction ends when everyone but the highest bidder has passed, even after the top bid.
here-t-all-pass = { $all_pass ->
        [void] If the first three pass with no bid, the dealer is not asked, and nobody scores.
       *[dealer-may] If all four pass, the dealer too, nobody scores.
    } The next player deals a new hand.
here-t-trump = The bidder picks a suit to be the trump, and marks it with a 2, 3, 4 or 5 of that suit. The marker lies face down until just before the first lead.
here-t-hidden = Until it is shown, the trump is a suit like any other and wins nothing extra. A hand whose trump is never shown is void.
here-t-pair-own = { $pair ->
        [shown] The king and queen of trumps in one hand are the pair. It counts once the trump is shown and the holder's team takes a trick while both cards are still in hand.
       *[dealt] The king and queen of trumps dealt to one player are the pair.
    } If the bidder or the bidder's partner has it, the target is 4 below the bid{ $pair_limits ->
        [true] , but never below { $min_bid }.
       *[false] .
    } One card in each partner's hand is no pair.
here-t-pair-against = { $pair ->
        [shown] If one of the bidder's opponents has the pair and it comes to count,
       *[dealt] If one of the bidder's opponents has the pair,
    } the target is 4 above the bid{ $pair_limits ->
        [true] , but the pair never raises it past all the points there are.
       *[false] .
    }
here-t-single-caught = A single is played out. The caller leads, the partner's cards stay face down, and there is no trump. The caller must take all eight tricks, and the first one lost ends the hand.
here-t-dealer-bids = When the first three have passed with no bid, the dealer { $all_pass ->
        [dealer-must] must bid, and may not pass.
       *[dealer-may] may still bid, or pass too.
    }
