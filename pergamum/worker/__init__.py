"""The worker process: it runs workflows and activities, and relays the outbox."""
