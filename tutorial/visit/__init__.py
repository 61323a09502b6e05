"""One browser tab: messages in, screens out. Nothing here knows a toolkit."""
