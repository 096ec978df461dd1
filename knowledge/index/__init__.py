"""The keyword index and the vector index of the passages."""
