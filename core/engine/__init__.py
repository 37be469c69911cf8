"""What every game is built on: moves, events, chance, standing orders and advice."""
