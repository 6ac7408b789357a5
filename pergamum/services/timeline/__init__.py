"""What happened to a case, and how it stood at each moment."""
