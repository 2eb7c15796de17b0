"""What any part of the running bot may use: its clock, and threads for slow work."""
