"""Results in one line, and moves with a detail left out. Each only plays the moves that it stands for."""
