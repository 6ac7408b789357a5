"""Work on a stage's task: who may do it, what holds it, and its timers."""
