"""Routes. The name of a route's function is its action in the audit trail."""
