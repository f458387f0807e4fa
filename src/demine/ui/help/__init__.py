"""How to Play, the welcome, and About."""
