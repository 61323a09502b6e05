"""A live class: who is in it, what it is asked, the work it is set, and how that went."""
