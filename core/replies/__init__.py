"""What the customer reads: wording, the guard and the footer."""
