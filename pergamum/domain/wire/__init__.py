"""The requests and replies of the HTTP API, shared by its server and its client."""
