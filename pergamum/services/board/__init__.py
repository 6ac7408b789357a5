"""The board: cards for many cases at once, its queues, and who holds each task."""
