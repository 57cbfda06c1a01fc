"""One module a picture, and the brushes that they share. Every picture is 1000 units square."""
