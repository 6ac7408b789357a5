"""Who may enter a scope and what they may do there, and the scopes below it."""
