"""Still pictures of the table, for a reader who has no kernel, no styles and no Bengali font."""
