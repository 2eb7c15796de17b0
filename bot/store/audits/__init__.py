"""Whether what is stored is sound."""
