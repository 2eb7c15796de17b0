"""One package for each feature. The core imports none of them."""
