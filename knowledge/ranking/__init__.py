"""From candidates to an order, and to the chance that the first is right."""
