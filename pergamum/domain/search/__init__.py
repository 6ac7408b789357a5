"""The rules of search: words, postings, citations as queries, and ranking."""
