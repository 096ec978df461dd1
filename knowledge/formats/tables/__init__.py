"""The one table model. Each reader builds a `grid`, `layout` finds the tables in it, and `entries` words them."""
