"""Each module here offers a `PAGE`, and is found by being here."""
