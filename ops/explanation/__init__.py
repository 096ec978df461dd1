"""Says in plain sentences why a turn replied as it did. Code makes them from the steps of its trace."""
