"""Commands and reads, one transaction each."""
