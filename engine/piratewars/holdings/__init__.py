"""What changes place or changes hands: loads, bases and further ships."""
