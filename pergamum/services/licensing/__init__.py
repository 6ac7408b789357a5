"""Where rights come from, how they are renewed and end, and what is published under them."""
