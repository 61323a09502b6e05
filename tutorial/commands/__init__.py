"""The parts of the `pathshala` command."""
