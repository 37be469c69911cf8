"""What a first game teaches, in words to read aloud to a child."""

from paytable.session.lessons import payday, payout

COURSES = {"payday": payday.COURSE, "payout": payout.COURSE}
