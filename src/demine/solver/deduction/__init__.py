"""What single clues and small groups of them force, with no counting of layouts."""
