"""The small types that every other layer uses: IDs, messages, errors, templates and the clock."""
