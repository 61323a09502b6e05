## The teacher's desk

teacher-desk = For teachers
teacher-desk-of = Teaching { $game }
tab-teach = Show
tab-edit = Set up
tab-write = Write
tab-paper = Paper
check-in-demo = Demonstration { $name }: { $problem }
check-demos-sound = { $demos } { $demos-count ->
        [1] demonstration is
       *[other] demonstrations are
    } sound.
move-refused = Move { $index }, “{ $move }”, is not allowed. { $why }
link-too-long = This is too large for a link, which holds { $most } letters at most. Pass it on as a file.
link-newer = This link was made by a newer Tasher Pathshala. Update this one to open it.
link-unreadable = This link cannot be opened. Ask for it again, or for the file.
help-one-language = accept a text that is in only one language

## The projector

sight = Hands
sight-all = All
sight-none = None
switch-guess = Guess first
switch-both = Two languages
switch-values = Best results
control-reveal = Explain
control-main-line = Main line
control-computer = Let the computer make this move (C)
control-all-pass = Everyone passes (P)
control-share = Share from here: link, QR code or file
control-make-task = Make a task or a puzzle of this position
control-print = Print this position
desk-this-position = This position
desk-branch = What if…
desk-tries = What if { $seat } tried “{ $move }”?
desk-tries-unseen = { $Seat } tried a move that is not allowed. Open that hand to see why.
desk-allowed = Is it allowed?
desk-values-hidden = Results are shown only while all hands are open.
desk-note-hidden = The speaking note may name hidden cards. Open all hands to see it.
desk-keys = → and ←, or a clicker, step forward and back. M returns to the main line. To move for a player, tap their card.
compare-heading = What if the table had this rule?
compare-stops = It stops at move { $number }.
compare-allowed = “{ $move }” by { $seat } is allowed.
compare-refused = “{ $move }” by { $seat } is not allowed.
compare-same = These moves are allowed under both rules, and score the same.
compare-hidden = The comparison may name hidden cards. Open all hands to see it.
compare-dealt = The cards are dealt as shown.
compare-no-deal = These cards could not be dealt.
compare-played-out = The computer has played the rest of the hand.
compare-tried-at = This move was tried at step { $step }.
compare-close = Close the comparison
poll-how = { $form ->
        [number] Enter a number, then press Send.
        [pick] Tap your choice of cards, then press Send.
        [order] Tap every card, then press Send. A second tap takes a card back.
       *[choice] Choose an answer.
    }

## Choosing what to show

teach-search = Which rule do you want to show?
teach-in-hand = Show my last position
teach-new-deal = Show a new deal
teach-open = Open a file
teach-own = From your teacher
teach-own-open = Open
teach-own-broken = This file cannot be used:
control-next-item = The next one

## Sharing

share-heading = Pass it on
share-whose = What may they see?
share-all = Every hand
share-about = The link carries everything with it, so it needs no storage and opens in any Tasher Pathshala.
share-seat-about = Only this player's cards are drawn and sent, but a determined pupil could decode the link.
share-local = Phones cannot reach this address. Close the window in which you started the app, and start it again with “--lan” at the end of the command. Then join the phones to the same Wi-Fi or hotspot.
share-no-code = This is too long for a QR code. Send the link or the file.
share-code = A QR code of the link
share-enlarge = Tap the code to make it large.
share-try = Open the link
share-file = Save as a file
link-no-such-seat = This has no seat { $seat } to show. A seat can be chosen for a scenario or a demonstration.
link-needs-base = An address must begin with http:// or https://.
help-link = print an address that carries a scenario, a puzzle, a lesson or a demonstration
help-seat = show only this seat's view
help-base = the address of the app
help-lan = serve every device on the local network
help-lessons = also offer the lessons, puzzles and demonstrations in this folder
serving-lan = Tasher Pathshala is open to EVERY DEVICE on this network, at { $address }. Press Ctrl+C to stop it.
serving-no-network = This computer is on no network, so no phone can reach it yet. Join a Wi-Fi network, or turn on a hotspot.
serving-no-folder = There is no folder “{ $folder }”.
control-share-demo = Share the whole demonstration
help-worksheet = write A4 sheets with an answer key
upload-forgotten = That file was opened in another browser. Open it again from the teacher's page.
