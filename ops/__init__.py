"""Running a desk: scheduled jobs and the tools of those who operate it."""
