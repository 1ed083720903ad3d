"""The fan variants, a folder each."""
