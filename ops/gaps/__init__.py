"""What the desk could not answer or route, and how a person turns that into answers and examples."""
