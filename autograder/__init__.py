"""The instructor's part: it releases assignments, grades submissions and exports marks."""
