"""One module for each thing that the inspected pages can tell about a source."""
