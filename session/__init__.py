"""A person's time at a game, with no screen in it. Private to Paytable.

A session takes commands, and publishes pictures: immutable data that says what to show, in meaning and not in style.
"""
