"""Following a real table: catching up, results in one line, and the players' own words."""
