"""Turn files into hands. Readers keep numbers as printed and track no betting state."""
