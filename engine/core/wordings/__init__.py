"""Fitting a line in a person's own words to the declared sentences, by its words alone."""
