"""The maze scene, and the screens and dialogs that it leads to."""
