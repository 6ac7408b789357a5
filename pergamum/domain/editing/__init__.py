"""A curator's edits to an AST. An edit names its nodes by content, so it can be made again."""
