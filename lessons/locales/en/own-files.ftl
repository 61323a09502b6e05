puzzle-plain-hint = Before you move, think through what each move would leave you with.
lesson-bengali-lost = The Bengali has turned into question marks, as it does when a file is saved as ANSI. Type it again, and save the file as UTF-8.
lesson-rich-text = This is a word processor's file. Save it as plain text, in UTF-8.
