"""Following a referee who tells the evening in her own words."""
