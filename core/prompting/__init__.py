"""How every prompt is put together: by importance, under a cap."""
