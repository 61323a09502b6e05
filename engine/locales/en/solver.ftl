solve-least = { $Seat } cannot close this turn. The fewest points that can be left in hand: { $points }.
solve-closes = { $Seat } can close this turn.
solve-line = One way: { $moves }.
solve-missing = The contract is { $missing-count ->
        [1] one card away. It would be complete with { $cards-or }.
       *[other] { $missing } cards away. It would come nearer with { $cards-or }.
    }
solve-no-card-yet = There is nothing to solve: the best turn is found once the mover has their card. { $now }
solve-too-large = This position is too large to solve exactly: its { $cards } cards can be placed in too many ways.
solve-too-much-memory = This is too large to work out: it would need more memory than a search may use.
solve-no-solver = This game has no solver for that question.
solve-on-cards = The number on a card: the fewest points that { $seat } can be left with, if that card goes next.
