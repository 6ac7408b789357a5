"""Tables, migrations and row level security."""
