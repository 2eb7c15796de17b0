"""What any part of the running bot may use: its clock, and threads and a side process for slow work."""
