"""Who is asking, and which records they may see. Code decides this, never a model."""
