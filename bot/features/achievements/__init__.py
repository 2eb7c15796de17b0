"""What players can earn besides chips, and the medals that show it."""
