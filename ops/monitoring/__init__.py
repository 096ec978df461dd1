"""What monitoring reads of a running desk: readiness, metrics and spans."""
