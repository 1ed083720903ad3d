"""Each command's arguments. Its work is imported only when it runs, so that all start quickly."""
