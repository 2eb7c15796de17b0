"""What chips can buy: things to wear at the table, and a server's roles."""
