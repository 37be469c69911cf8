"""What AI players say at a big moment."""
