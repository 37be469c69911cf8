"""The screens that only SSH play has."""
