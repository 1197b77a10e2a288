"""Other people's files: pictures, fonts and archives, opened so that none can do harm."""
