"""Many battles at once, played from the same terms that the proofs are about."""
