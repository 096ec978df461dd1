"""Agents, for what no flow foresees. A model picks each move; code checks it and carries it out."""
