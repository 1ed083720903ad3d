"""A file for each command. Its docstring is the help, and the function of the same name returns the exit code."""

# In the order in which --help lists them.
COMMANDS = (
    *("run", "rules", "disputes", "ask", "read", "sentences", "audit", "odds", "matchups", "book"),
    *("play", "log", "export", "review", "check", "prove", "can", "recover", "prices", "standings", "house"),
)
