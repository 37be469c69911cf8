"""The course of lessons for each game."""

from paytable.session.lessons import payday, payout

COURSES = {"payday": payday.COURSE, "payout": payout.COURSE}
