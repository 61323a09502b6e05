"""What each `pathshala` command does with a file."""
