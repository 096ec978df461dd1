"""What is kept of a customer: notes on this conversation, and facts, moods and episodes from all of theirs."""
