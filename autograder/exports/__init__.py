"""Grades in the forms that other systems take: four LMSs, nbgrader and plain CSV."""
