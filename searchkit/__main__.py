"""`python -m searchkit`, for when the `autograder` command is not on the PATH."""

from searchkit.cli import main

main()
