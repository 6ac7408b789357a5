"""Everything that touches pdfium. Imported only in the child process."""
