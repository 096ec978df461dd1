"""Establishes who a user is and which records they may see. Code decides this, never a model."""
