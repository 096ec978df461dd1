"""From sources to documents, chunks, an index and ranked, cited passages."""
