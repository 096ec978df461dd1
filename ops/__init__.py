"""Tools for operating a desk: the staff console, scheduled jobs, reports, backups, versions and evaluation."""
