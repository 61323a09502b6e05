"""The card table: what is sent to it, and the JavaScript and styles that draw it."""
