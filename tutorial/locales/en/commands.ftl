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
