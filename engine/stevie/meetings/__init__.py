"""What happens when ships meet: sightings, allies, chases and battles."""
