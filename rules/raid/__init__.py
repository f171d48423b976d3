"""Tomtar och Troll. Numbers such as 7.5 name rules in docs/raid-rules.md."""
