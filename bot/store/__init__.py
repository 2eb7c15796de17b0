"""The SQLite database: its connections, format, backups and ledger, and the SQL that every feature needs."""
