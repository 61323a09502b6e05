## Sheets to print. A list of columns is divided by " | ".

paper-title = Tasher Pathshala
paper-exercises = Exercises
paper-key = Answer key
paper-rule-card = Rule card
paper-score-sheet = Score sheet
paper-plan = Teaching plan
paper-easy-puzzles = Puzzles of level 1
paper-name = Name
paper-date = Date
paper-table = Table
paper-team = Team { $team }
paper-round = Round
paper-dealt = Cards
paper-contract = Contract
paper-total = Total
paper-your-cards = Your cards
paper-led = led
paper-taken = { $team }: { $points } taken
paper-only-you = only you know: { $peek }
paper-meld = Meld { $meld }
paper-own-meld = Meld { $meld } (yours)
paper-house-note = What is underlined is this table's own way.
paper-t-glance = In each suit, from the strongest to the weakest. Under each card are its points.
paper-t-columns = Hand | Bidder | Bid | Trump | Pair, double or single | Target | Points taken | Team 1 pips | Team 2 pips
paper-t-scoring = In the last two columns write each team's score after the hand: + for red pips and − for black.
paper-c-scoring = Add up the cards left in each hand. The lowest total wins.

## Exercises and their answers

paper-which-move = It is your move. Which moves are allowed? Which would you choose, and why?
paper-best-turn = Finish your turn with as few points in your hand as you can. Write your moves, and the points left.
paper-what-score = The play is over. Work out what it scores.
paper-try = Your move: “{ $move }”. Is it allowed? If it is, write what happens; if not, write why.
paper-write-moves = Write your moves.
paper-write-first = Write your first move, and why.
paper-by-strength = Write the cards in order, from the strongest to the weakest.
paper-as-a-run = Write the cards in order, so that they make a run.
paper-circle = Circle your answer.
paper-allowed = Allowed: { $moves }.
paper-advice = By rule of thumb: { $why }
paper-also = Also right: { $moves-or }.
paper-line = One way it may go: { $moves }.
paper-by = (Player { $seat }: { $move })
paper-too-many = This makes more than { $most } exercises. Divide the file.
paper-no-task = There is no task in this, so there is nothing to ask.
paper-no-answer = The question has no answer.
paper-no-puzzle = No puzzle has both that theme and that level.

## The page

paper-what = What would you like to print?
paper-of-position = My position
paper-of-file = A file
paper-of-puzzles = Puzzles
paper-of-drills = Quick questions
paper-no-position = You have not set up a position yet.
paper-file-about = A saved game, a position, puzzles, a lesson or demonstrations. Each file that you choose is added to the sheet.
paper-choose-file = Choose a file
paper-too-much = That is more than one sheet can keep. Start a new sheet, or choose a smaller file.
paper-forget-files = Start a new sheet
paper-theme = Theme
paper-level = Level
paper-topic = Topic
paper-any = Mixed
paper-how-many = How many?
paper-others = Pick others
paper-count = Exercises: { $count }. The answer key starts on a page of its own.
paper-working = Making the sheet…
paper-print = Print
paper-download = Download, to print later
paper-preview = The sheet as it will be printed

## The command

help-paper-files = scenarios, puzzles, lessons or demonstrations
help-paper-out = the HTML file to write
help-paper-game = the game of the built-in sheets below
help-paper-puzzles = add so many built-in puzzles
help-paper-theme = only puzzles of this theme
help-paper-level = only puzzles of this level
help-paper-drills = add so many drill questions
help-paper-topic = only drill questions on this topic
help-paper-seed = another number picks other puzzles and questions
help-paper-rule-card = add the one-page rule card
help-paper-preset = the house rules of the drills, the rule card and the score sheet
help-paper-score-sheet = add a blank score sheet
help-paper-plan = add a plan for two class periods
paper-nothing-asked = Name a file, or ask for --puzzles, --drills, --rule-card, --score-sheet or --plan.
paper-needs-game = Say which game with --game: { $games-or }.
paper-flag-needs = --{ $flag } must be { $choices-or }.
paper-out-is-input = { $file } is one of the files to read, so it is left as it is. Give --out another name.
paper-out-is-toml = A sheet is a web page, and would spoil a .toml file. Give --out a name that ends in .html.
paper-unwritable = { $file } cannot be written ({ $cause }). Give --out another name.
paper-not-made = No sheet was made.
paper-written = The sheet is in { $file }. Open it in a browser, and print it on A4.

## The teaching plans

plan-how = Demonstrations are under “Show”, and sheets under “Paper”. Let the class guess before each move. The lessons are for pupils who have a phone, or who missed the class.
plan-period = Period { $number } ({ $minutes } minutes)
plan-columns = Minutes | What to do | What to use
plan-demos = Show:
plan-lessons = Lessons:
plan-sheets = Print:
plan-drill = Quick questions, “{ $title }”
plan-check = Hand out four questions. Neighbours swap sheets, and mark them as you read out the key.

plan-t-needs = Bring one pack of cards for every four pupils. By the end, each table can bid, play and score a hand without help.
plan-t-teams = Seat the class in fours, partners opposite. Each table takes the 2s to 6s out of its pack.
plan-t-cards = Each pupil lays one suit out from strongest to weakest and adds up its points. Hold up a nine and an ace, and ask which wins.
plan-t-tricks = Play a trick on the screen. Try a card of the wrong suit, and let the class say why it is refused.
plan-t-play-tricks = Deal eight cards each and play with no bid and no trump: once with open hands, then with hidden ones. The two teams' points must add up to 28.
plan-t-auction = Have the class recite the order of the cards. Then show an auction, with four pupils calling the bids.
plan-t-trump = Give this the most care. Stop where a player cannot follow suit, and take a vote: ask, or stay quiet? Try both.
plan-t-score = Show a bid that is made and how the sixes move. Then show how the pair changes the target.
plan-t-play = Each table plays two whole hands and keeps score. Watch for pupils who do not follow suit, or who ask and then do not trump.
plan-t-home = Set homework. The seventh card, the double and the single are on the rule card, to add once play is easy.

plan-c-needs = Bring two packs with their jokers for every four pupils. By the end, each table can play and score a round without help.
plan-c-aim = Seat the class in threes or fours. The aim is to get rid of your cards: each pupil draws five and adds up what they would cost.
plan-c-melds = Show each kind of meld. Then each table spreads its cards face up and builds a set, a run, and a run round the ace with a joker.
plan-c-turn = Have the class say it aloud: get a card, lay down if you can, discard. Show two sets going down together.
plan-c-play-to-lay = Play round 1 with no claims: seven cards each, and the first to lay down two sets wins. Play once with open hands, then with hidden ones.
plan-c-adding = Ask for an example of a set and of a run. Then show adding to a meld and winning a joker; let the class find the card first.
plan-c-claims = Give this the most care. Act out a claim with four pupils: who is asked first, and how many cards does the claimer now hold?
plan-c-closing = Show a round being closed. Let the class add up the other hands before you show the score.
plan-c-play = Each table plays round 1 with all the rules, and round 2 if there is time. Watch for a forgotten penalty card, and for adding before laying down.
plan-c-home = Set homework. Tables keep their score sheets, to play the other rounds another day.
