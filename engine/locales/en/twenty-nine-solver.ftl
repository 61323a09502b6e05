## The value of each move, with all hands open

solve-t-heading = It is { $seat-of } move, and { $team } has { $now-count ->
        [0] no points
        [1] 1 point
       *[other] { $now } points
    } so far. With all hands open and the best play on both sides, the team ends with:
solve-t-best = { $points-count ->
        [1] 1 point
       *[other] { $points } points
    } after { $moves-or } (best).
solve-t-worse = { $points-count ->
        [1] 1 point
       *[other] { $points } points
    } after { $moves-or } ({ $cost } fewer).
solve-t-all-equal = Every legal move does equally well.
solve-t-ask = asking for the trump

## Nothing to solve

solve-t-not-yet = The tricks have not begun, so there is no card play to solve yet.
solve-t-over = The hand is over, so there is nothing to solve.
solve-t-single = A single is played for every trick and not for points, so its moves have no value in points.
solve-t-on-cards = The number on a card: the points that { $team } ends with after it, if all play their best.{ $asking-count ->
        [0] {""}
       *[other] {" "}Asking for the trump: { $asking }.
    }
