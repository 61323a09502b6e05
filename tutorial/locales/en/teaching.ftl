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
