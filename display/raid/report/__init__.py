"""The battle report that a raid ends in: a page of close-ups, an HTML file, and a blog post."""

from display.raid.report.book import write_book
from display.raid.report.comic import draw_report
from display.raid.report.post import write_post

__all__ = ["draw_report", "write_book", "write_post"]
