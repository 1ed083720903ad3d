"""Each command's arguments. Its work, in `tui.cli.commands`, is imported only when it runs, so that all start quickly."""
