"""Telling people who asked, by Web Push or mail, and the site on a home screen."""
