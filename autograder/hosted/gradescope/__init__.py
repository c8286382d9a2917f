"""An autograder for Gradescope: the bundle that is uploaded, and the program that it runs."""
