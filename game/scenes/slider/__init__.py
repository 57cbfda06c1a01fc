"""The slider scene, and the screens and dialogs that it leads to."""
