help-solve = find the best play in the last position of scenario files, with all hands open
solve-refused = Move { $index } ({ $move }) is refused, so nothing is solved. { $why }
