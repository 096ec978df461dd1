"""What a desk can do in the outside world, and how each call is checked, cached and recorded."""
