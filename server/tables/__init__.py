"""The tables: their seats, absences and chat."""
