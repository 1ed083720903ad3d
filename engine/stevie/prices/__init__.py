"""Reading a referee's price list."""
