"""The checks that `frontdesk doctor` runs on a desk and on the services that it connects to."""
