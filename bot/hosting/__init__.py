"""What keeps the bot safe on a host: its replica, its status, and the word that goes out when it is not well."""
