"""Payout!'s board and panel."""
