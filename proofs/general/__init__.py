"""May a move be made, whatever the rest of the table? One move is put to the solver, with the stated facts."""
