help-app = Learn Twenty-Nine and Continental. With no command, this starts the web app.
help-explain = replay scenario files, explaining every move and the score
help-check = prove lesson files sound; with no path, the built-in ones
help-notebook = copy the notebooks into a folder, overwriting none, and open JupyterLab
help-lang = the language of the output (default: en)
help-json = print one line of JSON for each file
help-port = the port to listen on
help-no-browser = do not open a browser
help-copy-only = copy the notebooks, and do not start JupyterLab

score = The score
explain-refused = Move { $index } ({ $move }) is refused
explain-position = The position now

check-sound = “{ $title }” is sound. { $tasks-count ->
        [1] Its one task can be finished.
       *[other] All { $tasks } tasks can be finished.
    }
check-in-step = Step { $step }: { $problem }
check-language-missing = { $key } is missing.
check-languages-differ = In { $key }, only one language names { $cards }.
check-card-unseen = { $key } names { $cards }, which the learner has not seen.
check-nothing-to-look-at = look names “{ $text }”, which is neither a card in sight nor { $places-or }.
check-script-refused = The script's move “{ $move }” is refused. { $why }
check-goal-not-met = The script does not reach the goal.
check-reply-unused = The reply to “{ $when }” can never be shown: no wrong move leads to it.
check-rule-idle = The task lists { $rules }, but nothing in it depends on that.

serving = Tasher Pathshala is at { $address } (on this computer only). Press Ctrl+C to stop it.
port-taken = Port { $port } cannot be used: another program may have it. Choose another with --port.
notebooks-copied = The notebooks are in { $folder }: { $copied } copied, and { $kept } that were there left as they are.
notebooks-newer = There are newer notebooks than those in { $folder }. Yours stay as they are, and the new ones get a folder of their own.
notebooks-not-copied = The notebooks cannot be copied to { $folder } ({ $cause }). Name another folder.
check-answer-differs = The answer is given as “{ $stated }”, and the engine's is “{ $answer }”.
check-already-in-order = The cards are shown in the right order already.
check-hint-astray = The hint points at { $cards }, and the answer uses none of them.

check-puzzles-sound = Puzzles proved fair: { $puzzles }.
check-in-puzzle = Puzzle { $name }: { $problem }
check-unsolvable = The goal cannot be forced.
check-needs-guess = It needs a guess: the goal can be forced with all hands open, but not from what the learner sees.
check-every-move-works = Every move works, so there is nothing to find.
check-not-tempting = The tempting move “{ $move }” must be legal, and must fail.
check-level = Its level is { $level }.
check-judgement-goal = A task in judgement needs a goal that the learner's first move settles, and that some move misses.

port-moved = Port { $usual } is in use, perhaps by this app in another window, so it is on { $port }. A browser keeps what it has saved apart for each port.
data-unwritable = Nothing can be saved in { $folder }, so no class can be kept. Everything else works. Name another folder with --data.
system-refused = The computer could not do that ({ $cause }). Check that the folder exists, may be written to and has room.

arguments-usage = usage:
arguments-positional = positional arguments
arguments-options = options
arguments-help = show this help and exit
arguments-error = { $name }: error: { $why }
arguments-about = argument { $name }: { $why }
arguments-unknown = not understood: { $text }
arguments-required = this must be given: { $names }
arguments-needs-value = it needs a value after it
arguments-takes-no-value = it takes no value, and was given { $text }
arguments-not-a-choice = { $text } is not one of { $choices }
arguments-ambiguous = { $text } could be any of { $choices }

cause-read-only = the disk is read-only
cause-forbidden = it is not permitted, or another program has it open
cause-full = the disk is full
cause-no-folder = there is no such folder
cause-is-folder = that is a folder
check-theme-idle = Its theme, “{ $theme }”, is not what decides it. Name another, or none.
check-theme-misleads = Its theme's hint leads to “{ $move }”, which fails. Give it a hint of its own.
