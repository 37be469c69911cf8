"""Payout!'s rules."""
