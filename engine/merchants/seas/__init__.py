"""The modules of Seas of Glory."""
