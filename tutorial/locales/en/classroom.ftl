## Making a class

tab-room = Class
help-data = keep the class records in this folder
room-new = A new class
room-new-about = Pupils join with a nickname, and need no account. Their answers are kept on the computer that runs the app.
room-name = Its name, if you like
room-unnamed = My class
room-make = Make the class
room-switch = Teach this class
room-open-key = Open a class with its key file
room-invite = Invite
room-work = Set work
room-results = Results
room-settings = Settings
room-how = Scan the code. Or open this address, tap “Join a class” and type the number.
room-joined = Joined: { $pupils }
room-next = To ask the class, open any demonstration under “Show”, and press ☰.
room-still-asking = A question is still on the phones.
room-close = Close the class to new pupils
room-reopen = Let new pupils join again
room-key-about = This browser holds the key to the class. Save it as a file, in case you change browser or address, and show it to nobody.
room-save-key = Save the key as a file
room-delete = Delete the class
room-delete-about = Its pupils, work and results will be gone for good.
room-delete-sure = Yes, delete it for good
room-deleted = The class has been deleted.
room-no-key-in-file = There is no class key in that file.
class-needs-name = Type a name.
class-name-too-long = A name may have { $most } letters at most.
class-too-many = This computer holds { $most } classes, which is the limit. Delete an old one first.
class-too-many-tasks = A class may have { $most } questions and pieces of work at most. Start a new class.
class-no-such-key = No class here has that key. It may have been deleted, or be kept in another folder.
class-no-such-pupil = That pupil is no longer in the class.
class-no-such-code = No class has that number. Check it, and try again.
class-is-closed = This class is closed to new pupils.
class-is-full = This class has { $most } pupils, which is the limit.
class-not-enrolled = This phone no longer has a place in the class. If that is a mistake, ask your teacher.
class-too-late = This question has been closed.
class-wait = That was too many tries. Wait { $seconds } seconds.
records-full = The disk of the computer that keeps the class records is full. Free some space on it. The lessons still work.
records-unwritable = The class records ({ $file }) cannot be written. The disk may be full or read-only. The lessons still work.
records-busy = Another program is holding the class records ({ $file }). Close it, and try again. The lessons still work.
records-damaged = The class records ({ $file }) are damaged, and have been left as they are. Put back a copy, or move the file away to start afresh. The lessons still work.

## A pupil

my-class = My class
join-heading = Join a class
join-code = The number from your teacher
join-name = Your name or nickname
join-button = Join
join-about = Were you in this class before? Ask your teacher for a number of your own, and your work will come back.
class-unavailable = A live class is not available at this address, because its host does not pass on the connection that a class needs. Everything else works.
lobby-welcome = You are in, { $name }. When the teacher asks a question, it will appear here by itself.
lobby-work = Your work
lobby-done = { $done } of { $tasks } tried
lobby-start = Open
lobby-again = Do it again
lobby-leave = Leave the class
lobby-leave-about = To come back as yourself, you will need a new number from your teacher.
lobby-leave-sure = Yes, leave
lobby-another = Join another class
lobby-switch = Go to this class

## Asking the class

poll-heading = Ask the class
poll-title = Class question
poll-move = What would you play? (only { $seat-of } cards)
poll-move-open = What should { $seat } play? (all hands open)
poll-allowed = Is “{ $move }” allowed?
poll-trick = Who takes this trick?
poll-score = What does this hand score?
poll-cost = What does { $seat-of } hand cost?
poll-your-move = What would you do?
poll-taken = Your answer is in: “{ $answer }”. You can still change it.
poll-not-taken = Your answer was not taken.
poll-you-said = You said “{ $answer }”.
poll-right = The answer: “{ $answer }”.
poll-commonest = The commonest wrong answer: “{ $answer }”.
poll-count = { $answers } of { $pupils } answered
poll-send = Send
poll-others = Other answers
poll-takes = If all play their best, your team then ends with { $points }, and nothing does better.
poll-takes-fewer = After it, your team can be held to { $points }.
poll-weaker = It is allowed, but weaker.
control-show-answers = Show answers
control-end-question = End question
slip-allowed = { $right ->
        [yes] No rule forbids it here.
       *[no] It breaks a rule.
    }
slip-one-card = Only one card takes a trick.
slip-weaker = { $card } is weaker than { $best }, of the same suit.
slip-trumped = { $card } follows the suit, but { $best } is a trump, which beats it.
slip-thrown = { $Led } were led, and { $card } is neither one of them nor a trump that has been shown.
slip-pair = That would be the score without the pair, which moves the target.
slip-double = That would be the score if nobody had doubled.
slip-size = The colour is right, but not the number of pips.
slip-colour = A bid that is made moves toward red, and one that fails toward black.
slip-left-out = That is { $points } too few, as if { $card } had not been counted.
slip-too-few = That is { $points } too few.
slip-too-many = That is { $points } too many.
slip-counts = Remember that { $card } counts { $points }.

## Work and results

work-count = { $tasks-count ->
        [0] No work is set. Tap a lesson or a theme below, and it appears on the phones.
       *[other] Set so far: { $tasks }. The list is at the foot of this page.
    }
work-on-phones = On the pupils' phones now
work-lessons = Set a lesson
work-at-my-table = Every pupil gets the lesson by the rules of your own My table.
work-puzzles = Set { $puzzles } puzzles, easiest first
work-own = Set your own
work-own-about = Choose a file of a lesson or of puzzles. What you make under “Write” can be set from its sharing page.
work-set = Set it
work-set-this = Set it as work for my class
work-withdraw = Take it away
work-puzzle = Puzzle { $number }: { $theme }
work-done = Back to my class
work-too-many = At most { $most } puzzles can be set from one file.
work-needs-tasks = Only a lesson with tasks, or puzzles, can be set as work.
work-unreadable = Work that can no longer be read
work-not-recorded = Your teacher has not got this answer yet.
results-nobody = Nobody has joined yet.
results-about = 2/7 means that 2 of 7 tried were right the first time. Tap a pupil to see their wrong tries, give them their place back or remove them.
results-again = Teach these again
results-by-rule = By rule
results-by-work = By piece of work
results-of-game = { $title } ({ $game })
results-out-of = { $title } ({ $tasks } in all)
results-whole = Whole class
results-export = Save for Excel (CSV)
results-refresh = Refresh
results-pupil = Pupil
results-right = { $title }: right
results-tried = { $title }: tried
results-back = Back to the results
results-step = step { $step }
results-wrong-tries = { $tries-count ->
        [0] No wrong tries.
       *[other] Wrong tries. Tap one to open it on the table.
    }
return-heading = Give this pupil their place back
return-about = For a new phone, or if this computer's address has changed. The pupil types the number under “Join a class”. It works once, within { $hours } hours, so show it only to them.
remove-pupil = Remove this pupil
remove-sure = Yes, remove them and their results
