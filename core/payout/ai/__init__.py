"""Payout!'s AI levels and coach."""
