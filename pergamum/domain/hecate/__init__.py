"""HECATE: rules over the facts of a case, and the Gates that list them."""
