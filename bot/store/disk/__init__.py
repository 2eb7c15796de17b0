"""The database as files: its backups, their room on the disk, and damage."""
