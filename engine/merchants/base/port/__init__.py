"""What a captain does in port."""
