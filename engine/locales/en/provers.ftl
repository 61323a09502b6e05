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
prove-t-unseen = The others start with { $cards }. Your play must work whoever holds which.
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
prove-t-why-open = Here { $right-or } works against any defence, while { $wrong-or } can be answered.
prove-t-why = Here { $right-or } works in { $ways-count ->
        [1] the one way
        [2] both ways
       *[other] all { $ways } ways
    } that the hidden cards can lie, while { $wrong-or } can fail.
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
prove-c-stay = Every card but { $cards } can go on the table.
prove-c-use = The contract can be made from { $cards }.
prove-c-why = The best turn leaves { $best } points. Putting down whatever fits first would leave { $hasty }.
prove-c-why-order = It takes { $moves } { $moves-count ->
        [1] move
       *[other] moves
    }, with each card in its right place.
prove-c-not-laid = Your turn ended without the contract on the table.
prove-c-not-closed = Your turn ended with { $cards } still in your hand, so the round is not closed.
prove-c-kept-more = You are left with { $cards }: { $points } points, and this puzzle allows { $goal }.
