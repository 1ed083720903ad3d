"""Rules that apply only where two variants are played together. Each file is named for the two."""
