"""Reports on a desk's performance. The command, the dashboard and the weekly digest share these figures."""
