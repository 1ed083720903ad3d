"""Facts that gather or narrow others: totals, places with a part left out, and what has been done so far."""
