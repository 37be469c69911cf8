"""Payout! on screen."""
