"""From bytes to extraction candidates to the AST."""
