# Names that every message shares. An attribute is another form of the same name.

digits = 0123456789
list-and = and
list-or = or
joker = Joker

suit-spades = spades
    .one = spade
suit-hearts = hearts
    .one = heart
suit-diamonds = diamonds
    .one = diamond
suit-clubs = clubs
    .one = club

rank-ace = ace
    .many = aces
rank-two = two
    .many = twos
rank-three = three
    .many = threes
rank-four = four
    .many = fours
rank-five = five
    .many = fives
rank-six = six
    .many = sixes
rank-seven = seven
    .many = sevens
rank-eight = eight
    .many = eights
rank-nine = nine
    .many = nines
rank-ten = ten
    .many = tens
rank-jack = jack
    .many = jacks
rank-queen = queen
    .many = queens
rank-king = king
    .many = kings

player-you = you
    .of = your
    .has = have
    .holds = hold
player-partner = your partner
    .of = your partner's
    .has = has
    .holds = holds
player-numbered = Player { $number }
    .of = Player { $number }'s
    .has = has
    .holds = holds

team-yours = your team
    .of = your team's
team-theirs = the other team
    .of = the other team's
team-numbered = team { $first }+{ $second }
    .of = team { $first }+{ $second }'s

## Said in any game

hand-of = { $Seat }: { $cards-count ->
        [0] no cards
       *[other] { $cards }
    }
hand-not-over = This hand is not over yet, so the next one cannot be dealt.
no-such-seat = There is no seat { $seat }. The seats run from 1 to { $players }.
no-turn = It is not { $seat-of } move. { $now }
no-such-move-now = That move cannot be made now. { $now }
no-card-held = { $Seat } { $seat-has } no { $cards-or } in hand.
