puzzle-plain-hint = Before you move, think through what each move would leave you with.
