# Puzzles: their goals, what there is to notice, and why one cannot be proved.

prove-no-goal = A puzzle's goal here must be { $goals-or }.
prove-one-goal = A puzzle has a single goal, with no “or”.
prove-too-deep = The position is too large to prove. Choose a later one.
prove-t-not-play = A puzzle must start during the tricks.
prove-t-too-many = The hidden cards can lie in more than { $most } ways. Choose a later position, or open the hands.
prove-c-no-card-yet = A puzzle must start once the player has a card, or it would depend on an unseen one.

prove-t-win-trick = { $points-count ->
        [0] Make sure of this trick for your team.
       *[other] Make sure of this trick for your team, with at least { $points } in it.
    }
prove-t-take = Bring your team's points up to { $points }.
prove-t-make = Make your team's bid.
prove-t-defeat = Defeat the other team's bid.
prove-t-make-single = Make the single.
prove-t-catch-single = Defeat the single.
prove-t-open = All hands are open, and everyone plays their best.
prove-t-unseen = At the start, the others hold { $cards }. Your play must work whoever holds which.
prove-t-seventh = { $card } is known to be in { $seat-of } hand, as the seventh card.
prove-t-play = { $seat } { $card }
prove-t-trick = Trick { $number }, taken by { $seat }: { $plays }.
prove-t-asked = { $Seat } asked for the trump, and then played { $card }.
prove-t-void = { $Seat } { $seat-has } no { $suits-or } left.
prove-t-trumps-out = { $cards-count ->
        [0] Nobody else has a trump.
        [1] The only trump in another hand is { $cards }.
       *[other] The trumps in other hands are { $cards }.
    }
prove-t-trump-hidden = The trump is still hidden, so it has no power yet.
prove-t-pair-to-come = { $Team } was dealt the pair, so the bid of { $bid } needs { $target } points.
prove-t-pair-waits = That changes if a pair comes to count.
prove-t-need = Your team needs { $more } more.
prove-t-may-need = Nobody knows yet who has the pair, so your team may need as many as { $more } more.
prove-t-asking = asking for the trump
prove-t-took-fewer = Your team ended with { $points }, and this puzzle asked for { $goal }.
prove-t-out-of-reach = Your team can now reach only { $points }, and this puzzle asked for { $goal }.
prove-t-trick-lost = { $Seat } took the trick with { $card }.
prove-t-thin-trick = Your team took the trick, but with { $points } in it, and this puzzle asked for { $goal }.
prove-t-hand-void = The trump was never shown, so the hand is void and nobody wins it.
prove-t-single-failed = A trick was lost, so the single failed.
prove-t-single-made = The caller took every trick, so the single was made.
prove-t-bid-failed = { $Team } needed { $target } and took only { $points }.
prove-t-bid-made = { $Team } needed { $target } and took { $points }, so the bid was made.

prove-c-keep = End this turn with no more than { $points } points in your hand.
prove-c-close = Close the round in this turn.
prove-c-lay-down = Lay down your contract in this turn.
prove-c-held-back = After the penalty card only the contract may go down, so make its melds as long as you can.
prove-c-wins-joker = { $cards } can win a joker.
prove-c-stay = The best turn puts down every card but { $cards }.
prove-c-use = The contract can be made from { $cards }.
prove-c-not-laid = Your turn ended without the contract on the table.
prove-c-not-closed = Your turn ended with { $cards } still in your hand, so the round is not closed.
prove-c-kept-more = You are left with { $cards }: { $points } points, and this puzzle allows { $goal }.
prove-c-one-twin = one { $card } (you hold more than one)
prove-t-works-open = Here { $right-or } works against any defence.
prove-t-works = Here { $right-or } works in { $ways-count ->
        [1] the one way
        [2] both ways
       *[other] all { $ways } ways
    } that the hidden cards can lie.

## What a theme has to do with one puzzle

idea-t-feed = Nobody can take this trick from your partner's { $best }, so { $card } is safe on it.
idea-t-win-cheaply = { $card } is enough to make sure of this trick, and leaves you { $kept } for a later one.
idea-t-ask = You have no { $led }, so you may ask. Until someone does, a trump is only a thrown card.
idea-t-stay-quiet = Asking would give every trump its power, and make you play one if you can.
idea-t-draw-trumps = Lead trumps first, so that the opponents must spend theirs in following. After { $card }, they can trump with { $cards-or }.
idea-t-void = The play has shown that { $lacks }.
idea-t-placed = So { $seat } must hold { $cards }.
idea-t-void-decides = Without knowing that, you could not be sure of this move.
idea-t-pair = { $Team-of } pair moves the target from { $bid } to { $target }, so your team needs { $more } more.
idea-t-single = You need every trick, so no card may be led while an opponent can still beat it.
idea-t-catch-single = One trick defeats a single, and points count for nothing.
idea-c-round-the-ace = It cannot be done without a run that goes round the ace.
idea-c-win-joker = It cannot be done without winning a joker from the table.

## A line of play in Twenty-Nine. A $move is a clause such as "if you ask for the trump".

line-t-fails-open = It goes wrong { $move }.
line-t-fails = It can go wrong { $move }.
line-t-not-sure = { $Move }, you depend on a later guess, or on your partner's choice of card. Here is one way in which it goes wrong.
line-t-lie = Suppose that { $held }.
line-t-lie-trump = The trump turns out to be { $suit }.
line-t-instead-open = See the difference { $move }.
line-t-instead = See the difference on those same cards { $move }.
line-t-card = { $seat-of } { $card }
line-t-takes = { $seat-of } { $card } { $ruff ->
        [yes] trumps and takes
        [asked] trumps, once the trump is asked for, and takes
       *[no] takes
    }
line-t-the-trick = the trick
line-t-worth = { $points-count ->
        [0] a trick with no points
        [1] 1 point
       *[other] { $points } points
    }{ $caught-count ->
        [0] {""}
       *[other] , with { $caught } in the trick
    }
line-t-now = In trick { $number }, { $taking } { $worth }.
line-t-led = In trick { $number }, { $seat-of } { $card } is led and takes { $worth }.
line-t-later = In trick { $number }, { $led } is led, and { $taking } { $worth }.
line-t-end = { $short-count ->
        [0] Your team ends with { $points }, and needs { $need }.
       *[other] Your team ends with { $points } at best, { $short } short of the { $need } that it needs.
    }
line-t-alike = The same goes for { $cards }.

## A turn of Continental

line-c-wins-joker = { $card } takes a joker's place and wins it.
line-c-new = { $meld } goes down as a meld.
line-c-grows = { $Cards } { $cards-count ->
        [1] joins
       *[other] join
    } a meld on the table, making { $meld }.
line-c-closes = Then discarding { $card } closes the round.
line-c-keeps = Then you discard { $card } and keep only { $cards }: { $points } points.
line-c-fails = { $Move }, even the best play finds no place for { $cards }, and you hold { $points } points after your discard.
line-c-ends-turn = { $Move }, your turn is over with cards in hand that could have gone down.
line-c-dearer = Nothing more can go down, so throw the card that counts most, { $card }.
line-c-misplaced = That uses up { $misplaced }. In { $meld } { $misplaced-count ->
        [1] it
       *[other] they
    } would have brought { $cards } down.
line-c-joker-missed = That uses up { $card }, which could have won a joker.
line-c-too-late = After a penalty card, nothing can be added once the contract is laid.
line-c-home = { $Cards } could have gone down in { $meld }.

## Puzzles of judgement

odds-no-move = Nobody has a move in this position.
odds-only-moves = Every part of this puzzle's goal must begin with “move”.
odds-too-many = More than { $most } lays are legal here, which is too many to weigh.
odds-question = { $decision ->
        [bid] Do you bid, and how much, or pass?
        [trump] What do you make the trump?
        [double] Do you double?
        [lead] Which card do you lead?
        [claim] Do you claim the discard, at the price of a penalty card?
        [take] Do you take the discard, or draw from the stock?
        [discard] Which card do you discard?
        [lay] Your contract is ready. Do you lay it down, or wait and just discard?
       *[move] What is your move?
    }
odds-task = This is about odds: a move is right if it does well over many deals, whatever happens on this one.
odds-clue = Think about how likely it is, after each move, that { $what }.
odds-clue-plain = Think about what each move risks, and what it can gain.
odds-as-good = You do about as well { $moves-or }{ $more-count ->
        [0] {""}
       *[other] , among others
    }.
odds-worse = Over many deals, that does clearly worse than the best move.
idea-t-lacks = { $seat } { $seat-has } no { $suit }
line-c-trade = The best turn leaves out { $cards }, and so only { $points } points after the discard.
odds-tempting = It is worse { $move }.
check-judgement-worse = “{ $move }” is accepted, but in simulation it is clearly worse than “{ $best }”.
check-judgement-as-good = “{ $move }” is marked wrong, but in simulation it is not clearly worse than “{ $best }”.
line-c-held-back = After the penalty card you may lay only the contract, and must still hold a card after your discard.

## What a right card does in Twenty-Nine

way-t-draws = Leading { $card } draws { $trump }, which could otherwise trump a later trick.
way-t-partner-trumps = Your partner can be out of { $suit }, so { $card } gives them a trick to trump.
way-t-drives-out = { $card } drives out { $higher }, and then { $winner } can take a trick.
way-t-keep-winner = Keep { $kept }, which can take a later trick.
way-t-keep-trump = Keep { $kept }, which can trump a later trick.
way-t-make-void = Getting rid of { $card } lets you trump { $suit } later, with { $trump }.
way-t-guard = Keep { $kept } beside your { $card }, so that { $card } need not fall under a higher card.
way-t-cash = Take a trick with { $card } while you can: kept, it can be lost.
way-t-unload = { $card } can be lost if you keep it, so put it on a trick that your partner takes.
way-t-take-now = Your team cannot afford to let this trick go, and { $taker } fights for it.
way-t-withhold = Keep { $kept } out of this trick, where { $best } would capture it.
line-t-holds = { $seat } holds { $cards }
prove-t-must-show = Your team has the points, but the hand is void unless the trump is shown.
