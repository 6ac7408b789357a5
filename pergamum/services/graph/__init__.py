"""What documents mean, and the graph that is projected from it."""
