"""The ledger, and what chips buy."""
