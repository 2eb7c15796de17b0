"""What friends share: evenings at a table, duels, rivalries and the week."""
