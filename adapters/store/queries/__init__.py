"""Queries that span several tables: reports, statistics, transcripts and a turn's history."""
