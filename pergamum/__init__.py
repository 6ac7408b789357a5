"""Pergamum Pulse: sources in, knowledge that can be cited and defended out."""

__version__ = "0.1.0"
