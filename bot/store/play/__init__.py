"""Tables, tournaments and finished rounds."""
