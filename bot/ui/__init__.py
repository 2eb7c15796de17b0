"""All that faces Discord: requests, panels, the table message, pictures and translations."""
