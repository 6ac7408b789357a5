"""Evidence bundles: a case with its proof, for someone who has no server."""
