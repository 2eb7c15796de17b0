"""Chips away from the table: balances, free chips, gifts and history."""
