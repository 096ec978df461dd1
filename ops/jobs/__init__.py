"""The jobs that `frontdesk serve` runs on a schedule."""
