"""The pergamum command."""
