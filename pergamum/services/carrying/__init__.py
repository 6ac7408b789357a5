"""Review of only what changed: a successor is offered the decisions on what did not."""
