"""Getting the games out of a damaged history and its backups, and into a sound one."""
