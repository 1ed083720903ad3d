"""Rule code turned into formulas."""
