## Comparing two moves. A $move is a clause such as "if you pass", and so are $what and $how.

why-same = That is just what I would do.
why-yours-is-better = On a closer look, your move is better than mine.
why-as-good = As far as I can tell, that is as good: you do about as well { $one } as { $other }.
why-a-little-worse = It is a little worse than my move.
why-worse = It is clearly worse than my move.
why-little-in-it = Little hangs on it: you do about as well { $other }.
why-sure = { $Move }, { $what }{ $how }.
why-chance = { $Move }, the chance is about { $chance }% that { $what }{ $how }.
why-because = , because { $how }
why-when = , { $often ->
        [always] {""}
        [usually] usually{" "}
       *[often] often{" "}
    }because { $how }
why-otherwise = { $Move }, it is about { $chance }% that { $what }.
why-otherwise-seldom = { $Move }, that hardly ever happens.
why-otherwise-never = { $Move }, that happens on none of the deals that I tried.
why-if-pass = if you pass
why-opponent = an opponent
    .of = an opponent's
    .has = has

## Twenty-Nine: the moves

why-t-if-play = if you play { $card }
why-t-if-bid = if you bid { $bid }
why-t-if-trump = if you choose { $suit }
why-t-if-reverse = if you choose { $suit } in reverse
why-t-if-no-trump = if you choose no trump
why-t-if-seventh = if the seventh card decides
why-t-if-call = if you { $call ->
        [ask] ask for the trump
        [double] double
        [redouble] redouble
        [set] call set
       *[single] call a single
    }

## Twenty-Nine: what may happen

why-t-you-lose = the other team captures your { $card }
why-t-partner-loses = the other team captures { $card } from your partner
why-t-they-lose = your team captures { $card } from an opponent
why-t-you-trump = you get to trump a { $suit-one } trick
why-t-partner-trumps = your partner gets to trump a { $suit-one } trick
why-t-they-trump = an opponent gets to trump a { $suit-one } trick
why-t-takes = your { $card } takes a trick
why-t-trick = { $team } takes this trick
why-t-outnumbered = { $team } has more trumps than yours
why-t-top-trump = { $team } has the highest trump
why-t-pair = { $team } has the pair
why-t-ruffed = { $team } gets to trump a trick
why-t-contract = { $team } wins the auction and { $ending ->
        [made] makes its bid
       *[failed] falls short
    }
why-t-pips = { $team } { $ending ->
        [made] wins
       *[failed] loses
    } { $pips } { $pips-count ->
        [1] pip
       *[other] pips
    }

## Twenty-Nine: how it happens

why-t-trumped = { $when ->
        [now] { $seat } { $seat-has } no { $suit } and can trump this trick
       *[later] { $seat } later { $seat-has } no { $suit } left and can trump it
    }
why-t-under = it falls under { $seat-of } { $best }{ $when ->
        [now] {""}
       *[later] {" "}in a later trick
    }
why-t-topped = this trick goes to { $seat-of } { $best }
why-t-stays-on-top = nothing is played that beats { $seat-of } { $best }
why-t-thrown = { $when ->
        [now] it is thrown on this trick, which goes to { $seat }
       *[later] it is later thrown on a trick of another suit, which goes to { $seat }
    }
why-t-takes-by-trumping = you can later trump { $suit } with it
why-t-takes-later = nothing beats or trumps it when { $suit } are played later
why-t-wins = All told, { $move }, your team's chance of winning the hand falls from about { $high }% to { $low }%.
why-t-cost = { $Move } in ten such hands, you lose about { $pips } { $pips-count ->
        [1] pip
       *[other] pips
    } by it.
why-t-set = At this score, your team is less likely to win the set { $move }.
why-t-points = On average your team takes about { $points } { $points-count ->
        [1] point
       *[other] points
    } less { $move }.

## Twenty-Nine: the plan

plan-t-target = the bid of { $target }
plan-t-target-with-pair = the target of { $target } that the pair has set
plan-t-to-make = Your team needs { $ours } more { $ours-count ->
        [1] point
       *[other] points
    } for { $aim }, and the other team { $theirs } to stop you.
plan-t-to-beat = Your team needs { $ours } more { $ours-count ->
        [1] point
       *[other] points
    } to beat { $aim }, and the other team { $theirs } to make it.
plan-t-reached = As things stand, { $team } has the points for { $aim }.
plan-t-out-of-reach = As things stand, { $team } can no longer reach { $aim }.
plan-t-unless-a-pair = A pair could still move the target.
plan-t-by-trumping = trumping { $suit }
plan-t-sources = Expect about { $mine } from your own tricks, chiefly by { $means }{ $partners-count ->
        [0] , and none from your partner's
       *[other] , and about { $partners } from your partner's
    }.
plan-t-sources-unsure = Expect about { $mine } from your own tricks, and { $partners } from your partner's.
plan-t-likely-trump = By the bidding and the play, the likeliest trump is { $suit } ({ $chance }%).
plan-t-likely-holder = The best trump that you cannot see, { $card }, is probably with { $seat } ({ $chance }%).
plan-t-sure-holder = The best trump that you cannot see, { $card }, must be with { $seat }.

## Twenty-Nine: looking back

sequel-t-card = In trick { $number }, { $owner-of } { $card } { $way ->
        [under] fell under
        [trumped] was trumped by
       *[thrown] was thrown on a trick taken by
    } { $seat-of } { $best }{ $points-count ->
        [0] {""}
        [1] , which took 1 point
       *[other] , which took { $points } points
    }.
sequel-t-trick = { $Seat-of } { $best } took trick { $number }, with { $points-count ->
        [0] no points
        [1] 1 point
       *[other] { $points } points
    }.
sequel-t-result = { $Team } went on to { $ending ->
        [made] win
       *[failed] lose
    } { $pips } { $pips-count ->
        [1] pip
       *[other] pips
    }.
luck-t-held = { $Seat } happened to hold { $card }.
luck-t-to-come = { $card } was among your cards still to come.
luck-t-void = { $Seat } happened to have no { $suit }.
luck-t-trump = The hidden trump happened to be { $suit }.

## Continental: the moves

why-c-if-take = if you take { $card }
why-c-if-claim = if you claim { $card }
why-c-if-draw = if you draw from the stock
why-c-if-lay = if you lay { $melds }
why-c-if-add = if you add { $card } to meld { $meld }
why-c-if-swap = if you swap { $card } for the joker in meld { $meld }
why-c-if-throw = if you throw { $card }

## Continental: what may happen, and how

why-c-not-down = the round ends before you have laid down
why-c-down-soon = you lay down within your next two turns
why-c-closes = you are the one who closes
why-c-closes-now = you close this turn
why-c-out-soon = you close within your next two turns
why-c-too-late = an opponent closes before your next turn
why-c-feeds = an opponent picks up your discard
why-c-left-with = you are caught with { $card }, which counts { $points }
why-c-can-use = : { $seat } is down, and can put { $card } on the table
why-c-collects = : { $seat } has picked up { $picked }, and may want { $card }
why-c-outs = If you keep { $card }, then { $outs-or } will bring you nearer the contract.
why-c-no-use = Taking { $card } gives up your draw from the stock.
why-c-nearer = With { $card } in your hand you are { $near-count ->
        [0] ready to lay down, and without it { $far } short
       *[other] { $near } short of the contract, and without it { $far }
    }.
why-c-fresh-card = A card from the stock may be { $outs-or }, which would bring the contract nearer.
why-c-fresh-fit = A card from the stock may be one that you can put on the table.
why-c-any-of-rank = any { $rank }
why-c-some-others = certain others
why-c-two-more = A claim gives you two more cards to be rid of.
why-c-wasted = { $card } would only be thrown again, so taking it wastes a turn.
why-c-fewer = { $Move }, you end this turn with { $more } cards, where the best play leaves { $fewer }.
why-c-fits = Kept in your hand, { $card } can be added to meld { $meld }.
why-c-mates = Kept in your hand, { $card } goes with { $mates } toward a further meld.
why-c-own-score = On average you end about { $points } { $points-count ->
        [1] point
       *[other] points
    } worse off { $move }, mostly in your own hand.
why-c-others-scores = On average you do about { $points } { $points-count ->
        [1] point
       *[other] points
    } worse { $move }, mostly because the others end with fewer points in hand.

## Continental: looking back

sequel-c-picked-up = { $Seat } picked up your { $card }.
sequel-c-left-with = You were left holding { $card }, and scored { $points }.
sequel-c-left = You laid down but did not close, and scored { $points }.
sequel-c-not-down = The round ended before you had laid down, and you scored { $points }.
luck-c-wanted = { $Seat } happened to want { $card }.
luck-c-to-come = After the other move, { $card } would have come your way and gone on the table.
luck-c-their-card = { $card } happened to lie where { $seat } would get it.
why-also = You do about as well { $other }.
why-t-bid-fails = The bid of { $bid } fails about { $chance }% of the time.
why-t-double-pays = A double pays only if it fails more often than not.
why-t-equals = { $cards } count the same, and no card of another player ranks between them.
why-t-decided = The hand is as good as { $ending ->
        [won] won
       *[lost] lost
    } either way.
why-t-doomed = Even if you keep { $card }, the chance is about { $chance }% that it is captured later.
why-t-either-way = Either way, your team wins the hand about { $chance }% of the time.
why-c-as-near = Both leave you { $short } { $short-count ->
        [1] card
       *[other] cards
    } short of the contract.
why-c-either-way = Either way, you can expect about { $points } points against you in this round.
why-t-higher-bid = Making { $bid } scores no more than making { $enough }, and is harder.
why-c-if-add-joker = if you add the joker to meld { $meld } as { $card }
