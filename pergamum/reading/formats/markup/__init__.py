"""HTML, Markdown, Formex and JATS: each is rewritten in one small set of tags, then walked."""
