"""A live game, the messages that it speaks, and the folder that it saves to."""
