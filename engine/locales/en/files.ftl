# What is wrong with a file, or with a move that cannot be read.

defect = { $key }: { $defect }
defect-in-item = { $key }, item { $item }: { $defect }

file-missing = There is no file of that name.
file-is-folder = That is a folder, not a file.
file-closed = The file cannot be opened ({ $cause }).
file-too-large = The file is larger than 1 MB, the limit.
file-not-text = This is not a text file, or a letter in it is damaged. Save it again as plain text, in UTF-8.
file-too-deep = The file holds a number too long to read, or lists nested too deeply.
file-text-too-long = The text that begins “{ $text }” has more than { $most } letters, the limit.
file-empty = The file is empty. It needs at least a line such as game = "twenty-nine".
file-newer = The file is in format { $found }, and this version reads up to format { $known }. Update Tasher Pathshala.
file-names-no-game = The file must name its game: { $games-or }.
file-too-many-moves = The file has { $found } moves, and the limit is { $most }.
file-more-defects = …and { $more } more.

toml-broken = Line { $line } cannot be read: { $text }
    { $cause }
toml-curly-quotes = It has curly quotation marks. Use straight ones (").
toml-repeated = The same name is given twice.
toml-list = A comma or the closing ] of a list is missing, there or just before.
toml-open-quote = A quotation mark is opened and never closed.
toml-backslash = Inside quotation marks, write a backslash twice: \\.
toml-value = Check the value: words go in quotation marks, a list goes between [ and ], and true and false are in small letters.
toml-shape = Each line should read name = value. A comment starts with #.

field-unknown = This name is unknown. The nearest known one is “{ $nearest }”.
field-misplaced = This line belongs above [{ $section }], not under it.
field-outside = This line belongs under a line [{ $section }].
field-needs-section = This must be a section that starts with the line [{ $section }].
field-needs-count = { $count } items are needed, not { $found }.
field-needs-number = “{ $text }” is not a whole number from { $low } to { $high }.
field-needs-choice = “{ $text }” is not allowed. Use { $choices-or }.
field-too-long = “{ $key }” has { $found } items, and the limit is { $most }.
field-needs-list = This must be a list, between [ and ].

pack-too-often = { $card } appears { $times } times, and the pack has only { $supply }.
pack-lacks-card = { $card } is not in this game's pack.

read-no-card = “{ $text }” is not a card. Write a rank and a suit, such as 10H or JS, or JK for a joker.
read-no-suit = “{ $text }” is not a suit. Write S, H, D, C or seventh.
read-no-seat = “{ $text }” does not start with a seat's number, as “{ $example }” does.
read-no-verb = “{ $text }” is not a move of this game. After the seat comes { $verbs-or }.
read-misshapen = “{ $text }” cannot be read. Write it like “{ $example }”.
read-no-goal = “{ $text }” is not a goal. The nearest known one is “{ $nearest }”.
