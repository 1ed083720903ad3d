"""One module for each command or pair of commands. Each returns its exit code."""
