"""What the Squad and Athlete tabs share: Python draws a view, and each button names an action."""
