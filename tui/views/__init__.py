"""Values put into words, charts and pages, for the command line and the screens."""
