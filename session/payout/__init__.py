"""Payout! in words and pictures."""
