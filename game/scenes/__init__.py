"""What the player sees. The title, the maze and the slider never import each other."""
