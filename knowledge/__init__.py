"""The knowledge base: reads sources, splits them into passages, indexes them and searches them."""
