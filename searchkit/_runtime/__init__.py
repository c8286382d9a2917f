"""All that runs beside a student's code, in a worker or in their own process."""
