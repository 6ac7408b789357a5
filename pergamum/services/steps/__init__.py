"""What the worker runs: the steps of a stage, each with an effect that happens once."""
