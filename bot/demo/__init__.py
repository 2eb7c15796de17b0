"""The demo: a simulated channel, the page that shows it, and the scripted friends who play in it."""
