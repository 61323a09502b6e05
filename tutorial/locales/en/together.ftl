## Setting up

together-link = Play with family or friends
together-heading = { $game } together
together-start = Start a game
together-how = How will you play?
together-phones = Each on their own phone
together-one-phone = One phone, passed round
together-seats = How many seats?
together-coach = May players ask the coach?
together-coach-yes = Yes
together-coach-no = No

## One phone

one-phone-title = One phone
one-phone-continue = Carry on with the game on this phone
one-phone-names = Type the players' names. A computer plays each seat that you leave empty.
one-phone-needs-two = Type at least two names. To play alone against the computer, go back to “Play”.
one-phone-pass = Pass the phone to { $seat }. Nobody else should look.
one-phone-offer = Tap your name to see your cards.
control-look = I am { $seat }: show my cards
control-all-pass-offer = We all pass
control-rest-pass = The rest pass
control-all-agree = We all agree

## A table with a number

shared-open = Open a table
shared-join-heading = Join a table by its number
shared-code = The table's number
shared-back-to = Back to table { $number }
shared-heading = A table of { $game }
shared-title = Table { $number }
shared-how = The others scan the code. Or they tap “Play with family or friends” on the first page, and type this number.
shared-invite = Share the link
    .about = Or send them the link.
    .copied = Copied
shared-seat = Seat { $seat }
shared-seating = { $game ->
        [twenty-nine] Seats 1 and 3 are partners, and so are 2 and 4.
       *[other] Play goes in the order of the seats.
    }
shared-you = { $name } (you)
shared-free = Free, or a computer
shared-sit = Take a seat
shared-sit-here = Sit here
shared-replace = Take their place
shared-stand-up = Give up the seat
shared-remove = Remove
shared-host-begins = You have a seat. The game begins when { $name } deals.
shared-with-coach = Players may ask the coach.
shared-no-coach = There is no coach during play.
shared-idle = A table is cleared away after { $days } days without a move.
shared-other-tables = Other tables
shared-unavailable = At this address you can play on one phone only. To play each on your own, one of you must run Tasher Pathshala on a computer.
shared-needs-code = A table's number has { $digits } digits.
shared-no-such-code = No table has this number. Check it, and type it again.
shared-gone = This table has been cleared away.
shared-not-seated = You have no seat at this table.
shared-name-taken = There is a { $name } at this table already. Choose another name.
shared-seat-taken = Someone has just taken that seat.
shared-full = Every seat at this table is taken.
shared-wait-for-a-seat = A hand is being played. Stay on this page, and you can take a seat when it ends.
shared-too-many = This server has { $most } tables open, and room for no more. Try later, or play on one phone.

## At the table

offer-to-all = { $offer ->
        [claim] Does anyone claim the discard, with a penalty card?
        [double] Does either opponent double?
        [redouble] Does the bidder's team redouble?
        [set] Does either opponent call “set”?
       *[single] Does anyone call a single?
    }
offer-to-others = Waiting for the answers.
offer-seconds = Answer in { $seconds } s, or you pass
offer-answered = You have answered. If several say yes, the first in playing order gets it.
undo-asks = { $Seat } would like to take this move back:
undo-waits = The move is taken back if everyone agrees before the next one.
undo-refused = Not everyone agreed, so the move stands.
undo-done = Everyone agreed, and the move was taken back.
control-agree = I agree
control-refuse = No
shared-waits = Waiting for { $seats }.
shared-away = A computer is playing for { $seat }.
shared-you-are-away = A computer is playing for you.
control-stand-in = Let a computer play for { $seat }
control-leave = Let a computer play for me
control-own-seat = Take my seat back

## In class

room-tables = Play at tables
lobby-table = Look back at your table's play
review-waits = The full score and the review open once every table has played this deal.
review-of-deal = Review deal { $deal }
tables-about = { $game }: pupils are seated by lot, and computers take the seats left over. Every table gets the same deals, so you can compare them afterwards.
tables-deals = How many deals?
tables-absent = Absent today: { $pupils }
tables-absent-about = Tick whoever is not here.
tables-seat = Seat the class ({ $pupils })
tables-again = Seat the class again
tables-replaces = These tables and their results will be cleared away. Refused moves stay in the class's results.
tables-end = End play
tables-end-about = Hands that are being played stop where they are, and all finished deals can be shown.
tables-end-sure = Yes, end it
tables-ended = The teacher has ended play.
tables-all-played = Your table has played every deal.
tables-done = Finished
tables-deal = Deal { $deal }
tables-deal-done = Results of deal { $deal } ({ $done }/{ $tables })
tables-side-by-side = Deal { $deal } at every table
tables-still-playing = This deal stays hidden until every table has played it, or you end play.
tables-none-finished = No table finished this deal.
tables-replay = Tap a table to step through its play.
tables-who-sat = Player { $seat }: { $name }
tables-refusals = Refused moves, rule by rule
side-points = { $points-count ->
        [1] 1 point
       *[other] { $points } points
    }
tables-deal-of = Deal { $deal } of { $deals }
one-phone-name = { $seat }
tables-figure = { $label }: { $figure }
clash-one-phone = The unfinished game of { $game } on one phone
lobby-back-to-table = Back to your table
tables-latecomers = Tap a name to give that pupil a computer's seat:
tables-play-out = Nobody is here: let the computers play this deal
shared-deserted = Nobody is at the table, so the game waits.
review-last-hand = Review the last hand
undo-later-moves = The later moves go too, and a card that was seen may come again.
undo-do-you-agree = Do you agree?
tables-first-card-counts = Think before you touch a card. The teacher sees whether your first choice was allowed.
tables-computer = { $name } (computer)
shared-name-is-you = Everyone is “{ $name }” on their own phone. Choose another name.
tables-player = { $seat }. { $name }
